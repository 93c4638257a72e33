# shellcheck shell=bash
# Sourced by benchmarks. They then run in an empty folder, with `thump` on the PATH, $THUMP_ROOT as
# the source tree and $THUMP_BUILD as the build folder. For example:
#
#     heading "Songs" libgme
#     measure "thump song convert a.vgm --to raw -o -" "peer a.ay"
#     row_ratio "tune" "${cpu[0]}" "${cpu[1]}" 4
#     measure "thump run space-battle --steps 1000000"
#     row_rate "zx48" 1000000 "${cpu[0]}" steps 1000000
#
# A missed goal is marked in its row. Only a command that fails makes the benchmark fail.
set -euo pipefail
export LC_ALL=C

THUMP_ROOT=$(realpath "$(dirname "${BASH_SOURCE[0]}")/..")
THUMP_BUILD=$(realpath "${THUMP_BUILD:-$THUMP_ROOT/build}")
export THUMP_ROOT THUMP_BUILD PATH="$THUMP_BUILD/bin:$PATH"
unset MAKEFLAGS MAKELEVEL MFLAGS

bench_folder=$THUMP_BUILD/scratch/bench-$(basename "$0" .sh)
rm -rf "$bench_folder"
mkdir -p "$bench_folder"
cd "$bench_folder"
export XDG_CONFIG_HOME=$PWD/.config XDG_DATA_HOME=$PWD/.data XDG_STATE_HOME=$PWD/.state

# calculate EXPRESSION: prints its value, in awk's floating point.
calculate() {
    awk "BEGIN { printf \"%.9g\\n\", ($1) }"
}

# time_once COMMAND: prints the CPU (user and system) and wall seconds of one shell command line.
time_once() {
    local TIMEFORMAT='%3U %3S %3R' user system elapsed
    if ! { time { (eval "$1") >/dev/null 2>.errors; }; } 2>.time; then
        echo "failed: $1" >&2
        cat .errors >&2
        return 1
    fi
    read -r user system elapsed <.time
    echo "$(calculate "$user + $system") $elapsed"
}

median() {
    sort -g | awk '{ value[NR] = $1 } END { print value[int((NR + 1) / 2)] }'
}

# measure COMMAND...: runs the command lines in turn, $RUNS times (5 by default), with their output
# thrown away. Sets cpu[i] and wall[i] to the median seconds of command i, counted from 0. Times
# come in milliseconds, so give each command a tenth of a second of work or more.
# shellcheck disable=SC2034
measure() {
    local commands=("$@") run i
    cpu=() wall=()
    rm -f .times-*
    for ((run = 0; run < ${RUNS:-5}; run++)); do
        for i in "${!commands[@]}"; do
            time_once "${commands[i]}" >>".times-$i"
        done
    done
    for i in "${!commands[@]}"; do
        cpu[i]=$(cut -d ' ' -f 1 ".times-$i" | median)
        wall[i]=$(cut -d ' ' -f 2 ".times-$i" | median)
    done
}

# row LABEL OURS PEER RESULT GOAL [VERDICT]: one aligned line of text.
row() {
    printf '%-40s %12s %12s %22s %14s  %s\n' "$1" "$2" "$3" "$4" "$5" "${6-}" | sed 's/ *$//'
}

# heading TITLE [PEER]
heading() {
    echo
    row "$1" thump "${2-}" result goal
}

milliseconds() {
    printf '%.1f ms' "$(calculate "$1 * 1000")"
}

# verdict LARGER SMALLER: whether the first reaches the second. Prints nothing if either is empty.
verdict() {
    [[ -n $1 && -n $2 ]] || return 0
    if (($(calculate "$1 >= $2"))); then echo met; else echo MISSED; fi
}

# per AMOUNT SECONDS: their quotient. A time too short to measure counts as a millisecond.
per() {
    calculate "$1 / ($2 > 0 ? $2 : 0.001)"
}

# row_ratio LABEL OUR_SECONDS PEER_SECONDS [GOAL]: how many times as fast as the peer we are.
row_ratio() {
    local ratio
    ratio=$(per "$3" "$2")
    row "$1" "$(milliseconds "$2")" "$(milliseconds "$3")" "$(printf '%.2f times' "$ratio")" \
        "${4:+$4 times}" "$(verdict "$ratio" "${4-}")"
}

# row_rate LABEL AMOUNT SECONDS UNIT [GOAL]: so many units a second.
row_rate() {
    local rate
    rate=$(per "$2" "$3")
    row "$1" "$(milliseconds "$3")" "" "$(printf '%.0f %s/s' "$rate" "$4")" "${5-}" \
        "$(verdict "$rate" "${5-}")"
}

# row_time LABEL SECONDS [LONGEST_SECONDS]
row_time() {
    row "$1" "$(milliseconds "$2")" "" "" "${3:+$(milliseconds "$3")}" "$(verdict "${3-}" "$2")"
}
