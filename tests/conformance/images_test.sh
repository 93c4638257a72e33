#!/usr/bin/env bash
# What the image of every machine with a stage must do. A new machine is tested as soon as the
# build finds it.
# shellcheck source=tests/lib.sh
source "$THUMP_ROOT/tests/lib.sh"

cp -r "$THUMP_ROOT/tests/games/probe" . && make -s -C probe all images >/dev/null || exit 1
probe=$PWD/probe
read -ra machines <probe/build/game/machines

# assert_each_agrees GAME STEPS OPTION...
assert_each_agrees() {
    local machine
    make -s -C "$1" all images >/dev/null
    for machine in "${machines[@]}"; do
        echo "$machine"
        # These games ask for more than some machines can draw in time, so speed is not judged.
        assert_contains "$(thump verify "$1" --machine "$machine" --steps "$2" "${@:3}" 2>&1)" "$2 steps agree"
    done
}

test_sprites_a_song_and_every_button_agree() {
    random_replay 1 400 left right up down fire alt start one two three four >input
    assert_each_agrees "$probe" 400 --input input --set freeze=0 --set sprites=8
}

test_both_players_agree() {
    random_replay 2 300 left right up down fire alt start |
        awk '{ print $0, (NR > 1 && $1 != "end" ? "/ " last : ""); last = $2 }' >input
    assert_each_agrees "$probe" 300 --input input --set sprites=1
}

press_of() {
    local names=(left right up down fire alt start one two three four)
    (($1 < 16)) || echo -n '- / '
    echo "${names[$1 % 16]}"
}

# A replay with a wrong hash tells whether the machine says that it lacks a button.
test_each_button_arrives_alone_unless_the_machine_says_that_it_lacks_it() {
    local machine bit press row rows
    for machine in "${machines[@]}"; do
        for bit in {0..10} {16..22}; do
            echo "1 $(press_of "$bit")"
        done | awk '{ $1 = 2 * NR; print; print 2 * NR + 1, "-" }' >input
        thump run "$probe" --machine "$machine" --input input --trace trace
        awk -F , 'NR > 1 && $1 % 2 == 0 { print $8 "," $9 }' trace | mapfile -t rows
        for bit in {0..10} {16..22}; do
            row=${rows[bit < 16 ? bit : bit - 5]} press=$((1 << bit % 16))
            [[ $row != "$press,$((bit < 16 ? 0 : press))" ]] || continue
            assert_equal "$machine $bit $row" "$machine $bit 0,0"
            printf '1 %s\nend 1 0000000000000000\n' "$(press_of "$bit")" >input
            thump run "$probe" --machine "$machine" --input input 2>&1 | tee report || true
            grep -qE 'lacks|want of a second' report || die "$machine loses button $bit in silence"
        done
    done
}

test_a_tap_of_one_step_arrives_at_the_slowest_and_the_fastest_rate() {
    local rate
    cp -a "$probe" .
    seq 90 | awk '{ print $1, $1 % 3 ? "-" : $1 % 2 ? "fire" : "left+alt" }' >input
    for rate in 10 60; do
        sed -i "s/\.rate = .*/.rate = $rate,/" probe/about.c
        assert_each_agrees probe 90 --input input --set sprites=1
    done
}

# The largest are cut down to fit any machine's memory.
test_pictures_of_all_widths_agree_at_and_far_beyond_every_edge() {
    cp -r "$THUMP_ROOT/tests/games/swarm" .
    mogrify -crop 256x40+0+0 +repage swarm/assets/screen.png
    mogrify -crop 7x128+0+0 +repage swarm/assets/pole.png
    assert_each_agrees swarm 300 --set job=scatter
    assert_each_agrees swarm 100 --set job=crowd
}

# It goes deeper in each step, and touches only one byte of each frame.
test_a_stack_overflow_is_named() {
    local machine
    cp -a "$probe" .
    cat >>probe/rules.c <<'C'
u8 dig(u16 depth) { u8 hole[100]; hole[depth & 7] = 1; return depth ? dig(depth - 1) & hole[depth & 7] : 0; }
C
    sed -i 's/^void rules_step/u8 dig(u16 depth);\n&/; s/^    game.steps++;/&\n    game.has_cleared = dig(game.steps * 4);/' probe/rules.c
    make -s -C probe all images >/dev/null
    for machine in "${machines[@]}"; do
        assert_contains "$machine: $(thump verify probe --machine "$machine" --steps 200 --set freeze=0 2>&1)" stack
    done
}

test_an_image_that_is_cut_short_is_refused() {
    local machine
    for machine in "${machines[@]}"; do
        head -c 100 "$probe/build/game/$machine.image" >short
        ! thump verify "$probe" --machine "$machine" --image short --steps 5 >report 2>&1 || die "$machine took it"
        assert_contains "$(<report)" "thump: "
    done
}

run_tests
