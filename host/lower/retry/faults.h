// The faults of sdcc that depend on its choice of registers, so that no way of writing the C is
// sure to avoid them.
#ifndef LOWER_RETRY_FAULTS_H
#define LOWER_RETRY_FAULTS_H

#include <stdbool.h>

// Takes one function's assembly, made with --i-code-in-asm and --fverbose-asm.
bool may_be_faulty(const char *assembly, bool is_sm83);

#endif
