#!/bin/bash
# SuckShoot's demo on the WonderSwan's model, beside Beetle WonderSwan playing it on the cartridge.
# shellcheck source=bench/lib.sh
source "$(dirname "$0")/lib.sh"
# shellcheck source=machines/swan/tests/ticks.sh
source "$THUMP_ROOT/machines/swan/tests/ticks.sh"

steps=4500
quiet_steps=2000000
buttons_by_tick "$THUMP_ROOT/games/suckshoot/demo.replay" $steps >ticks
awk -v steps=$quiet_steps 'BEGIN {
    for (step = 1; step < steps; step += 40) print step, "fire+left+up\n" step + 20, "right+down"
}' >input

heading "WonderSwan, $((steps / 30)) s of SuckShoot" Beetle
for machine in ws wsc; do
    RUNS=3 measure "$THUMP_BUILD/bench/frames suckshoot $machine $steps" \
        "$THUMP_BUILD/tests/beetle $THUMP_BUILD/images/$machine/suckshoot.$machine <ticks" \
        "thump run suckshoot --machine $machine --input input --steps $quiet_steps"
    row_ratio "$machine, pixels and sound" "${cpu[0]}" "${cpu[1]}" 5
    row_rate "$machine, nothing captured" $quiet_steps "${cpu[2]}" steps 1000000
done
