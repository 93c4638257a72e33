#!/usr/bin/env bash
# The arcade game as the command line shows it.
# shellcheck source=tests/lib.sh
source "$THUMP_ROOT/tests/lib.sh"

test_the_first_four_tones() {
    thump run arcade-invaders --start --steps 220 --trace trace.csv
    assert_equal "$(awk -F, 'NR > 1 && $7 { printf "%s:%s ", $1, $7 }' trace.csv)" \
        "64:fleet2 116:fleet3 168:fleet4 220:fleet1 "
}

test_the_demo_clears_three_waves_and_hears_every_delay() {
    thump run arcade-invaders --demo --trace trace.csv
    assert_equal "$(tail -n 1 trace.csv | cut -d, -f5)" 4
    assert_equal "$(awk -F, '$7 ~ /fleet/ { if ($5 == wave) print $1 - last; last = $1; wave = $5 }' \
        trace.csv | sort -nu | xargs)" "5 7 9 11 12 13 14 16 19 21 24 28 34 39 46 52"
}

test_an_idle_player_loses() {
    thump run arcade-invaders --start --set ships=5 --steps 11000 --trace trace.csv
    assert_equal "$(sed -n 2p trace.csv | cut -d, -f2,4)" play,5
    assert_equal "$(tail -n 1 trace.csv | cut -d, -f2,4)" over,0
}

test_the_board_mix_has_the_level_of_the_board() {
    thump run arcade-invaders --start --set mix=board --steps 100 --wav board.wav
    local peak
    peak=$(tail -c 80000 board.wav | od -An -v -td2 -w2 | sort -n | tail -n 1)
    ((peak > 27000 && peak < 28400))
}

test_there_is_no_image_to_verify() {
    assert_refused 1 "midway has a model but no image" thump verify arcade-invaders
}

run_tests
