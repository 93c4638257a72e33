#!/usr/bin/env bash
# The window under Xvfb, with no GPU, beside emulators: the time to the first frame, and the CPU and
# memory used in play. PLAY_SECONDS sets how long they all play, side by side.
# shellcheck source=bench/lib.sh
source "$(dirname "$0")/lib.sh"
# shellcheck source=machines/zx/tests/fuse.sh
source "$THUMP_ROOT/machines/zx/tests/fuse.sh"
# shellcheck source=machines/trs80/tests/mame.sh
source "$THUMP_ROOT/machines/trs80/tests/mame.sh"

export HOME=$PWD SDL_AUDIODRIVER=dummy
unset WAYLAND_DISPLAY
displays=()
trap 'kill "${displays[@]}"' EXIT

# add_display NAME SIZE
add_display() {
    mkdir "$1"
    mkfifo "$1/ready"
    Xvfb -displayfd 3 -screen 0 "$2x24" -fbdir "$1" -nocursor -noreset -nolisten tcp \
        3>"$1/ready" 2>/dev/null &
    displays+=("$!")
    head -n 1 "$1/ready" >"$1/number"
}

# cost NAME SECONDS: runs the command in the array NAME on its own display.
cost() {
    local -n command=$1
    DISPLAY=:$(<"$1/number") "$THUMP_BUILD/bench/window_cost" "$1/Xvfb_screen0" "$2" "${command[@]}" \
        2>"$1/log" || { cat "$1/log" >&2 && false; }
}

demo=$THUMP_BUILD/games/space-battle/demo.replay
mkdir -p large-settings/thump
printf '[thump]\nfull-screen = on\nscaling = true\nscanlines = on\n' >large-settings/thump/settings.ini
mame_make_roms trs80l2
fuse_command zx48 "$THUMP_BUILD/images/zx48/space-battle.sna" "" --graphics-filter 3x
# shellcheck disable=SC2034
{
    battle=(thump play space-battle --input "$demo")
    large=(env XDG_CONFIG_HOME="$PWD/large-settings" "${battle[@]}")
    launcher=(thump)
    dosbox=(dosbox)
    mame=(/usr/games/mame trs80l2 -noreadconfig -rompath roms -window -video soft -skip_gameinfo
        -quickload "$THUMP_BUILD/images/trs80/trs80-invaders.cmd")
}
names=(battle fuse dosbox mame launcher large)
declare -A labels=([battle]="Space Battle, 3 times its size" [fuse]="Fuse, the same game's menu"
    [dosbox]="DOSBox, at its prompt" [mame]="MAME, a TRS-80" [launcher]="The launcher"
    [large]="Space Battle, 3840x2160, scanlines")

players=()
for name in "${names[@]}"; do
    add_display "$name" "$([[ $name == large ]] && echo 3840x2160 || echo 1280x1024)"
    for ((run = 0; run < ${RUNS:-5}; run++)); do
        cost "$name" 0
    done | cut -d ' ' -f 1 | median >"$name/first"
done
for name in "${names[@]}"; do
    cost "$name" "${PLAY_SECONDS:-70}" >"$name/playing" &
    players+=("$!")
done
for player in "${players[@]}"; do
    wait "$player"
done

# report TITLE UNIT GOAL FILE COLUMN: a row for each, with the others as multiples of Space Battle.
report() {
    local name value ours
    heading "$1"
    for name in "${names[@]}"; do
        value=$(cut -d ' ' -f "$5" "$name/$4")
        case $name in
        battle) ours=$value && row "${labels[$name]}" "$value$2" "" "" "$3$2" "$(verdict "$3" "$value")" ;;
        launcher | large) row "${labels[$name]}" "$value$2" "" "" "" ;;
        *) row "${labels[$name]}" "$ours$2" "$value$2" "$(printf '%.2f times' "$(per "$value" "$ours")")" "" ;;
        esac
    done
}

report "Window: first frame" " s" 0.1 first 1
report "Window: share of a core" % 4 playing 2
report "Window: memory" " MiB" 20 playing 3

heading "GIF of a minute's play"
for game in $(thump list | cut -d ' ' -f 1 | uniq); do
    thump run "$game" --trace trace.csv
    steps=$(($(wc -l <trace.csv) - 1))
    RUNS=3 measure "thump run $game --demo --steps $steps --gif -"
    row_rate "$game" "$steps" "${cpu[0]}" steps
done
