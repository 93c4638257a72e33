#!/usr/bin/env bash
# The rules of docs/architecture.md.
# shellcheck source=tests/lib.sh
source "$THUMP_ROOT/tests/lib.sh"

# sources PATH...: their C files, less tests.
sources() {
    find "$@" \( -name tests -o -name build \) -prune -o -name '*.[ch]' -print
}

# What is compiled for a real machine, or could be.
freestanding() {
    sources base music stage games template examples | grep -v '/about\.c$'
    sources machines | grep -vE '/(model|pack|verify|vectrex|song_tape)/'
}

# includes FILE...: "FILE INCLUDED" for each include of a path from the root.
includes() {
    grep -HoP '^#include "\K[^"]+/[^"]+' "$@" | tr : ' '
}

assert_none() {
    [[ -z $1 ]] || die "$1"
}

test_each_folder_includes_only_what_the_table_allows() {
    local folder allowed rows=0
    cd "$THUMP_ROOT"
    grep -P '^\| \x60[a-z]+\x60 \|' docs/architecture.md | while IFS='|' read -r _ folder _ allowed _; do
        folder=${folder//[ \`]/}
        sources "$folder" | mapfile -t files
        assert_none "$(includes "${files[@]}" | awk -v allowed="\`$folder\` $allowed" \
            '{ split($2, path, "/") } !index(allowed, "`" path[1] "`")')"
        rows=$((rows + 1))
    done
    ((rows > 10))
}

test_no_machine_includes_another() {
    cd "$THUMP_ROOT"
    sources machines | mapfile -t files
    assert_none "$(includes "${files[@]}" |
        awk -F'[ /]' '{ for (i = 3; i < NF; i++) if ($i == "machines" && $(i + 1) != $2) print }')"
}

test_freestanding_code_includes_nothing_of_the_hosts() {
    cd "$THUMP_ROOT"
    freestanding | mapfile -t files
    assert_none "$(grep -nE '^#include <' "${files[@]}")"
    assert_none "$(includes "${files[@]}" |
        grep -vE ' (base|music|stage|games|machines)/' || true)"
    assert_none "$(includes "${files[@]}" | grep -E ' .*/(model|pack|verify)/' || true)"
}

test_freestanding_code_has_no_conditionals_but_include_guards() {
    cd "$THUMP_ROOT"
    freestanding | grep -v base/types.h | mapfile -t files
    assert_none "$(grep -nE '^\s*#\s*(if|el)' "${files[@]}" | grep -vE '\.h:[0-9]+:#ifndef \w+_H$')"
}

test_rules_include_only_base() {
    cd "$THUMP_ROOT"
    assert_none "$(includes games/*/rules.[ch] template/rules.[ch] | grep -v ' base/')"
}

test_the_kit_names_no_game() {
    cd "$THUMP_ROOT"
    assert_none "$(sources base music stage machines chips support runtime capture song pack verify \
        frontends cli | xargs grep -nE "$(thump list | cut -d ' ' -f 1 | paste -sd '|')" mk/*.mk)"
}

run_tests
