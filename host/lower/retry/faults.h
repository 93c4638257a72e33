// The faults of sdcc that depend on what it has worked out or on its choice of registers, so that
// no way of writing the C is sure to avoid them.
#ifndef LOWER_RETRY_FAULTS_H
#define LOWER_RETRY_FAULTS_H

#include <stdbool.h>

// The parts of sdcc that can be at fault.
enum { PEEPHOLE = 1, PROPAGATION = 2, ALLOCATION = 4 };

// Takes one function's assembly, made with --i-code-in-asm and --fverbose-asm. Returns the parts
// that may have spoilt it.
unsigned find_faults(const char *assembly, bool is_sm83);

#endif
