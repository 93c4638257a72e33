#!/bin/bash
# What the stage costs on each real machine, as the table in docs/stage.md.
# shellcheck source=bench/lib.sh
source "$(dirname "$0")/lib.sh"

cp -r "$THUMP_ROOT/bench/stage-costs" game
make -s -C game all images >/dev/null

# mean_work MACHINE JOB: prints it, and its units.
mean_work() {
    thump verify game --machine "$1" --set job="$2" --steps 256 |
        awk 'END { sub(/,/, "", $8); print $8, $11 }'
}

printf '\n%s\n%s\n' \
    '| Machine | Unit | Empty step | Song | Character | Tile | Still sprite | Moving 8x8 | Moving 16x16 |' \
    '|---|---|---|---|---|---|---|---|---|'
for machine in $(<game/build/game/machines); do
    read -r empty units < <(mean_work "$machine" nothing)
    printf '| \x60%s\x60 | %s | %s |' "$machine" "$units" "$empty"
    for job in song:1 text:12 tile:12 still:12 small:12 large:12; do
        read -r work _ < <(mean_work "$machine" "${job%:*}")
        printf ' %s |' $(((work - empty) / ${job#*:}))
    done
    echo
done
