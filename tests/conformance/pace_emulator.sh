#!/usr/bin/env bash
# What verify says of a game's speed, on every machine with a stage.
# shellcheck source=tests/lib.sh
source "$THUMP_ROOT/tests/lib.sh"

cp -r "$THUMP_ROOT/tests/games/burden" . && make -s -C burden all images >/dev/null || exit 1
burden=$PWD/burden
read -ra machines <burden/build/game/machines

# burden MACHINE OPTION...: leaves what verify prints in `report`.
burden() {
    echo "$*"
    thump verify "$burden" --machine "$@" >report 2>&1
}

# Sets `scale` and `load` so that a step takes about as long as it should, with `load` below 40.
measure() {
    local budget worst
    burden "$1" --steps 20 --set once=255 --set scale=20
    read -r budget worst < <(awk '/overran/ { budget = $8 } END { print budget, $(NF - 1) }' report)
    scale=$((255 * 20 * budget / worst / 40 + 1))
    load=$((255 * 20 * budget / worst / scale))
}

test_a_slow_game_fails_with_its_speed_and_its_own_function_and_one_long_step_passes() {
    local machine scale load
    random_replay 1 75 left right fire start >input
    for machine in "${machines[@]}"; do
        measure "$machine"
        ! burden "$machine" --input input --set scale="$scale" --set load=$((2 * load)) || die "it passed"
        assert_contains "$(<report)" "75 steps agree"
        grep -qE 'too slow: .* at 1[1-4]\.. a second, which is ..% of 25; the time goes to drudge \(rules.c:[0-9]+\) [789].%' report ||
            die "$(<report)"
        burden "$machine" --input input --set scale="$scale" --set load=$((load / 3)) --set once=255 ||
            die "$(<report)"
    done
}

run_tests
