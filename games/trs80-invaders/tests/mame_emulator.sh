#!/usr/bin/env bash
# The /CMD in MAME, as a Model I and as a Model III, played through the keyboard.
# shellcheck source=tests/lib.sh
source "$THUMP_ROOT/tests/lib.sh"
# shellcheck source=machines/trs80/tests/mame.sh
source "$THUMP_ROOT/machines/trs80/tests/mame.sh"

image=$THUMP_BUILD/images/trs80/trs80-invaders.cmd
stem=$THUMP_BUILD/games/trs80-invaders/trs80

assert_plays() {
    local model
    for model in "${MAME_MODELS[@]}"; do
        assert_near "$(mame_play "$model" "$image" "$stem.symbols" keys "$1")" 15 0.5
        assert_models_screen "$stem" keys "$1"
    done
}

test_the_demo_plays_at_15_turns_a_second() {
    grep '^[0-9]' "$THUMP_ROOT/games/trs80-invaders/demo.replay" >keys
    assert_plays 1350
}

test_a_key_chooses_the_lesson() {
    printf '5 lesson\n6 fire+left\n20 fire\n' >keys
    assert_plays 300
}

run_tests
