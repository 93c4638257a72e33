#!/usr/bin/env bash
# shellcheck source=tests/lib.sh
source "$THUMP_ROOT/tests/lib.sh"

verify_at_length() {
    [[ ! -e $THUMP_BUILD/games/$1/$2.image ]] || thump verify "$1" --machine "$2" --input input
}

test_every_image_agrees_for_100000_steps() {
    random_replay "${SEED-1}" 100000 left right up down fire alt start >input
    for_each_pair verify_at_length
}

run_tests
