// Only what has changed is drawn. The shot, the bomb and a burst show only where nothing else does,
// so they are taken away first and put back last.
#include "assets.h"
#include "machines/trs80/trs80.h"
#include "rules.h"
#include "view.h"

enum { BLANK = TRS80_BLOCKS, SHOT = '!', BURST_TURNS = 2, WRECK_TURNS = 8, POSES = 2 };

// A zigzag, and its mirror image.
enum { BOMB = TRS80_BLOCKS | 0x19, MIRRORED_BOMB = TRS80_BLOCKS | 0x26 };

SAVED static struct {
    // The art's characters, kept here because finding them is slow.
    u8 invaders[POSES][RANKS][INVADER_WIDTH];
    u8 bursts[BURST_TURNS][INVADER_WIDTH];
    u8 base[BASE_WIDTH];

    // Where each is shown. The top left corner is never blank, so 0 is nowhere.
    u16 shot_at, bomb_at, burst_at;
    u8 base_column;
    u8 pose;
    u8 burst_turns, wreck_turns; // left
} field;

#define FOUR_ROWS(row) \
    TRS80_AT(0, row), TRS80_AT(0, (row) + 1), TRS80_AT(0, (row) + 2), TRS80_AT(0, (row) + 3)

static const u16 rows_at[TRS80_ROWS] = {FOUR_ROWS(0), FOUR_ROWS(4), FOUR_ROWS(8), FOUR_ROWS(12)};

static u16 place(u8 column, u8 row)
{
    return rows_at[row] | column;
}

static void fetch(u8 *characters, u8 art, u8 width)
{
    const u8 *blocks = trs80_art_blocks(art);

    while (width--)
        *characters++ = *blocks++ | TRS80_BLOCKS;
}

// An invader, and a blank on the side that it came from. At the screen's edge the blank falls on
// the next row, where there is nothing to harm.
SCRATCH static u8 stamp[INVADER_WIDTH + 1];

static void stamp_rank(u8 files, u16 at)
{
    u8 *to = trs80_screen + at;

    for (; files; files >>= 1, to++) {
        if (files & 1) {
            *to++ = stamp[0];
            *to++ = stamp[1];
            *to++ = stamp[2];
        } else {
            to += INVADER_WIDTH + 1;
        }
    }
}

// Where file 0 of the top rank is, or would be.
static u16 fleet_at(void)
{
    u16 at = rows_at[game.fleet_row] + game.fleet_column;

    return game.fleet_column < TRS80_COLUMNS ? at : (u16)(at - 256);
}

static void draw_fleet(void)
{
    SCRATCH static const u8 *shape;
    SCRATCH static u16 at;
    SCRATCH static u8 rank;

    shape = field.pose ? field.invaders[1][0] : field.invaders[0][0];
    at = fleet_at();
    if (!game.is_heading_left)
        at--;
    stamp[0] = stamp[2] = BLANK;
    for (rank = 0; rank != RANKS; rank++) {
        if (game.is_heading_left) {
            stamp[0] = shape[0];
            stamp[1] = shape[1];
        } else {
            stamp[1] = shape[0];
            stamp[2] = shape[1];
        }
        stamp_rank(game.ranks[rank], at);
        shape += INVADER_WIDTH;
        at += RANK_GAP * TRS80_COLUMNS;
    }
}

static void wipe_rows_above_fleet(void)
{
    u16 at = fleet_at() - TRS80_COLUMNS;

    stamp[0] = stamp[1] = stamp[2] = BLANK;
    for (u8 rank = 0; rank < RANKS; rank++, at += RANK_GAP * TRS80_COLUMNS)
        stamp_rank(game.ranks[rank], at);
}

static void draw_base(const u8 *shape)
{
    u8 *to = trs80_screen + TRS80_AT(0, BASE_ROW) + game.base_column;

    *to++ = *shape++;
    *to++ = *shape++;
    *to = *shape;
}

static void move_base(void)
{
    u8 vacated = field.base_column;

    if (game.base_column < vacated)
        vacated += BASE_WIDTH - 1;
    trs80_screen[TRS80_AT(0, BASE_ROW) + vacated] = BLANK;
    field.base_column = game.base_column;
    draw_base(field.base);
}

// The base of a lost game stays a wreck.
static void burn_base(void)
{
    u8 wreck[BASE_WIDTH];

    fetch(wreck, (u8)(ART_WRECK + (--field.wreck_turns & 1)), BASE_WIDTH);
    draw_base(field.wreck_turns || !game.lives ? wreck : field.base);
}

static void blank_pair(u16 at)
{
    u8 *to = trs80_screen + at;

    *to++ = BLANK;
    *to = BLANK;
}

static void show_burst(void)
{
    const u8 *shape = field.bursts[--field.burst_turns];
    u16 at = place(game.killed_column, game.killed_row);
    u8 *to = trs80_screen + at;

    if (to[0] != BLANK || to[1] != BLANK)
        return;
    *to++ = *shape++;
    *to = *shape;
    field.burst_at = at;
}

// Returns where it is shown.
static u16 show_if_blank(u8 character, u16 at)
{
    u8 *to = trs80_screen + at;

    if (*to != BLANK)
        return 0;
    *to = character;
    return at;
}

static void show_events(void)
{
    if (game.events & EVENT_KILL) {
        blank_pair(place(game.killed_column, game.killed_row));
        if (game.edition == EDITION_FULL)
            field.burst_turns = BURST_TURNS;
    }
    if (game.events & EVENT_DROP)
        wipe_rows_above_fleet();
    if (game.events & (EVENT_MARCH | EVENT_WAVE)) {
        field.pose ^= 1;
        draw_fleet();
    }
    if (game.events & EVENT_STRUCK)
        field.wreck_turns = WRECK_TURNS;
}

void field_start(void)
{
    // The lesson has one design, which stands still.
    for (u8 i = 0; i < POSES * RANKS; i++)
        fetch(field.invaders[i / RANKS][i % RANKS],
              (u8)(ART_INVADER + (game.edition == EDITION_FULL ? i : 0)), INVADER_WIDTH);
    for (u8 i = 0; i < BURST_TURNS; i++)
        fetch(field.bursts[i], (u8)(ART_BURST + BURST_TURNS - 1 - i), INVADER_WIDTH);
    fetch(field.base, ART_BASE, BASE_WIDTH);
    field.shot_at = field.bomb_at = field.burst_at = 0;
    field.pose = field.burst_turns = field.wreck_turns = 0;
    field.base_column = game.base_column;
    draw_fleet();
    draw_base(field.base);
}

void field_step(void)
{
    if (field.shot_at) {
        trs80_screen[field.shot_at] = BLANK;
        field.shot_at = 0;
    }
    if (field.bomb_at) {
        trs80_screen[field.bomb_at] = BLANK;
        field.bomb_at = 0;
    }
    if (field.burst_at) {
        blank_pair(field.burst_at);
        field.burst_at = 0;
    }
    if (field.base_column != game.base_column)
        move_base();
    if (game.events)
        show_events();
    if (field.wreck_turns)
        burn_base();
    if (field.burst_turns)
        show_burst();
    if (game.phase == PHASE_OVER)
        return;
    if (game.shot_row != NOWHERE)
        field.shot_at = show_if_blank(SHOT, place(game.shot_column, game.shot_row));
    if (game.bomb_row != NOWHERE)
        field.bomb_at = show_if_blank(game.bomb_row & 1 ? BOMB : MIRRORED_BOMB,
                                      place(game.bomb_column, game.bomb_row));
}
