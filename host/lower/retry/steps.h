// The steps of sdcc's intermediate code, from the comments that --i-code-in-asm adds.
#ifndef LOWER_RETRY_STEPS_H
#define LOWER_RETRY_STEPS_H

// A line for each step of one function's assembly, which the caller frees. An operand is written
// as where sdcc has put it: its registers, low byte first, or <stack>, <stack4> for a long there,
// <fixed> for an address that is worked out anew, <nowhere> for a variable that has no place, or a
// number, with an L if it is long. It "clashes" if only some of its result's registers are read
// later, and "cycles" if an operand is copied to the result so that A and others change places. The
// registers that the step must leave alone come last:
//
//     <lh> = <stack> & <0x7fff> keeps:bc
//
// A line follows for each peephole rule that ended in the step:
//
//     rule 99a in if <ca> == 0 goto ...
char *steps_describe(const char *assembly);

#endif
