// Compiles a file with sdcc. A function that may have one of the faults of faults.h is compiled
// again in other ways, until it comes out without.
// Run by the build as: retry-sdcc ASSEMBLY SOURCE -mPROCESSOR SDCC-OPTION...
#include "lower/retry/faults.h"
#include "support/input.h"
#include "support/output.h"
#include "support/process.h"

#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

enum { MAX_OPTIONS = 100 };
static const char FUNCTION_HEAD[] = "\n; Function ";

// Given one more use, a variable is not narrowed. See WIDE__ in ../print_unit.c.
static bool has_extra_uses;

// Each way is tried if it may cure what is left. The pass puts LOCAL__ in each local's declaration.
#define CHOICES(count) "--max-allocs-per-node", #count
static const struct way {
    unsigned cures;
    const char *options[6];
} WAYS[] = {
    {~0U, {"-DLOCAL__="}},
    {NARROWING, {"-DLOCAL__="}},
    {PEEPHOLE, {"-DLOCAL__=", "--no-peep"}},
    {ALLOCATION, {"-DLOCAL__=", CHOICES(200)}},
    {ALLOCATION, {"-DLOCAL__=volatile"}},
    {ALLOCATION, {"-DLOCAL__=", CHOICES(20)}},
    {ALLOCATION, {"-DLOCAL__=", CHOICES(1)}},
    {~0U, {"-DLOCAL__=volatile", CHOICES(1), "--no-peep"}},
};

// What comes before the first function, and then each function with the constants that follow it.
static struct piece {
    char *text;
    unsigned faults;
} * pieces;
static size_t piece_count;
static struct bytes source, warnings;

// Shows them only if it fails. After some crashes, the only sign of that is the lack of an output.
static bool run_for_warnings(const char **command, const char *output, struct problem *problem)
{
    const int shown = dup(STDERR_FILENO), kept = memfd_create("warnings", 0);
    char part[BUFSIZ];

    dup2(kept, STDERR_FILENO);
    unlink(output);
    const bool ok = process_run(command, problem) &&
                    (access(output, F_OK) == 0 || fail(problem, "sdcc failed"));

    dup2(shown, STDERR_FILENO);
    bytes_free(&warnings);
    for (ssize_t size; (size = pread(kept, part, sizeof part, (off_t)warnings.size)) > 0;)
        bytes_add(&warnings, part, (size_t)size);
    bytes_add(&warnings, "", 1);
    close(kept);
    close(shown);
    if (!ok)
        fputs((char *)warnings.data, stderr);
    return ok;
}

static bool compile(char **arguments, const struct way *way, struct problem *problem)
{
    const char *command[MAX_OPTIONS] = {"sdcc",
                                        "-S",
                                        "--i-code-in-asm",
                                        "--fverbose-asm",
                                        has_extra_uses ? "-DEXTRA_USES__=1" : "-DEXTRA_USES__=0",
                                        "-o",
                                        *arguments};
    size_t count = 7;

    for (char **argument = arguments + 1; *argument; argument++)
        command[count++] = *argument;
    memcpy(command + count, way->options, sizeof way->options);
    return run_for_warnings(command, *arguments, problem);
}

// Returns the faults that are left.
static unsigned take_pieces(const char *assembly, bool is_sm83)
{
    unsigned faults = 0;

    for (size_t i = 0; *assembly; i++) {
        const char *next = strstr(assembly + 1, FUNCTION_HEAD);
        const size_t size = next ? (size_t)(next - assembly) : strlen(assembly);

        if (i == piece_count) {
            pieces = grow_array(pieces, piece_count, sizeof *pieces);
            pieces[piece_count++] = (struct piece){NULL, ~0U};
        }
        if (pieces[i].faults) {
            free(pieces[i].text);
            pieces[i].text = strndup(assembly, size);
            pieces[i].faults = find_faults(pieces[i].text, is_sm83);
            if (i && !has_extra_uses &&
                warns_of_lost_value((char *)warnings.data, (char *)source.data,
                                    assembly + strlen(FUNCTION_HEAD)))
                pieces[i].faults |= NARROWING;
        }
        faults |= pieces[i].faults;
        assembly += size;
    }
    return faults;
}

static bool write_pieces(char **arguments, struct problem *problem)
{
    static struct output output;

    for (size_t i = 0; i < piece_count; i++)
        if (pieces[i].faults) {
            const char *name = pieces[i].text + strlen(FUNCTION_HEAD);

            return fail(problem,
                        "%s: sdcc cannot be trusted with the function %.*s: split it in two",
                        arguments[1], (int)strcspn(name, "\n"), name);
        }
    if (!output_open(&output, *arguments, problem))
        return false;
    for (size_t i = 0; i < piece_count; i++)
        fputs(pieces[i].text, output.file);
    return output_commit(&output, problem);
}

static bool compile_soundly(char **arguments, struct problem *problem)
{
    unsigned faults = ~0U;

    if (!input_read(arguments[1], &source, problem))
        return false;
    for (const struct way *way = WAYS; way < WAYS + sizeof WAYS / sizeof *WAYS; way++) {
        struct bytes assembly;

        if (!(way->cures & faults))
            continue;
        if (!compile(arguments, way, problem) || !input_read(*arguments, &assembly, problem))
            return false;
        faults = take_pieces((char *)assembly.data, strcmp(arguments[2], "-msm83") == 0);
        bytes_free(&assembly);
        has_extra_uses |= (faults & NARROWING) != 0;
    }
    return write_pieces(arguments, problem);
}

int main(int argc, char **argv)
{
    struct problem problem = {"this program is run by a game's build", true};

    if (argc < 4 || argc > MAX_OPTIONS / 2)
        return problem_report(&problem);
    problem = (struct problem){0};
    return compile_soundly(argv + 1, &problem) ? EXIT_SUCCESS : problem_report(&problem);
}
