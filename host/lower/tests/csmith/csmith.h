// In place of csmith's own, which needs 64 bits and printf. The program's main returns its
// checksum.
#ifndef SCRATCH
#include "base/types.h"
#endif

#include <limits.h>
#include <stdint.h>

#pragma clang diagnostic ignored "-Weverything"

#define NO_LONGLONG
#define STATIC static
#define FUNC_NAME(name) safe_##name
#define UNDEFINED(value) (value)
#define LOG_INDEX
#define LOG_EXEC
#include "safe_math.h"

#define printf(...) 0
#define platform_main_begin() uint32_t crc32_context = 0
#define crc32_gentab()
#define transparent_crc(value, name, flag) crc32_context = crc32_context * 33 + (uint32_t)(value)
#define platform_main_end(sum, flag) return sum
