#!/usr/bin/env bash
# The sound library against libgme, and as a game calls it.
# SEEDS="4 5" tries other music.
# shellcheck source=bench/lib.sh
source "$(dirname "$0")/lib.sh"
PATH=$THUMP_BUILD/bench:$PATH

# against_libgme WORKLOAD SEED SECONDS GOAL OUR_COMMAND
against_libgme() {
    chips_files ay "$1" "$2" >song.ay
    measure "$5" "chips_libgme song.ay $3"
    row_ratio "$1, seed $2, $3 s" "${cpu[0]}" "${cpu[1]}" "$4"
}

# convert WORKLOAD SEED SECONDS GOAL
convert() {
    chips_files vgm "$1" "$2" >song.vgm
    against_libgme "$@" "thump song convert song.vgm --to raw -o - --seconds $3"
}

# by_frames WORKLOAD MODE SECONDS
by_frames() {
    measure "chips_play $1 1 $3 $2"
    row_rate "$1, $2" $((50 * $3)) "${cpu[0]}" frames
}

heading "AY from VGM, and the beeper" libgme
for seed in ${SEEDS:-1 2 3}; do
    convert tune "$seed" 5400 4
    convert drums "$seed" 2400 3.2
    convert worst "$seed" 300 10
    convert buzz "$seed" 3600 2
    against_libgme beeper "$seed" 1200 2 "chips_play beeper $seed 1200 mono"
done

heading "A 50 Hz frame at a time"
by_frames tune mono 5000
by_frames tune stereo 2000
by_frames tune skip 50000
by_frames beeper mono 10000
by_frames beeper skip 200000
