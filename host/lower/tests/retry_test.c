#include "lower/retry/faults.h"
#include "lower/retry/steps.h"
#include "tests/unit.h"

#include <stdlib.h>

// As sdcc prints them.
#define STEP "\n;ic:7: \t"
#define VARIABLE(type, place) "iTemp2 [k6 lr5:8 so:0]{ ia0 a2p0 re1 rm0}{" type " fixed}" place
#define BYTE(registers) VARIABLE("unsigned-char", "[" registers " ]")
#define WORD(registers) VARIABLE("int", "[" registers " ]")
#define LONG_ON_STACK VARIABLE("long-int", "{ sir@ _f_sloc0_1_0}[_f_sloc0_1_0]")
#define NUMBER(text) text " {const-unsigned-char literal}"
#define COPY_OF_LONG STEP LONG_ON_STACK " := " LONG_ON_STACK
#define CAST_OF_LONG STEP LONG_ON_STACK " = (unsigned-long-int fixed)" LONG_ON_STACK

// clang-format off
TEST(a_register_is_kept_round_a_loop_until_its_last_use)
{
    char *steps = steps_describe(
        STEP BYTE("c") " := " NUMBER("0x3")
        STEP "_again($2) :"
        STEP BYTE("a") " = " BYTE("c") " + " NUMBER("0x1") "\n\tinc\ta"
        COPY_OF_LONG
        STEP "if " BYTE("a") " != 0 goto _again($2)"
        STEP "ret " NUMBER("0x0"));

    assert_string_equal(steps,
        "<c> := <0x3> keeps:\n"
        "_again($2) : keeps:c\n"
        "<a> = <c> + <0x1> keeps:c\n"
        "<stack4> := <stack4> keeps:ac\n"
        "if <a> != 0 goto _again($2) keeps:c\n"
        "ret <0x0> keeps:\n");
    free(steps);
}
// clang-format on

TEST(a_fault_needs_its_register_to_be_in_use_and_its_processor)
{
    assert_int_equal(find_faults(COPY_OF_LONG STEP "ret " BYTE("a"), true), ALLOCATION);
    assert_int_equal(find_faults(CAST_OF_LONG STEP "ret " BYTE("a"), true), ALLOCATION);
    assert_int_equal(find_faults(COPY_OF_LONG STEP "ret " BYTE("c"), true), 0);
    assert_int_equal(find_faults(COPY_OF_LONG STEP "ret " BYTE("a"), false), 0);
}

TEST(adding_256_is_a_fault_only_if_the_high_byte_must_move)
{
    assert_int_equal(find_faults(STEP WORD("l h") " = " WORD("l c") " + " NUMBER("0x100"), false),
                     ALLOCATION);
    assert_int_equal(find_faults(STEP WORD("l h") " = " WORD("l h") " + " NUMBER("0x100"), false),
                     0);
}

#define COPY(to, from) \
    STEP VARIABLE("long-int", "[" to " ]") " := " VARIABLE("long-int", "[" from " ]")

TEST(registers_that_change_places_are_a_fault_only_if_a_is_among_them)
{
    assert_int_equal(find_faults(STEP WORD("a c") " := " WORD("c a"), false), ALLOCATION);
    assert_int_equal(find_faults(COPY("e d a b", "e d b a"), false), ALLOCATION);
    assert_int_equal(find_faults(COPY("a d e b", "e d b a"), false), ALLOCATION);
    assert_int_equal(find_faults(STEP WORD("a c") " = " WORD("c a") " >> " NUMBER("0x2"), false),
                     ALLOCATION);
    assert_int_equal(find_faults(STEP WORD("a c") " = " WORD("c a") " >> " NUMBER("0x8"), false),
                     0);
    assert_int_equal(find_faults(COPY("d e b a", "e d b a"), false), 0);
    assert_int_equal(find_faults(COPY("e d a c", "e d b a"), false), 0);
}

#define WORD_ON_STACK VARIABLE("int", "{ sir@ _f_sloc0_1_0}[_f_sloc0_1_0]")
#define SHIFT_OF_ONE STEP WORD_ON_STACK " = " NUMBER("0x1") " >> " WORD_ON_STACK

TEST(a_shifted_number_spoils_its_count_only_if_b_is_in_use)
{
    assert_int_equal(find_faults(SHIFT_OF_ONE STEP "ret " BYTE("b"), false), ALLOCATION);
    assert_int_equal(find_faults(SHIFT_OF_ONE STEP "ret " BYTE("c"), false), 0);
}

#define RULE(name, words) "\n; common peephole " name " " words "\n"
#define RULE_115A(dropped) RULE("115a", "used (hl) in in xor instead of going through " dropped ".")

TEST(a_load_is_lost_only_if_its_own_register_is_copied_or_is_a)
{
    assert_int_equal(find_faults("\tld\ta, c" RULE_115A("c"), false), PEEPHOLE);
    assert_int_equal(find_faults("\tld\ta, b" RULE_115A("c"), false), 0);
    assert_int_equal(find_faults("\tld\ta, b" RULE_115A("a"), false), PEEPHOLE);
}

#define RULE_99A RULE("99a", "removed load by reordering or arguments.")
#define TEST_OF(operand) STEP "if " operand " == 0 goto _return($3)"

TEST(two_bytes_may_be_tested_together_only_as_a_word_or_by_an_or)
{
    assert_int_equal(find_faults(TEST_OF(BYTE("a")) RULE_99A, false), PEEPHOLE);
    assert_int_equal(find_faults(TEST_OF(WORD("c a")) RULE_99A TEST_OF(BYTE("a")), false), 0);
    assert_int_equal(find_faults(STEP BYTE("a") " = " BYTE("c") " | " BYTE("a") RULE_99A, false),
                     0);
}

#define DOUBLE "\tadd\thl, hl\n"

TEST(a_shift_by_doubling_is_a_fault_only_if_it_drops_the_first_bit)
{
    assert_int_equal(find_faults("\txor\ta, a\n\tld\tb, a\n" DOUBLE DOUBLE "\trla\n", false),
                     ALLOCATION);
    assert_int_equal(find_faults("\txor\ta, a\n" DOUBLE "\trla\n" DOUBLE "\trla\n", false), 0);
}

#define ZERO_IN_HL "\tld\thl, #0x0000" COPY_OF_LONG "\n"
#define ADD_TO_HL "\tpush\tde\n\tld\tde, #0xffff\n\tadc\thl, de\n"

TEST(a_sum_in_hl_is_a_fault_only_while_hl_holds_an_earlier_steps_number)
{
    assert_int_equal(find_faults(ZERO_IN_HL ADD_TO_HL, false), ALLOCATION);
    assert_int_equal(find_faults(ZERO_IN_HL "\tld\tl, a\n" ADD_TO_HL, false), 0);
    assert_int_equal(find_faults(ZERO_IN_HL "00102$:\n" ADD_TO_HL, false), 0);
    assert_int_equal(find_faults("\tld\thl, #0x0000\n" ADD_TO_HL, false), 0);
}

TEST(each_fault_is_laid_at_the_right_part)
{
    assert_int_equal(
        find_faults(STEP BYTE("a") " = (unsigned-char fixed)" VARIABLE("int", "{ sir@ _first}"),
                    false),
        NARROWING);
    assert_int_equal(find_faults(STEP BYTE("a") " := " VARIABLE("signed-char", ""), false),
                     NARROWING);
    assert_int_equal(find_faults(STEP "if " VARIABLE("char", "") " == 0 goto _end($2)", false), 0);
    assert_int_equal(find_faults(COPY_OF_LONG RULE("97b", "loaded it from b"), false), PEEPHOLE);
    assert_int_equal(find_faults(COPY_OF_LONG RULE("97a", "loaded it from c"), false), 0);
}

TEST(a_warning_counts_only_against_the_function_that_marks_its_variable)
{
    static const char SOURCE[] = "\nvoid fall(void) { int sum; WIDE__(sum)\nvoid rise(void) {\n";
    static const char WARNING[] = "a.c:3: warning 84: 'auto' variable 'sum' may be used before";

    assert_true(warns_of_lost_value(WARNING, SOURCE, "fall\n"));
    assert_false(warns_of_lost_value(WARNING, SOURCE, "rise\n"));
    assert_false(warns_of_lost_value("", SOURCE, "fall\n"));
}

#define OPENING(size) "\tld\thl, #-" #size "\n\tadd\thl, sp\n\tld\tsp, hl"
#define BY_HL "\n\tld\thl, #2\n\tadd\thl, sp\n"

TEST(a_variable_is_beyond_ix_only_in_a_large_frame_on_the_z80)
{
    assert_int_equal(find_faults(OPENING(140) COPY_OF_LONG BY_HL, false), ALLOCATION);
    assert_int_equal(find_faults(OPENING(140) COPY_OF_LONG BY_HL, true), 0);
    assert_int_equal(find_faults(OPENING(120) COPY_OF_LONG BY_HL, false), 0);
    assert_int_equal(find_faults(OPENING(140) COPY_OF_LONG STEP "ret " WORD("l h") BY_HL, false),
                     0);
}
