#!/usr/bin/env bash
# The Spectrum's model and images against Fuse and libspectrum.
# shellcheck source=tests/lib.sh
source "$THUMP_ROOT/tests/lib.sh"
# shellcheck source=machines/zx/tests/fuse.sh
source "$THUMP_ROOT/machines/zx/tests/fuse.sh"

make_probe zx48 zx128
probe=$PWD/probe
images=$probe/build/images
symbols=$probe/build/games/probe

test_tapes_and_snapshots_show_the_models_picture() {
    local machine image
    for machine in zx48 zx128; do
        thump run "$probe" --machine $machine --steps 50 --png model.png
        for image in "$images/$machine"/*; do
            fuse_run $machine "$image" \
                "$(fuse_stop_at_step "$symbols/$machine.symbols" 50)"
            fuse_last_picture fuse.png
            assert_same_picture model.png fuse.png
        done
    done
}

test_a_48k_tape_also_runs_on_a_128k() {
    thump run "$probe" --steps 20 --png model.png
    fuse_run zx128 "$images/zx48/probe.tap" "$(fuse_stop_at_step "$symbols/zx48.symbols" 20)"
    fuse_last_picture fuse.png
    assert_same_picture model.png fuse.png
}

test_the_beeper_has_the_models_pitches() {
    thump run "$probe" --steps 55 --wav model.wav
    fuse_run zx48 "$images/zx48/probe.sna" "$(fuse_stop_at_step "$symbols/zx48.symbols" 55)"
    fuse_sound fuse.wav
    assert_same_pitches model.wav fuse.wav
}

has_printed() {
    grep -aqix "$(printf '0x%x' "$1")" printed
}

test_real_keys_press_the_buttons() {
    local buttons pair fuse
    buttons=$(($(fuse_address "$symbols/zx48.symbols" game) + 3))
    start_display
    fuse_command zx48 "$images/zx48/probe.sna" \
        "$(fuse_on "$(fuse_address "$symbols/zx48.symbols" loop_step)" \
            "print [$buttons] + 256 * [$((buttons + 1))]")" --no-sound
    HOME=$PWD start_background stdbuf -oL "${fuse[@]}" >>printed 2>fuse.log
    wait_until 30 has_printed 0
    xdotool search --sync --onlyvisible --name Fuse mousemove --window %1 50 50
    for pair in o=1 p=2 q=4 a=8 space=16 m=32 Return=64 1=128 5=2048 6=1 7=2 0=16; do
        : >printed
        xdotool keydown "${pair%=*}"
        wait_until 30 has_printed "${pair#*=}"
        xdotool keyup "${pair%=*}"
    done
}

test_libspectrum_reads_every_image() {
    local image check=$THUMP_BUILD/tests/check-spectrum-file
    shopt -s nullglob
    for image in "$images"/zx*/*.tap "$THUMP_BUILD"/images/zx*/*.tap; do
        assert_equal "$("$check" "$image")" "header data header data header data "
    done
    for image in "$images"/zx48/*.sna "$THUMP_BUILD"/images/zx48/*.sna; do
        assert_equal "$("$check" "$image")" "Spectrum 48K at 8000"
    done
    for image in "$images"/zx128/*.z80 "$THUMP_BUILD"/images/zx128/*.z80; do
        assert_equal "$("$check" "$image")" "Spectrum 128K at 8000"
    done
}

run_tests
