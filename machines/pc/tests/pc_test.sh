#!/usr/bin/env bash
# shellcheck source=tests/lib.sh
source "$THUMP_ROOT/tests/lib.sh"

# The castle is too large to be compiled as a sprite, so it is shifted and clipped as it is drawn.
test_images_agree_with_the_models_off_every_edge() {
    local machine
    make_probe vga cga
    cp "$THUMP_ROOT/games/suckshoot/assets/castle.png" probe/assets/kite.png
    random_replay 1 400 left right up down fire alt one two three four | sed '20s/$/+start/; s/-+//' >input
    for machine in vga cga; do
        assert_contains "$(thump verify probe --machine $machine --input input --set freeze=0 \
            --set sprites=8)" "400 steps agree"
    done
}

# patch_at SYMBOL BYTES: copies SuckShoot's CGA image to BAD.COM with other code there.
patch_at() {
    local address
    address=$(symbol_address "$THUMP_BUILD/games/suckshoot/cga.symbols" "$1")
    cp "$THUMP_BUILD/images/cga/SUCKSHOO.COM" BAD.COM
    printf '%b' "$2" | dd of=BAD.COM bs=1 seek=$((0x$address - 0x100)) conv=notrunc status=none
}

test_verify_refuses_instructions_later_than_the_8086() {
    local opcode
    for opcode in 0F 66 C1 C8; do
        patch_at rules_step "\\x2E\\x$opcode"
        assert_refused 1 "opcode 0x$opcode" thump verify suckshoot --machine cga --image BAD.COM
    done
}

test_verify_refuses_a_repeat_that_an_interrupt_would_spoil() {
    patch_at rules_step '\xF3\x2E\xA4'
    assert_refused 1 "has a second prefix" thump verify suckshoot --machine cga --image BAD.COM
}

test_verify_refuses_a_write_to_rom() {
    patch_at rules_step '\xB8\x00\xF0\x8E\xD8\xA2\x03\x00'
    assert_refused 1 "writes to 0xF0003, which is not RAM" thump verify suckshoot --machine cga --image BAD.COM
}

test_verify_notices_a_screen_that_is_not_updated() {
    patch_at cga_show_pairs '\x0E\x1F\xC3' # restores DS, and returns
    assert_refused 1 "video memory byte" thump verify suckshoot --machine cga --image BAD.COM
}

# Each of these takes 16 KB when it is compiled for every turn and shift.
test_cga_sprites_stay_right_when_their_routines_outgrow_the_store() {
    local name
    copy_test_game swarm cga
    for name in dot ball nut odd; do
        convert -size 32x32 pattern:gray50 "swarm/assets/$name.png"
    done
    assert_contains "$(thump verify swarm --set job=crowd --steps 200 2>&1)" "200 steps agree"
}

test_vga_art_is_packed_up_to_its_limit() {
    local count
    copy_test_game swarm vga
    for count in 1 2 3; do
        convert -size 256x200 pattern:bricks "swarm/assets/wall$count.png"
    done
    assert_contains "$(thump verify swarm --set job=scatter --steps 20 2>&1)" "20 steps agree"
    cp swarm/assets/wall1.png swarm/assets/wall4.png
    assert_contains "$(make -s -C swarm all 2>&1)" "wall4.png: on vga a game's pictures have at most 4094 cells"
}

test_image_names_suit_dos() {
    local game
    cp -r "$THUMP_ROOT/tests/games/probe" .
    for game in con:CON_ my-long_game2:MY-LONG_; do
        sed -i "s/^GAME .*/GAME := ${game%:*}/; s/^MACHINES .*/MACHINES := cga/" probe/Makefile
        assert_contains "$(make -n -C probe images)" "images/cga/${game#*:}.COM"
    done
}

# 1,193,182 / (64 * 56) Hz.
test_the_bite_is_333_hz() {
    thump run suckshoot --machine vga --start --steps 200 --wav bite.wav
    "$THUMP_BUILD/tests/pitches" bite.wav | awk '{ print } END { exit NR != 1 || $2 < 331 || $2 > 335 }'
}

# The board's BIOS, like IBM's, takes any mode without a word.
test_the_vga_image_refuses_a_cga() {
    local built=$THUMP_BUILD/games/suckshoot
    ln -s "$built/cga.so" mixed.so
    ln -s "$built/vga.symbols" mixed.symbols
    ln -s "$built/vga.places" mixed.places
    ln -s "$built/vga.image" mixed.image
    echo "end 5" >input
    assert_refused 1 "the image gives up" "$THUMP_BUILD/libexec/verify-pc" "$PWD/mixed" suckshoot replay "" 3 3<input
}

test_a_cga_machine_has_232000_instructions_a_second() {
    assert_contains "$(thump verify suckshoot --machine cga --demo)" "the machine's $((232000 / 30)) instructions"
}

test_a_com_file_holds_only_its_code_and_data() {
    assert_equal "$(wc -c <"$THUMP_BUILD/images/vga/SUCKSHOO.COM")" \
        $((0x$(symbol_address "$THUMP_BUILD/games/suckshoot/vga.symbols" data_end) - 0x100))
}

run_tests
