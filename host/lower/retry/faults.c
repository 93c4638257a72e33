#include "lower/retry/faults.h"

#include "lower/retry/steps.h"

#include <regex.h>
#include <stdlib.h>
#include <string.h>

// What follows an operand that is first copied whole to the result.
#define WHOLE "(keeps|(<<|>>) <(0x[0-7]>|[^0]))"
#define ONE_BIT_CLEAR "<0x[0-9a-f]*([7bde]f|f[7bde])[0-9a-f]*>"

// Each pattern is an extended regular expression for a step, as steps.h writes it.
// clang-format off
static const struct fault {
    const char *pattern;
    bool is_for_sm83_only;
} FAULTS[] = {
    // It exchanges two registers by way of A, though A is one of them.
    {"^<a([b-l])[a-l]*> .*<\\1a[a-l]*> " WHOLE},
    {"^<([b-l])a[a-l]*> .*<a\\1[a-l]*> " WHOLE},
    // It reads H or L by way of A, and copies a long by way of it, in use or not.
    {"^<[b-e]*[hl][b-e]*[hl][b-e]*a[b-e]*> = @"},
    {"^<stack4> := <stack4> keeps:a"},
    // It stores a low byte by way of A, though A holds a higher one.
    {"^\\*\\(<lh>\\) := <[b-e]+a.*keeps:.*[hl]", true},
    // It counts a shift in A, though A holds the operand.
    {"= <a> >> <[^0]", true},
    // It points HL at the stack, in use or not.
    {"= <[a-e]*[hl][a-l]*> (<<|>>) <stack", true},
    {"^<[a-e]*[hl][a-l]+> = <stack4?> & " ONE_BIT_CLEAR, true},
    {"^<[a-l]+> = <stack4?> & " ONE_BIT_CLEAR " keeps:.*[hl]", true},
    {"^<fixed> = <stack4?> & <0x.*keeps:.*[hl]", true},
    // It works out an address in DE, in use or not.
    {"^<(stack|[abdeh].|c[^b]|l[^h])> = &\\[<fixed> .*keeps:[abc]*[de]", true},
};
// clang-format on

// These peephole rules are unsound. The first mistakes a number's high byte, and the others delete
// a jump that is always taken.
static const char *const UNSOUND_RULES[] = {"peephole 97b ", "peephole 195-"};

enum { FAULT_COUNT = sizeof FAULTS / sizeof *FAULTS };

bool may_be_faulty(const char *assembly, bool is_sm83)
{
    static regex_t compiled[FAULT_COUNT];
    static bool is_compiled;
    char *steps = steps_describe(assembly);
    bool is_found = false;

    for (size_t i = 0; i < sizeof UNSOUND_RULES / sizeof *UNSOUND_RULES; i++)
        is_found |= strstr(assembly, UNSOUND_RULES[i]) != NULL;
    for (size_t i = 0; i < FAULT_COUNT; i++) {
        if (!is_compiled)
            regcomp(&compiled[i], FAULTS[i].pattern, REG_EXTENDED | REG_NEWLINE);
        if (is_sm83 || !FAULTS[i].is_for_sm83_only)
            is_found |= regexec(&compiled[i], steps, 0, NULL, 0) == 0;
    }
    is_compiled = true;
    free(steps);
    return is_found;
}
