#!/usr/bin/env bash
# The same C gives the same, and the right, answers on the desktop and in every image.
# shellcheck source=tests/lib.sh
source "$THUMP_ROOT/tests/lib.sh"

lists=$THUMP_ROOT/host/lower/tests/checks/lists
cp -r "$THUMP_ROOT/host/lower/tests/checks" . && cd checks || exit 1
game=$PWD
cd ..

# assert_list_holds NAME
assert_list_holds() {
    local machine expected
    cp "$lists/$1.c" "$game/list.c"
    make -s -C "$game" all images >/dev/null 2>warnings
    assert_equal "$(grep -F list.c warnings)" ""
    # The trace has the number of checks that held, and the first line of one that did not.
    expected=$(thump run "$game" --steps 60 --trace - | tail -n 1 | cut -d , -f 3,8)
    assert_equal "$expected" "$2,0"
    for machine in $(<"$game/build/game/machines"); do
        assert_contains "$machine: $(thump verify "$game" --machine "$machine" --steps 60 2>&1)" "60 steps agree"
    done
}

test_everyday_c_works() {
    assert_list_holds language 28
}

test_pointers_of_every_kind_work() {
    assert_list_holds pointers 11
}

test_each_known_fault_of_the_old_compilers_is_avoided() {
    assert_list_holds faults 77
    # Given IY, sdcc sometimes makes instructions that do not exist.
    assert_equal "$(grep -cw iy "$game/build/target/z80/list.asm" || true)" 0
}

test_a_crash_of_sdcc_with_a_status_of_0_does_not_leave_its_last_output_in_use() {
    mkdir crashing
    printf '#!/bin/sh\necho "FATAL Compiler Internal Error" >&2\n' >crashing/sdcc
    chmod +x crashing/sdcc
    echo 'char lives;' >lives.c
    echo '; from an earlier build' >lives.asm
    ! PATH=$PWD/crashing:$PATH "$THUMP_BUILD/libexec/retry-sdcc" lives.asm lives.c -mz80 2>said || die "it succeeded"
    assert_contains "$(<said)" "FATAL Compiler Internal Error"
    [[ ! -e lives.asm ]]
}

# refusal_of COMPILER CODE: what the pass says of a file whose second line is that code.
refusal_of() {
    printf '#include "base/types.h"\n%s\n' "$2" >bad.c
    ! "$THUMP_BUILD/libexec/lower" "$1" out.c bad.c -I"$THUMP_ROOT"/kit{,/libc} -w 2>&1 || die "it took: $2"
    [[ ! -e out.c ]]
}

test_what_the_machines_lack_is_refused_with_its_place_and_a_remedy() {
    assert_contains "$(refusal_of host 'int half(int n) { return n * 0.5; }')" \
        "bad.c:2: error: in half: the old machines have no floating point: count in sixteenths"
    assert_contains "$(refusal_of sdcc 'long long big;')" "bad.c:2: error: the old machines have no 64-bit"
    assert_contains "$(refusal_of bcc 'void f(int n) { u8 a[n]; }')" "in f: an array's length must be a constant"
    assert_contains "$(refusal_of host 'void f(int n, ...) {}')" "pass an array and its length"
    assert_contains "$(refusal_of sdcc 'int printf(const char *, ...); void f(void) { printf("a"); }')" \
        "bad.c:2: error: in f: an image has nowhere to print"
    assert_contains "$(refusal_of host 'void f(void) { __asm__("nop"); }')" "take the assembly out"
    assert_contains "$(refusal_of host '#include <math.h>')" "bad.c:2:"
    assert_contains "$(refusal_of host 'long *f(i32 *p) { return p; }')" "use the same type for both"
    assert_contains "$(refusal_of host 'struct s { u8 a; i16 b; }; enum { N = sizeof(struct s) };')" \
        "bad.c:2: error: this size differs"
}

# The desktop's module is built from one version of a line, and the image from another.
assert_difference_is_named() {
    local machine
    echo '#include "rules.h"
        SAVED static i32 fuel[2];
        static void check(void) { (void)fuel;
#ifdef THUMP_HOST
        '"$1"';
#endif
        }
        void (*const checks[])(void) = {check, 0};' >"$game/list.c"
    for machine in zx48 cga; do
        assert_contains "$(thump verify "$game" --machine "$machine" --steps 2 2>&1)" "thump: step 1: $2"
    done
}

test_verify_names_the_part_of_any_saved_variable_that_differs() {
    assert_difference_is_named 'game.enemies[3].pos.y = -5' "game.enemies[3].pos.y is 0 in the image and -5 on"
    assert_difference_is_named 'game.enemies[1].age = 600' "game.enemies[1].age is 0 in the image and 600 on"
    assert_difference_is_named 'game.enemies[2].waver.phase = 9' "game.enemies[2].waver.phase is 0"
    assert_difference_is_named 'fuel[1] = 70000' "fuel[1] is 0 in the image and 70000 on the host"
}

test_the_profile_tells_two_functions_of_one_name_apart() {
    local machine report
    echo '#include "rules.h"
        static void spin(void) { for (u16 i = 0; i < 300; i++) byte(0); }
        void spin_elsewhere(void);
        void (*const checks[])(void) = {spin, spin_elsewhere, 0};' >"$game/list.c"
    echo '#include "rules.h"

        static void spin(void) { u8 large[200]; for (u16 i = 0; i < 200; i++) large[i] = byte(0); }
        void spin_elsewhere(void) { spin(); }' >"$game/other.c"
    for machine in zx48 cga gb; do
        report=$(thump verify "$game" --machine "$machine" --steps 2 2>&1 || true)
        assert_contains "$report" " spin (list.c:2) "
        assert_contains "$report" " spin (other.c:3) "
    done
    rm "$game/other.c"
}

test_a_game_compiles_only_its_own_files_and_pays_only_for_what_it_calls() {
    cp "$lists/faults.c" "$game/list.c"
    make -s -C "$game" image-checks-{zx48,cga}
    assert_equal "$(find "$game/build/target" -path '*/kit/kit/*')" ""
    assert_equal "$(cat "$game"/build/game/{zx48,cga}.symbols | grep -cE 'memmove|memcmp|strlen|number_text' || true)" 0
}

run_tests
