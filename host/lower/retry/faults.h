// The faults of sdcc that depend on its choice of registers, so that no way of writing the C is
// sure to avoid them.
#ifndef LOWER_RETRY_FAULTS_H
#define LOWER_RETRY_FAULTS_H

#include <stdbool.h>

// The parts of sdcc that can be at fault.
enum { PEEPHOLE = 1, ALLOCATION = 2, NARROWING = 4 };

// Takes one function's assembly, made with --i-code-in-asm and --fverbose-asm. Returns the parts
// that may have spoilt it.
unsigned find_faults(const char *assembly, bool is_sm83);

// 4.5 may drop the value of a variable that is narrowed in a later block. It then takes a local
// for 0, and the only sign is a warning that the local is not set.
bool warns_of_lost_value(const char *warnings, const char *source, const char *function);

#endif
