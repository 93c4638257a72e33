#!/usr/bin/env bash
# shellcheck source=tests/lib.sh
source "$THUMP_ROOT/tests/lib.sh"

run_sanitized() {
    "$THUMP_BUILD/sanitized/bin/thump" run "$1" --machine "$2" --input input
    "$THUMP_BUILD/sanitized/bin/thump" run "$1" --machine "$2" --input input --steps 20000 \
        --wav /dev/null --gif /dev/null
}

test_every_module_survives_ten_million_steps() {
    random_replay "${SEED-1}" 10000000 left right up down fire alt start >input
    for_each_pair run_sanitized
}

run_tests
