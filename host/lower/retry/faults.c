#include "lower/retry/faults.h"

#include "lower/retry/steps.h"

#include <regex.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define ONE_BIT_CLEAR "<0x[0-9a-f]*([7bde]f|f[7bde])[0-9a-fL]*>"
#define KEEPS_HL ".*keeps:.*[hl]"

#define SPARING_HL "(;.*\n|\t[a-z]+(\t[-0-9a-eN].*)?\n)*"
#define CARRY_INTO_HL "\t(adc\thl|rl\t[hl]|j[pr]\tN.*\n(;.*\n)*\tinc\t[hl])"

// Each pattern is an extended regular expression for a step, as steps.h writes it. One that begins
// with a tab is for the assembly.
static const struct fault {
    const char *pattern;
    unsigned part;
    bool is_for_sm83_only;
} FAULTS[] = {
    // 4.5 may drop a value that it narrows. If that is a local's, see warns_of_lost_value.
    {"= .*<nowhere>", NARROWING},
    // Rules 97b, 194 and 195 mistake a number's high byte, lose a long's low byte from A, and
    // delete a jump that is always taken.
    {"^rule (97b |19[45]-)", PEEPHOLE},
    // Rule 99a is for a word's test. It also takes a byte's, if the byte before it was just in A.
    {"^rule 99a in (if <.>|<[^|]*$)", PEEPHOLE},
    // It exchanges registers by way of A, though A is one of them.
    {" cycles", ALLOCATION},
    // It works on a long by way of A, though A holds a later byte, or something else.
    {"^<[b-e]*[hl][b-e]*[hl][b-e]*a[b-e]*> = @", ALLOCATION},
    {"= <[b-l]{2,}a[b-l]*> [&|^] <0x", ALLOCATION},
    {"^<stack4> (:= |= \\([^)]*\\))<stack4> keeps:a", ALLOCATION, true},
    // It spreads a number by way of A, though A holds the count of its shift.
    {"^<stack4?> = <0x[^>]*> >> <[^0].*keeps:.*b", ALLOCATION},
    // It gives a register that is in use to a value that nothing reads.
    {" := .* clashes", ALLOCATION},
    // 4.5 stores a long number by way of HL, in use or not.
    {"^\\*\\(<fixed>\\) := <0x[^>]*L>" KEEPS_HL, ALLOCATION},
    // It adds to a byte in A, though that is still wanted.
    {"^<([b-l]|stack)> = <a> \\+ <0x([2-9a-f]|[0-9a-f]{2})> keeps:a", ALLOCATION},
    // 4.5 adds 256 to the result's high byte, without first copying the operand's there.
    {"^(<cb> = <c([^b>])?|<ed> = <e([^d>])?|<lh> = <l([^h>])?)> \\+ <0x100>", ALLOCATION},
    // Without its propagation, 4.5 leaves out the sign where it shifts a word right by doubling it.
    {"\tadd\thl, hl\n\tadd\thl, hl\n\trla\n", ALLOCATION},
    // It carries into a long's top word in HL, and believes that HL still holds the old number.
    {"\tld\thl, #0x.*\n" SPARING_HL ";ic:.*\n" SPARING_HL CARRY_INTO_HL, ALLOCATION},
    // It stores a low byte, or counts a shift, by way of A, though A holds an operand.
    {"^\\*\\(<lh>\\) := <[b-e]+a" KEEPS_HL, ALLOCATION, true},
    {"= <a> >> <[^0]", ALLOCATION, true},
    // It points HL at the stack, in use or not.
    {"= <[a-e]*[hl][a-l]*> (<<|>>) <stack", ALLOCATION, true},
    {"= <stack> [-+] <[hl]>", ALLOCATION, true},
    {"^<[a-e]*[hl][a-l]+> = <stack4?> & " ONE_BIT_CLEAR, ALLOCATION, true},
    {"^<[a-l]+> = <stack4?> & " ONE_BIT_CLEAR KEEPS_HL, ALLOCATION, true},
    {"^<(fixed|nowhere)> = <stack4?> & <0x" KEEPS_HL, ALLOCATION, true},
    {"^<stack> = (.* [<>] |not |gabit )" KEEPS_HL, ALLOCATION, true},
    {"(not |gabit |== )<stack" KEEPS_HL, ALLOCATION, true},
    // It works out an address in DE, in use or not.
    {"^<(stack|[abdeh].|c[^b]|l[^h])> = &\\[<fixed> .*keeps:[abc]*[de]", ALLOCATION, true},
};

enum { FAULT_COUNT = sizeof FAULTS / sizeof *FAULTS, MAX_MARK = 100, IX_REACH = 128 };

static unsigned find_patterns(const char *assembly, const char *steps, bool is_sm83)
{
    static regex_t compiled[FAULT_COUNT];
    static size_t compiled_count;
    unsigned parts = 0;

    for (; compiled_count < FAULT_COUNT; compiled_count++)
        regcomp(&compiled[compiled_count], FAULTS[compiled_count].pattern,
                REG_EXTENDED | REG_NEWLINE | REG_NOSUB);
    for (size_t i = 0; i < FAULT_COUNT; i++)
        if ((is_sm83 || !FAULTS[i].is_for_sm83_only) &&
            regexec(&compiled[i], *FAULTS[i].pattern == '\t' ? assembly : steps, 0, NULL, 0) == 0)
            parts |= FAULTS[i].part;
    return parts;
}

// Rules 22, 115a and 115b read (hl) in place of a register, and drop its load. That is wrong if the
// line above copies the register, or if it is A, which that line sets.
static bool has_lost_load(const char *assembly)
{
    for (const char *at = assembly; (at = strstr(at + 1, " used (hl) in "));) {
        const char *line = memrchr(assembly, '\n', (size_t)(at - assembly));
        const char dropped = strchrnul(at, '\n')[-2];

        if (dropped == 'a' || (line[-2] == ' ' && line[-1] == dropped))
            return true;
    }
    return false;
}

// Whether a step reaches a variable by way of HL, in a frame that IX does not span. See
// ../sdcc_frames.h, which leaves only a function with very many numbers in that state.
static bool reaches_beyond_ix(const char *assembly)
{
    static const char OPENING[] = "\tld\thl, #-";
    const char *opening = strstr(assembly, OPENING);
    bool is_found = false;

    if (!opening || atoi(opening + strlen(OPENING)) <= IX_REACH)
        return false;
    for (const char *at = strstr(opening, "\n;ic:"), *next; at && !is_found; at = next) {
        next = strstr(at + 1, "\n;ic:");
        char *code = next ? strndup(at, (size_t)(next - at)) : strdup(at);
        char *step = steps_describe(code);

        is_found = strstr(step, "<stack") && strstr(code, "\tadd\thl, sp");
        free(step);
        free(code);
    }
    return is_found;
}

unsigned find_faults(const char *assembly, bool is_sm83)
{
    char *steps = steps_describe(assembly);
    unsigned parts = find_patterns(assembly, steps, is_sm83);

    free(steps);
    if (has_lost_load(assembly))
        parts |= PEEPHOLE;
    if (!is_sm83 && reaches_beyond_ix(assembly))
        parts |= ALLOCATION;
    return parts;
}

// A function's name and the marks of its variables are on one line of the source.
static bool has_marked(const char *source, const char *function, const char *variable, int length)
{
    char mark[MAX_MARK], head[MAX_MARK];

    snprintf(mark, sizeof mark, "WIDE__(%.*s)", length, variable);
    snprintf(head, sizeof head, "%.*s(", (int)strcspn(function, "\n"), function);
    const char *end = strstr(source, mark);
    const char *line = end ? memrchr(source, '\n', (size_t)(end - source)) : NULL;

    return line && memmem(line, (size_t)(end - line), head, strlen(head));
}

bool warns_of_lost_value(const char *warnings, const char *source, const char *function)
{
    static const char START[] = "warning 84: 'auto' variable '";

    for (const char *at = warnings; (at = strstr(at, START));) {
        at += strlen(START);
        if (has_marked(source, function, at, (int)strcspn(at, "'")))
            return true;
    }
    return false;
}
