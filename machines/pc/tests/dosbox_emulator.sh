#!/usr/bin/env bash
# The shipped .COM files in DOSBox, with real key presses. Times come from DOSBox's own recording of
# the sound, which follows the emulated clock however busy this computer is.
# shellcheck source=tests/lib.sh
source "$THUMP_ROOT/tests/lib.sh"

# start_dosbox MACHINE IMAGE [SETTING...]: runs it between two reports of the machine's state, and
# records the sound. DOSBox's plain VGA would lose a bit of red and blue.
start_dosbox() {
    local card=cga cycles=300
    [[ $1 == cga ]] || card=svga_s3 cycles=1500
    cp "$2" GAME.COM
    as86 -0 -o state.o - <"$THUMP_ROOT/machines/pc/tests/machine_state.s"
    ld86 -0 -d -T0x100 -o STATE.COM state.o
    printf '%s\n' '[sdl]' output=surface usescancodes=false '[render]' scaler=none \
        '[dosbox]' "machine=$card" captures=. '[cpu]' core=normal "cycles=fixed $cycles" \
        '[mixer]' nosound=true rate=48000 '[speaker]' pcrate=48000 '[midi]' mididevice=none \
        "${@:3}" '[autoexec]' 'mount c .' c: 'echo >READY' pause \
        'STATE >BEFORE' GAME 'STATE >AFTER' exit >dosbox.conf
    start_display
    SDL_VIDEO_WINDOW_POS=0,0 SDL_AUDIODRIVER=dummy start_background dosbox -conf dosbox.conf >log 2>&1
    dosbox=$!
    wait_until 60 test -e READY
    xdotool mousemove 100 100 key ctrl+F6
    started=$SECONDS
    wait_until 60 press_until_exists a BEFORE
}

press_until_exists() {
    test -e "$2" || ! xdotool key "$1"
}

has_ended() {
    ! kill -0 "$dosbox" 2>/dev/null
}

# The clock has gone on by at least SECONDS, and by no more than the time that really passed.
leave_with_escape() {
    local before after
    xdotool key Escape
    wait_until 60 has_ended
    cmp -n 15 BEFORE AFTER
    before=$(od -An -j15 -tu4 BEFORE) after=$(od -An -j15 -tu4 AFTER)
    ((after - before >= 18 * $1 && after - before <= 19 * (SECONDS - started + 1))) ||
        die "the BIOS counted $((after - before)) ticks"
    mv ./*_000.wav dosbox.wav
}

# Of the six bits a channel that the card has.
fingerprints() {
    convert "$@" -depth 8 -evaluate And $((0xFCFC)) -format '%#\n' info:
}

# expect "GAME OPTIONS" "STEPS": the pictures that is_showing waits for.
expect() {
    local step
    rm -f model-*.png
    for step in $2; do
        # shellcheck disable=SC2086
        thump run $1 --steps "$step" --png "model-$step.png"
    done
    fingerprints model-*.png >expected
}

is_showing() {
    local size
    size=$(xdotool search --name DOSBox getwindowgeometry | awk '/Geometry/ { print $2 }')
    import -window root -crop "$size+0+0" screen.ppm
    grep -qx "$(fingerprints screen.ppm -sample '320x200!')" expected
}

# hold MACHINE BUTTONS KEY...
hold() {
    echo "61 $2" >input
    expect "probe --machine $1 --input input" 70
    xdotool keydown "${@:3}"
    wait_until 60 is_showing
    xdotool keyup "${@:3}"
}

check_probe() {
    make_probe "$1"
    start_dosbox "$1" "probe/build/images/$1/PROBE.COM"
    expect "probe --machine $1" 70
    wait_until 60 is_showing
    hold "$1" left+up+fire+one+three Left Up space 1 3
    hold "$1" right+down+alt+two+four Right Down x 2 4
    hold "$1" fire Control_L
    hold "$1" alt Alt_L
    hold "$1" fire+left z Left
    hold "$1" alt+up Shift_R Up
    hold "$1" start Return
    leave_with_escape 2
    # The first notes of the scale.
    thump run probe --machine "$1" --steps 56 --wav model.wav
    paste <("$THUMP_BUILD/tests/pitches" model.wav 20) <("$THUMP_BUILD/tests/pitches" dosbox.wav 20) |
        awk 'NR <= 5 { print; good += $2 / $5 < 1.01 && $5 / $2 < 1.01 } END { exit good != 5 }'
    # Only the noise goes above the scale.
    "$THUMP_BUILD/tests/pitches" dosbox.wav 1 | awk '$2 > 600 { high++ } END { exit high < 5 }'
}

test_probe_on_vga() {
    check_probe vga
}

test_probe_on_cga() {
    check_probe cga
}

test_joystick_and_keys_together() {
    # J, K and L work DOSBox's joystick.
    printf '%s\n' 'key_a "key 97"' 'key_up "key 273"' 'jaxis_0_0- "key 106"' 'jaxis_0_1+ "key 107"' \
        'jbutton_0_0 "key 108"' >keys.map
    make_probe cga
    start_dosbox cga probe/build/images/cga/PROBE.COM '[joystick]' joysticktype=2axis '[sdl]' \
        mapperfile=keys.map
    expect "probe --machine cga" 70
    wait_until 60 is_showing
    hold cga left+up+fire j Up l
    hold cga down k
}

# The bites in a recording: "SECONDS HZ CYCLES".
bites() {
    "$THUMP_BUILD/tests/pitches" "$1" 5 | awk '$2 > 300 && $2 < 360'
}

has_recorded() {
    (($(stat -c %s ./*_000.wav) > $1))
}

sweep_until_recorded() {
    xdotool keydown Left Down sleep 0.3 keyup Left Down keydown Right Up sleep 0.3 keyup Right Up
    has_recorded "$1"
}

check_suckshoot() {
    start_dosbox "$1" "$THUMP_BUILD/images/$1/SUCKSHOO.COM"
    expect "suckshoot --machine $1" "$(seq 1 4 16)"
    wait_until 60 is_showing
    expect "suckshoot --machine $1 --start" "$(seq 12 48 760) $(seq 44 48 760)"
    # The shortest of taps.
    xdotool key --delay 0 Return
    wait_until 60 is_showing
}

test_suckshoot_on_vga() {
    check_suckshoot vga
    leave_with_escape 0
}

# A bat bites every 192 steps, and is at its largest for the last 64. Bites are timed by their
# ends, because DOSBox starts its first tone late.
test_suckshoot_on_cga_holds_30_steps_a_second_at_300_cycles() {
    local second=$((4 * 48000)) pitch
    check_suckshoot cga
    wait_until 200 sweep_until_recorded $(($(stat -c %s ./*_000.wav) + 14 * second))
    leave_with_escape 13
    thump run suckshoot --machine cga --start --steps 200 --wav model.wav
    pitch=$(bites model.wav | awk '{ print $2 }')
    bites dosbox.wav | awk -v pitch="$pitch" '
        { print; bad += $2 / pitch > 1.01 || pitch / $2 > 1.01 }
        { end = $1 + $3 / $2; rate = 192 / (end - last); last = end }
        END { print rate, "steps a second; the model bites at", pitch
              exit bad || NR < 2 || rate < 29.9 || rate > 30.1 }'
}

test_the_vga_image_refuses_a_cga() {
    cp "$THUMP_BUILD/images/vga/SUCKSHOO.COM" .
    printf '%s\n' '[dosbox]' machine=cga '[autoexec]' 'mount c .' c: 'SUCKSHOO >SAID' exit >dosbox.conf
    SDL_VIDEODRIVER=dummy SDL_AUDIODRIVER=dummy timeout -s KILL 60 dosbox -conf dosbox.conf >log 2>&1
    assert_contains "$(<SAID)" "This game needs a VGA card."
}

run_tests
