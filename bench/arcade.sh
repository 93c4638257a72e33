#!/bin/bash
# The arcade game against the clock. It plays at 59.54 steps a second.
# shellcheck source=bench/lib.sh
source "$(dirname "$0")/lib.sh"

frames="$THUMP_BUILD/libexec/arcade-invaders-frames $THUMP_ROOT/games/arcade-invaders/demo.replay"
steps=30000

# row_real_time LABEL SECONDS
row_real_time() {
    local times
    times=$(per "$steps / 59.54" "$2")
    row "$1" "$(milliseconds "$2")" "" "$(printf '%.0f times real time' "$times")" "500 times" \
        "$(verdict "$times" 500)"
}

heading "Arcade game"
measure "$frames $steps" "$frames $steps busy" "thump run arcade-invaders --steps 1000000"
row_real_time "pixels and sound, the demo" "${cpu[0]}"
row_real_time "the same, and all seven circuits" "${cpu[1]}"
row_rate "nothing captured" 1000000 "${cpu[2]}" steps 1000000
