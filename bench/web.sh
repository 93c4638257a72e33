#!/usr/bin/env bash
# The pages: their size, building and opening, and the speed of their WebAssembly in Node.js, whose
# engine is Chromium's. Starting node is timed too, and taken off.
# shellcheck source=bench/lib.sh
source "$(dirname "$0")/lib.sh"
PATH=$THUMP_BUILD/bench:$THUMP_ROOT/bench:$PATH

# ay_against_native WORKLOAD SECONDS
ay_against_native() {
    local wasm="run_wasi '$THUMP_BUILD/bench/chips_play.wasm' $1 1"
    measure "$wasm $2 mono" "$wasm 0 mono" "chips_play $1 1 $2 mono"
    row_ratio "$1, $2 s" "$(calculate "${cpu[0]} - ${cpu[1]}")" "${cpu[2]}" 0.5
}

# row_size LABEL PAGE
row_size() {
    local bytes
    bytes=$(wc -c <"$2")
    row "$1" "$((bytes / 1000)) KB" "" "$(grep -o '<option value' "$2" | wc -l) machines" "150 KB" \
        "$(verdict 150000 "$bytes")"
}

# game_speed GAME MACHINE
game_speed() {
    local run="node '$THUMP_ROOT/bench/web_steps.js' '$THUMP_BUILD/wasm/$1/$2.wasm'" steps=10000
    RUNS=3 measure "$run $steps" "$run 0"
    row_rate "$1 on $2" "$steps" "$(calculate "${cpu[0]} - ${cpu[1]}")" steps
}

heading "The AY in WebAssembly" native
ay_against_native tune 10000
ay_against_native drums 5000
ay_against_native worst 1000
ay_against_native buzz 5000

heading "WebAssembly, with pixels and sound"
while read -r game machine; do
    game_speed "$game" "$machine"
done < <(thump list)

heading "Pages"
for game in $(thump list | cut -d ' ' -f 1 | uniq); do
    row_size "$game" "$THUMP_BUILD/web/$game.html"
    first_frame=$(node "$THUMP_ROOT/bench/web_open.js" "$THUMP_BUILD/web/$game.html" | median)
    row_time "  first frame in Chromium" "$first_frame"
done

heading "A new game's page"
thump new game >/dev/null
make -s -C game
RUNS=1 measure "make -C game web"
row_time "make web" "${wall[0]}"
measure "touch game/rules.c && make -C game web"
row_time "make web after an edit" "${wall[0]}"
row_size "its size" game/build/web/game.html
