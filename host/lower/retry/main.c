// Compiles a file with sdcc. A function that may have one of the faults of faults.h is compiled
// again in other ways, until it comes out without.
// Run by the build as: retry-sdcc ASSEMBLY SOURCE -mPROCESSOR SDCC-OPTION...
#include "lower/retry/faults.h"
#include "support/input.h"
#include "support/output.h"
#include "support/process.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_OPTIONS = 100 };

// Each gives slower code than the one before. The pass puts LOCAL__ in each local's declaration.
static const struct way {
    const char *choices; // of registers, for sdcc to weigh
    const char *locals, *peephole;
} WAYS[] = {{"3000", "-DLOCAL__="},
            {"3000", "-DLOCAL__=", "--no-peep"},
            {"200", "-DLOCAL__="},
            {"3000", "-DLOCAL__=volatile"},
            {"20", "-DLOCAL__="},
            {"1", "-DLOCAL__="},
            {"1", "-DLOCAL__=volatile", "--no-peep"}};

// What comes before the first function, and then each function with the constants that follow it.
static struct part {
    char *text;
    bool is_sound;
} * parts;
static size_t part_count;

static bool compile(char **arguments, const struct way *way, struct problem *problem)
{
    const char *command[MAX_OPTIONS] = {"sdcc",
                                        "-S",
                                        "--i-code-in-asm",
                                        "--fverbose-asm",
                                        "--max-allocs-per-node",
                                        way->choices,
                                        way->locals,
                                        "-o"};
    size_t count = 8;

    while (*arguments)
        command[count++] = *arguments++;
    command[count] = way->peephole;
    return process_run(command, problem);
}

static void take_parts(const char *assembly, bool is_sm83)
{
    for (size_t i = 0; *assembly; i++) {
        const char *next = strstr(assembly + 1, "\n; Function ");
        const size_t size = next ? (size_t)(next - assembly) : strlen(assembly);

        if (i == part_count) {
            parts = grow_array(parts, part_count, sizeof *parts);
            parts[part_count++] = (struct part){0};
        }
        if (!parts[i].is_sound) {
            free(parts[i].text);
            parts[i].text = strndup(assembly, size);
            parts[i].is_sound = !may_be_faulty(parts[i].text, is_sm83);
        }
        assembly += size;
    }
}

static const char *first_unsound(void)
{
    for (size_t i = 0; i < part_count; i++)
        if (!parts[i].is_sound)
            return parts[i].text;
    return NULL;
}

static bool write_parts(const char *path, struct problem *problem)
{
    static struct output output;

    if (!output_open(&output, path, problem))
        return false;
    for (size_t i = 0; i < part_count; i++)
        fputs(parts[i].text, output.file);
    return output_commit(&output, problem);
}

static bool compile_soundly(char **arguments, struct problem *problem)
{
    const char *unsound = NULL;

    for (size_t i = 0; i < sizeof WAYS / sizeof *WAYS; i++) {
        struct bytes assembly;

        if (!compile(arguments, &WAYS[i], problem) || !input_read(*arguments, &assembly, problem))
            return false;
        take_parts((char *)assembly.data, strcmp(arguments[2], "-msm83") == 0);
        bytes_free(&assembly);
        if (!(unsound = first_unsound()))
            return write_parts(*arguments, problem);
    }
    const char *name = unsound + strlen("\n; Function ");

    return fail(problem, "%s: sdcc cannot be trusted with the function %.*s: split it in two",
                arguments[1], (int)strcspn(name, "\n"), name);
}

int main(int argc, char **argv)
{
    struct problem problem = {"this program is run by a game's build", true};

    if (argc < 4 || argc > MAX_OPTIONS / 2)
        return problem_report(&problem);
    problem = (struct problem){0};
    return compile_soundly(argv + 1, &problem) ? EXIT_SUCCESS : problem_report(&problem);
}
