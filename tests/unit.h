// Unit tests on cmocka. `TEST(name) { ... }` defines and registers one; unit.c supplies main.
// A test program runs in an empty folder of its own; $THUMP_ROOT names the source tree.
#ifndef TESTS_UNIT_H
#define TESTS_UNIT_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

// cmocka has a `fail` of its own; tests use fail_msg.
#pragma push_macro("fail")
#undef fail
#include <cmocka.h>
#undef fail
#undef fail_msg
#pragma pop_macro("fail")
#define fail_msg(...) (print_error(__VA_ARGS__), print_error("\n"), _fail(__FILE__, __LINE__))

void unit_register(const char *name, CMUnitTestFunction function);

#define TEST(name) \
    static void name(void **unused); \
    __attribute__((constructor)) static void register_##name(void) \
    { \
        unit_register(#name, name); \
    } \
    static void name(__attribute__((unused)) void **unused)

#define assert_contains(text, part) \
    (strstr(text, part) ? (void)0 : fail_msg("\"%s\" lacks \"%s\"", text, part))

// A number from 0 to `bound` - 1, for seeded property tests. Any seed will do.
uint32_t unit_random(uint64_t *seed, uint32_t bound);

#endif
