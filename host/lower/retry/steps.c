#include "lower/retry/steps.h"

#include "support/bytes.h"

#include <regex.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char REGISTERS[] = "abcdehl";

// Each set of registers has a bit for each of REGISTERS.
struct step {
    char *text;
    const char *code;
    unsigned reads, writes, live_after;
};

// A variable has its name, its life, flags, its type and perhaps its place. A number has a type.
enum { NAME = 1, TYPE = 2, PLACE = 5, GROUPS };
static const char OPERAND[] =
    "([^ \t()[]+ \\[k[^}]*\\}|[^ \t)]+ )\\{([^}]*)\\}(\\{[^}]*\\})?(\\[([^]]*)\\])?";

static bool starts_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

static bool has_word(const char *line, regmatch_t part, const char *word)
{
    return memmem(line + part.rm_so, (size_t)(part.rm_eo - part.rm_so), word, strlen(word));
}

// Returns its registers.
static unsigned print_operand(FILE *file, const char *line, const regmatch_t parts[GROUPS])
{
    const regmatch_t place = parts[PLACE], type = parts[TYPE];
    const bool has_place = place.rm_so >= 0;
    const bool is_long = has_word(line, type, "long") && !has_word(line, type, "*");
    unsigned registers = 0;

    fputc('<', file);
    if (has_place && line[place.rm_eo - 1] == ' ') {
        for (const char *at = line + place.rm_so; at < line + place.rm_eo; at += 2) {
            fputc(*at, file);
            registers |= 1U << (strchrnul(REGISTERS, *at) - REGISTERS);
        }
    } else if (has_word(line, type, "literal")) {
        fwrite(line + parts[NAME].rm_so, 1, strcspn(line + parts[NAME].rm_so, " "), file);
        fputs(is_long ? "L" : "", file);
    } else if (has_place ? line[place.rm_so] == '_' : has_word(line, type, " auto")) {
        fputs(is_long ? "stack4" : "stack", file);
    } else if (!has_place && has_word(line, parts[NAME], "iTemp")) {
        fputs("nowhere", file);
    } else {
        fputs("fixed", file);
    }
    fputc('>', file);
    return registers;
}

// Whether copying one list of registers to another moves A's value round and back into A. Each list
// is as print_operand wrote it.
static bool cycles_through_a(const char *to, const char *from)
{
    const size_t size = strcspn(to, ">");
    char moved = 'a';

    if (strspn(to, REGISTERS) != size || strspn(from, REGISTERS) != strcspn(from, ">"))
        return false;
    for (size_t moves = 0; moves < size; moves++) {
        const char *source = memchr(from, moved, strcspn(from, ">"));

        if (!source || (size_t)(source - from) >= size)
            return false;
        moved = to[source - from];
        if (moved == 'a')
            return moves > 0;
    }
    return false;
}

// The last operand may be, and so is one that is shifted by a variable or by less than a byte.
static bool is_copied_whole(const char *operand)
{
    const char *rest = strchr(operand, '>') + 1;
    const bool is_shifted = starts_with(rest, " << <") || starts_with(rest, " >> <");

    return !*rest || (is_shifted && strtol(rest + strlen(" << <"), NULL, 0) < 8);
}

static bool cycles(const struct step *step)
{
    for (const char *at = step->text; step->writes && (at = strchr(at + 1, '<'));)
        if (cycles_through_a(step->text + 1, at + 1) && is_copied_whole(at))
            return true;
    return false;
}

static struct step read_step(const regex_t *operand, const char *line)
{
    struct step step = {0};
    regmatch_t parts[GROUPS];
    size_t size;
    FILE *file = open_memstream(&step.text, &size);

    for (const char *start = line; regexec(operand, line, GROUPS, parts, 0) == 0;
         line += parts->rm_eo) {
        const bool is_result = line == start && parts->rm_so == 0;

        fwrite(line, 1, (size_t)parts->rm_so, file);
        *(is_result ? &step.writes : &step.reads) |= print_operand(file, line, parts);
    }
    fputs(line, file);
    fclose(file);
    return step;
}

static unsigned live_before(const struct step *step)
{
    return step->reads | (step->live_after & ~step->writes);
}

// A label is written "name($3) :", and a jump to it "goto name($3)".
static unsigned live_at_targets(const struct step *steps, size_t count, const char *jump)
{
    const char *number = strstr(jump, "($");
    const bool is_table = starts_with(jump, "jtab");
    unsigned live = 0;

    for (size_t i = 0; i < count && (is_table || strstr(jump, "goto ")); i++) {
        const char *label = strstr(steps[i].text, "($");

        if (label && strstr(label, ") :") && (is_table || starts_with(label, number)))
            live |= steps[i].live_after;
    }
    return live;
}

static void find_live_registers(struct step *steps, size_t count)
{
    for (bool has_changed = true; has_changed;) {
        has_changed = false;
        for (size_t i = count; i--;) {
            const char *text = steps[i].text;
            unsigned live = live_at_targets(steps, count, text);

            if (i + 1 < count && !starts_with(text, "goto ") && !starts_with(text, "ret"))
                live |= live_before(&steps[i + 1]);
            has_changed |= live != steps[i].live_after;
            steps[i].live_after = live;
        }
    }
}

static void print_rules(FILE *file, const struct step *step)
{
    static const char START[] = " peephole ";
    const char *end = strstr(step->code, "\n;ic:");
    const char *at = step->code;

    end = end ? end : strchr(at, 0);
    while ((at = memmem(at, (size_t)(end - at), START, strlen(START)))) {
        at += strlen(START);
        fprintf(file, "rule %.*s in %s\n", (int)strcspn(at, " \n"), at, step->text);
    }
}

char *steps_describe(const char *assembly)
{
    static regex_t operand;
    struct step *steps = NULL;
    size_t count = 0, size;
    char *description;
    FILE *file = open_memstream(&description, &size);

    if (!operand.re_nsub)
        regcomp(&operand, OPERAND, REG_EXTENDED);
    for (const char *at = assembly; (at = strstr(at, "\n;ic:"));) {
        at += strspn(at, "\n;ic:0123456789");
        at += strspn(at, " \t");
        char *line = strndup(at, strcspn(at, "\n"));

        steps = grow_array(steps, count, sizeof *steps);
        steps[count] = read_step(&operand, line);
        steps[count++].code = at;
        free(line);
    }
    find_live_registers(steps, count);
    for (const struct step *step = steps; step != steps + count; step++) {
        const bool clashes = step->writes & step->live_after && step->writes & ~step->live_after;

        fprintf(file, "%s%s%s keeps:", step->text, clashes ? " clashes" : "",
                cycles(step) ? " cycles" : "");
        for (unsigned i = 0; REGISTERS[i]; i++)
            if ((step->live_after & ~step->writes) >> i & 1)
                fputc(REGISTERS[i], file);
        fputc('\n', file);
        print_rules(file, step);
    }
    while (count)
        free(steps[--count].text);
    free(steps);
    fclose(file);
    return description;
}
