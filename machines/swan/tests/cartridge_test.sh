#!/usr/bin/env bash
# Building, checking and verifying a user's game for the WonderSwan.
# shellcheck source=tests/lib.sh
source "$THUMP_ROOT/tests/lib.sh"

make_probe ws wsc
probe=$PWD/probe

# A copy of the probe for the mono machine, with a line added to its rules.
probe_with() {
    cp -a "$probe" .
    sed -i 's/^MACHINES .*/MACHINES := ws/' probe/Makefile
    echo "$1" >>probe/rules.c
}

test_the_footer_has_a_jump_a_colour_flag_and_the_sum_of_the_bytes() {
    local pair image sum
    for pair in ws=00 wsc=01; do
        image=$probe/build/images/${pair%=*}/probe.${pair%=*}
        sum=$(head -c -2 "$image" | od -An -v -tu1 -w1 | awk '{ sum += $1 } END { print sum % 65536 }')
        assert_equal "$(wc -c <"$image")" 131072
        assert_equal "$(tail -c 16 "$image" | od -An -tx1)" \
            "$(printf ' ea 00 00 00 f0 00 00 %s 00 00 00 00 04 00 %02x %02x' \
                "${pair#*=}" $((sum % 256)) $((sum / 256)))"
    done
}

test_a_damaged_or_wrong_cartridge_is_refused() {
    local image=$probe/build/images/ws/probe.ws
    head -c 1000 "$image" >short.ws
    assert_refused 1 "a cartridge is 131072 bytes, and this is 1000" \
        thump verify "$probe" --image short.ws
    { printf x && tail -c +2 "$image"; } >changed.ws
    assert_refused 1 "offset 131070: the checksum" thump verify "$probe" --image changed.ws
    assert_refused 1 "for the mono WonderSwan" thump verify "$probe" --machine wsc --image "$image"
}

test_variables_may_fill_the_ram_up_to_the_patterns_and_no_further() {
    local left
    left=$(awk '{ print $(NF - 1) }' "$probe/build/games/probe/ws.memory")
    ((left > 7000))
    probe_with "SAVED u8 hoard[$left];"
    sed -i 's/^    game.buttons = buttons;/&\n    { extern u8 hoard[]; hoard['$((left - 1))']++; }/' probe/rules.c
    assert_contains "$(thump verify probe --steps 20 2>&1)" "20 steps agree"
    sed -i "s/hoard\[$left\]/hoard[$left + 4]/" probe/rules.c
    ! make -s -C probe images >/dev/null 2>errors || die "it was built"
    assert_contains "$(<errors)" "so 4 must go; the largest parts are hoard"
}

test_a_program_too_large_for_the_rom_is_refused() {
    probe_with ""
    sed -i 's/^MACHINES .*/MACHINES := wsc/' probe/Makefile
    convert -size 256x$((192 * 18)) xc:red probe/assets/wall.256x192.png
    cp probe/assets/{wall,floor}.256x192.png
    ! make -s -C probe images >/dev/null 2>errors || die "it was built"
    assert_contains "$(<errors)" "bytes of ROM and there are 65520"
    assert_contains "$(<errors)" "the largest parts are asset_data"
}

test_a_large_array_that_is_hardly_used_still_overflows_the_stack() {
    probe_with "void dig(void) { u8 queue[2400]; queue[game.steps & 31] = 1; game.has_cleared = queue[game.steps & 31]; }"
    sed -i 's/^void rules_step/void dig(void);\n&/; s/^    game.buttons = buttons;/&\n    dig();/' probe/rules.c
    make -s -C probe all images >/dev/null
    assert_refused 1 "in dig (rules.c:" thump verify probe --steps 20
}

run_tests
