#!/usr/bin/env bash
# A short pass of random statements. For a long one, run try-random-c with more seeds.
# shellcheck source=tests/lib.sh
source "$THUMP_ROOT/tests/lib.sh"

test_random_statements_are_right_on_the_desktop_and_in_every_image() {
    BATCH=100 "$THUMP_ROOT/host/lower/tests/try-random-c" "$THUMP_BUILD" game 1 3
}

test_short_statements_are_right_on_the_desktop_and_in_every_image() {
    SHORT=1 BATCH=100 "$THUMP_ROOT/host/lower/tests/try-random-c" "$THUMP_BUILD" game 1 1
}

run_tests
