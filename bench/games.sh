#!/bin/bash
# Every game on every machine, through run and verify, and Space Battle beside Fuse.
# shellcheck source=bench/lib.sh
source "$(dirname "$0")/lib.sh"
# shellcheck source=tests/lib.sh
source "$THUMP_ROOT/tests/lib.sh"
# shellcheck source=machines/zx/tests/fuse.sh
source "$THUMP_ROOT/machines/zx/tests/fuse.sh"

player=$THUMP_BUILD/bench/frames
RUNS=${RUNS:-3}
thump list >pairs
random_replay "$RANDOM" 1000000 left right up down fire alt start >input

heading "thump run, random input, nothing captured"
while read -r game machine; do
    measure "thump run $game --machine $machine --input input"
    row_rate "$game $machine" 1000000 "${cpu[0]}" steps 1000000
done <pairs

heading "The demo, with pixels and sound"
while read -r game machine; do
    measure "$player $game $machine 10000 >seconds"
    times=$(per "$(<seconds)" "${cpu[0]}")
    goal=$([[ $machine != midway ]] || echo 500)
    row "$game $machine" "$(milliseconds "${cpu[0]}")" "" "$(printf '%.0f times real time' "$times")" \
        "${goal:+$goal times}" "$(verdict "$times" "$goal")"
done <pairs

heading "Rewinding the demo, with pixels"
while read -r game machine; do
    measure "$player $game $machine 3000 rewind"
    row_rate "$game $machine" 3000 "${cpu[0]}" frames
done <pairs

heading "thump verify, random input"
while read -r game machine; do
    [[ -e $THUMP_BUILD/games/$game/$machine.image ]] || continue
    measure "thump verify $game --machine $machine --input input --steps 3000"
    row_rate "$game $machine" 3000 "${cpu[0]}" steps
done <pairs

heading "Captures of Space Battle's demo"
for capture in png gif wav trace record; do
    for steps in 50 9000; do
        measure "thump run space-battle --demo --steps $steps --$capture out"
        row_time "--$capture, $steps steps" "${cpu[0]}"
    done
done

heading "Start-up"
measure "thump list" "thump --help" "thump run suckshoot --steps 1" "thump verify suckshoot --steps 1"
commands=(list --help "run, one step" "verify, one step")
for i in "${!commands[@]}"; do
    row_time "${commands[i]}" "${wall[i]}"
done

# Fuse stays on the still menu, which is its easiest case; its debugger ends the run.
heading "Space Battle, pixels for 20,000 frames" Fuse
fuse_command zx48 "$THUMP_BUILD/images/zx48/space-battle.tap" "$(fuse_at_frame 20000 'exit 0')" \
    --no-auto-load --no-sound --speed 1000000
measure "$player space-battle zx48 20000 silent" \
    "HOME=\$PWD SDL_VIDEODRIVER=dummy SDL_AUDIODRIVER=dummy ${fuse[*]@Q}"
row_ratio zx48 "${cpu[0]}" "${cpu[1]}" 10
