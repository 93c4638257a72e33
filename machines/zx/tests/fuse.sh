# shellcheck shell=bash
# Running Spectrum images in Fuse, with the free OpenSE ROM. Build up a script for its debugger with
# the fuse_at_* functions, which print their part, and pass it to fuse_run.

# fuse_address SYMBOLS NAME
fuse_address() {
    printf 0x && symbol_address "$@"
}

# fuse_on BREAKPOINT COMMAND...: runs the commands each time, and goes on.
fuse_on() {
    printf '%s\n' "breakpoint $1" 'commands @' "${@:2}" continue end
}

# fuse_at_frame FRAME COMMAND...
fuse_at_frame() {
    fuse_on "time 0 if spectrum:frames == $1" "${@:2}"
}

# fuse_at_step SYMBOLS STEPS COMMAND...: once that many steps of the game are done.
fuse_at_step() {
    fuse_on "$(fuse_address "$1" loop_step) if \$steps == $2" "${@:3}"
}

# fuse_stop_at_step SYMBOLS STEPS: holds the picture for a few frames, and exits.
# It must come last in the script, since it also counts the steps.
fuse_stop_at_step() {
    local address halts=()
    for ((address = 0xFFF0; address < 0xFFFF; address++)); do
        halts+=("set $address 0x76")
    done
    fuse_at_step "$1" "$2" "${halts[@]}" 'set z80:pc 0xFFF0'
    fuse_on 0xFFFF 'exit 0'
    # shellcheck disable=SC2016
    fuse_on "$(fuse_address "$1" loop_step)" 'set $steps $steps + 1'
}

# fuse_set_boot SYMBOLS OFFSET VALUE...: fills `boot`; the settings begin at 4, and start is at 12.
fuse_set_boot() {
    local symbols=$1 offset=$2 value commands=()
    for value in "${@:3}"; do
        commands+=("set $(($(fuse_address "$symbols" boot) + offset++)) $value")
    done
    fuse_on "$(fuse_address "$symbols" loop_start)" "${commands[@]}"
}

# OpenSE cannot load by itself, so LOAD "" is typed by leaving keys where its interrupt would.
fuse_type_load() {
    local frame=100 key
    for key in 239 34 34 13; do
        fuse_at_frame $((frame += 5)) "set 23560 $key" 'set 23611 [23611] | 32'
    done
}

# fuse_command zx48|zx128 IMAGE SCRIPT [OPTION...] sets the array `fuse`.
fuse_command() {
    local roms=/usr/share/spectrum-roms script=$3
    fuse=(fuse-sdl --no-autosave-settings --no-confirm-actions --no-statusbar --kempston
        --sound-freq 48000 --speaker-type Unfiltered --no-loading-sound --rom-48 "$roms/opense.rom")
    if [[ $1 == zx128 ]]; then
        fuse+=(--machine 128 --rom-128-0 "$roms/opense-stub.rom" --rom-128-1 "$roms/opense.rom")
    else
        fuse+=(--machine 48)
    fi
    [[ $2 != *.tap ]] || script=$(fuse_type_load)$'\n'$script
    script=$(awk 'BEGIN { print "set $steps 0" } /^breakpoint/ { n++ } NF { sub(/@$/, n); print }' <<<"$script")
    fuse+=(--debugger-command "$script" "${@:4}" "$2")
}

# fuse_run zx48|zx128 IMAGE SCRIPT [OPTION...]: with no display, as fast as it can, until the script
# exits. It prints what the script prints, and leaves movie.fmf. The sound's driver sets the pace:
# with --no-sound and a high --speed, Fuse's count of frames has leapt on a busy computer.
fuse_run() {
    fuse_command "$@" --no-auto-load --movie-start movie.fmf
    HOME=$PWD SDL_VIDEODRIVER=dummy SDL_AUDIODRIVER=disk SDL_DISKAUDIOFILE=/dev/null \
        SDL_DISKAUDIODELAY=0 timeout -s KILL 60 "${fuse[@]}" >fuse.out 2>fuse.log ||
        die "Fuse did not finish: $(<fuse.log)"
    grep -a '^0x' fuse.out || true
}

# fuse_last_picture PNG: the movie's last frame, without its border, in the model's colours.
fuse_last_picture() {
    local frames
    mkdir -p frames
    fmfconv -q -y -f 10 movie.fmf frames/frame.ppm
    frames=(frames/*)
    convert "${frames[-1]}" -crop 256x192+32+24 +repage \
        -fx 'u < 0.3 ? 0 : u < 0.95 ? 215 / 255 : 1' "$1"
    rm -r frames
}

# fuse_sound WAV
fuse_sound() {
    fmfconv -q -y movie.fmf --sound-only -s "$1"
}
