#!/usr/bin/env bash
# The stage's assembly against its model, and the images' formats.
# shellcheck source=tests/lib.sh
source "$THUMP_ROOT/tests/lib.sh"

make_probe trs80
probe=$PWD/probe

test_the_stage_agrees_with_every_sprite_and_button() {
    random_replay 1 560 left right up down fire alt start one two three four >input
    thump verify "$probe" --input input --set freeze=0 --set sprites=16 >/dev/null
}

test_pictures_agree_at_and_beyond_every_edge() {
    assert_scatter_agrees trs80
}

test_the_slowest_and_the_fastest_rate_agree() {
    local rate
    random_replay 2 120 left right up down alt one four >input
    cp -a "$probe" .
    for rate in 10 60; do
        sed -i "s/\.rate = .*/.rate = $rate,/" probe/about.c
        thump verify ./probe --input input --set sprites=1 >/dev/null
    done
}

# Prints a tape's name, its bytes with their addresses, and its entry address.
read_tape() {
    od -An -v -tu1 -w1 "$1" | awk '
        { byte[NR] = $1 }
        END {
            for (at = 1; !byte[at]; at++) {}
            if (at != 257 || byte[at++] != 165 || byte[at++] != 85) exit 1
            for (i = 0; i < 6; i++) name = name sprintf("%c", byte[at++])
            print name
            while (byte[at++] == 60) {
                size = byte[at]; sum = byte[at + 1] + byte[at + 2]
                address = byte[at + 1] + 256 * byte[at + 2]
                for (at += 3; size--; sum += byte[at++]) print address++, byte[at]
                if (sum % 256 != byte[at++]) exit 1
            }
            if (byte[at - 1] != 120 || at + 1 != NR) exit 1
            print byte[at] + 256 * byte[at + 1]
        }'
}

test_the_tape_holds_the_program_with_right_sums() {
    read_tape "$probe/build/images/trs80/probe.cas" >tape
    {
        echo STAGEP
        od -An -v -tu1 -w1 "$probe/build/games/probe/trs80.bin" | awk '{ print 20991 + NR, $1 }'
        echo 20992
    } | cmp - tape
}

# The file has 128 bytes of the program after every 4 of its own.
test_a_halt_is_refused() {
    local at
    at=$((0x$(symbol_address "$probe/build/games/probe/trs80.symbols" rules_step) - 0x5200))
    cp "$probe/build/images/trs80/probe.cmd" .
    printf '\x76' | dd of=probe.cmd bs=1 seek=$((at + 4 + 4 * (at >> 7))) conv=notrunc status=none
    assert_refused 1 "would reset the machine" thump verify "$probe" --image probe.cmd
}

test_an_overflowing_stack_is_reported() {
    cp -a "$probe" .
    dig_into_stack 1190
    assert_contains "$(thump verify probe --steps 2 2>&1)" "the stack has outgrown its 1200 bytes"
}

test_another_kind_of_image_is_refused() {
    assert_refused 1 "probe.cas: offset 0: a /CMD file has no record of type 0" \
        thump verify "$probe" --image "$probe/build/images/trs80/probe.cas"
}

run_tests
