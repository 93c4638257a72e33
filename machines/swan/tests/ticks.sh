# shellcheck shell=bash
# buttons_by_tick REPLAY STEPS [RATE]: a word of buttons for each tick of the display, until the
# last step can be seen. The hardware shows sprites two ticks after the one that began their step.
buttons_by_tick() {
    awk -v steps="$2" -v rate="${3-30}" '
        BEGIN {
            count = split("left right up down fire alt start one two three four", names)
            for (i = 1; i <= count; i++) bit[names[i]] = 2 ^ (i - 1)
        }
        $1 ~ /^[0-9]+$/ {
            held[$1] = 0
            for (i = split($2, names, "+"); i; i--) held[$1] += bit[names[i]]
        }
        END {
            for (tick = 0; (step = int(tick * rate * 53 / 4000) + 1) <= steps; tick++) {
                if (step in held) buttons = held[step]
                print buttons + 0
            }
            print buttons + 0 "\n" buttons + 0
        }' "$1"
}
