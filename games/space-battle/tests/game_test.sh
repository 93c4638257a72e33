#!/usr/bin/env bash
# The whole game through the command line, and its tapes under `thump verify`.
# shellcheck source=tests/lib.sh
source "$THUMP_ROOT/tests/lib.sh"

# Only an explosion and a new level may put the real machine more than 4 ticks behind.
assert_tape_keeps_up() {
    local report
    report=$(thump verify space-battle "$@")
    assert_contains "$report" "steps agree"
    sed -n 's/^most ticks behind: //p' <<<"$report" | tr , '\n' |
        awk '$1 != "explosion" && $1 != "pause" && $2 > 4 { late = 1 }
             $1 == "play" { played = 1 }
             END { exit late || !played }' || die "$report"
}

test_the_demo_wins_from_the_menu() {
    thump run space-battle --demo --trace trace.csv
    assert_contains "$(sed -n 2p trace.csv)" "1,menu,0,5,1,20,"
    assert_contains "$(tail -1 trace.csv)" ",won,3000,11,30,0,"
}

test_both_tapes_keep_up_with_the_demo() {
    assert_tape_keeps_up --machine zx48 --demo
    assert_tape_keeps_up --machine zx128 --demo
}

test_both_tapes_keep_up_with_random_input_at_each_difficulty() {
    local machine difficulty
    for difficulty in 1 2 3 4 5; do
        random_replay $difficulty 1500 left right fire start >random.replay
        for machine in zx48 zx128; do
            assert_tape_keeps_up --machine $machine --set difficulty=$difficulty --start \
                --input random.replay
        done
    done
}

test_both_tapes_agree_on_the_menu_keys_and_mute() {
    random_replay 6 2500 left right fire start mute keyboard kempston sinclair1 sinclair2 \
        difficulty >keys.replay
    assert_tape_keeps_up --machine zx48 --input keys.replay
    random_replay 7 2500 left fire start mute sinclair2 difficulty >keys.replay
    assert_tape_keeps_up --machine zx128 --input keys.replay
}

# The letter is on the third part of the defeat's page, which has a part drawn in each step.
test_one_changed_byte_fails_at_the_step_that_shows_it() {
    local offset over
    cp "$THUMP_BUILD/images/zx48/space-battle.tap" changed.tap
    offset=$(grep -abo "The last ship" changed.tap | cut -d: -f1)
    printf t | dd of=changed.tap bs=1 seek="$offset" conv=notrunc status=none
    over=$(thump run space-battle --start --trace - | awk -F, '$2 == "over" && !seen++ { print $1 }')
    assert_refused 1 "the checksum is wrong, so a Spectrum would not load it (every step agrees)" \
        thump verify space-battle --start --steps $((over + 2)) --image changed.tap
    assert_refused 1 "step $((over + 3)): bitmap" thump verify space-battle --start --image changed.tap
}

run_tests
