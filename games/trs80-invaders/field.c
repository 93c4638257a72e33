// Only what has changed is drawn. The shot and the bomb show only where nothing else does, so they
// are taken away first and put back last.
#include "assets.h"
#include "machines/trs80/trs80.h"
#include "rules.h"
#include "view.h"

enum { BLANK = TRS80_BLOCKS, SHOT = '!', BURST_TURNS = 2, WRECK_TURNS = 8, POSES = 2 };

// A zigzag, and its mirror image.
enum { BOMB = TRS80_BLOCKS | 0x19, MIRRORED_BOMB = TRS80_BLOCKS | 0x26 };

// Nothing is ever here, so wiping it stands for wiping nothing.
enum { UNSEEN = TRS80_COLUMNS };

// An invader is drawn with a blank on the side that it came from. At the screen's edge that falls
// on the next row, where there is nothing to harm.
enum { STAMP_WIDTH = INVADER_WIDTH + 1, STAMPS_SIZE = RANKS * STAMP_WIDTH };

SAVED static struct {
    // The art's characters, kept here because finding them is slow.
    u8 heading_right[POSES * STAMPS_SIZE], heading_left[POSES * STAMPS_SIZE];
    u8 burst[INVADER_WIDTH];
    u8 base[BASE_WIDTH];
    u8 wrecks[2][BASE_WIDTH];

    u16 shot_at, bomb_at, burst_at;
    u8 base_column;
    u8 pose; // 0 or STAMPS_SIZE
    u8 burst_turns, wreck_turns;
} field;

#define FOUR_ROWS(row) \
    TRS80_AT(0, row), TRS80_AT(0, (row) + 1), TRS80_AT(0, (row) + 2), TRS80_AT(0, (row) + 3)

static const u16 rows_at[TRS80_ROWS] = {FOUR_ROWS(0), FOUR_ROWS(4), FOUR_ROWS(8), FOUR_ROWS(12)};

static void fetch(u8 *characters, u8 art, u8 width)
{
    const u8 *blocks = trs80_art_blocks(art);

    while (width--)
        *characters++ = *blocks++ | TRS80_BLOCKS;
}

// Where file 0 of the top rank is, or would be.
static u16 fleet_at(void)
{
    u16 at = rows_at[game.fleet_row] + game.fleet_column;

    return game.fleet_column < TRS80_COLUMNS ? at : (u16)(at - 256);
}

static void draw_fleet(void)
{
    field.pose ^= STAMPS_SIZE;
    if (game.is_heading_left) {
        trs80_formation.at = fleet_at();
        trs80_put_formation(game.ranks, field.heading_left + field.pose);
    } else {
        trs80_formation.at = fleet_at() - 1;
        trs80_put_formation(game.ranks, field.heading_right + field.pose);
    }
}

static void wipe_rows_above_fleet(void)
{
    static const u8 blanks[STAMPS_SIZE] = {BLANK, BLANK, BLANK, BLANK, BLANK,
                                           BLANK, BLANK, BLANK, BLANK};

    trs80_formation.at = fleet_at() - TRS80_COLUMNS;
    trs80_put_formation(game.ranks, blanks);
}

static void draw_base(const u8 *shape)
{
    u8 *to = trs80_screen + TRS80_AT(0, BASE_ROW) + game.base_column;

    *to++ = *shape++;
    *to++ = *shape++;
    *to = *shape;
}

// This may run in every turn, and is quicker without draw_base.
static void move_base(void)
{
    u8 *to = trs80_screen + TRS80_AT(0, BASE_ROW) + game.base_column;

    if (game.base_column > field.base_column)
        to[-1] = BLANK;
    else
        to[BASE_WIDTH] = BLANK;
    *to++ = field.base[0];
    *to++ = field.base[1];
    *to = field.base[2];
    field.base_column = game.base_column;
}

// The base of a lost game stays a wreck.
static void burn_base(void)
{
    if (--field.wreck_turns & 1)
        draw_base(field.wrecks[1]);
    else if (field.wreck_turns || !game.lives)
        draw_base(field.wrecks[0]);
    else
        draw_base(field.base);
}

// An invader may have marched over it.
static void end_burst(void)
{
    u8 *to = trs80_screen + field.burst_at;

    if (*to == field.burst[0])
        *to = BLANK;
    if (*++to == field.burst[1])
        *to = BLANK;
}

static void begin_burst(void)
{
    field.burst_at = rows_at[game.killed_row] + game.killed_column;
    field.burst_turns = BURST_TURNS;
    trs80_screen[field.burst_at] = field.burst[0];
    trs80_screen[field.burst_at + 1] = field.burst[1];
}

static void show_events(void)
{
    if (game.events & EVENT_SHOT)
        field.shot_at = TRS80_AT(game.shot_column, BASE_ROW);
    if (game.events & EVENT_KILL)
        begin_burst();
    if (game.events & EVENT_DROP)
        wipe_rows_above_fleet();
    if (game.events & (EVENT_MARCH | EVENT_WAVE))
        draw_fleet();
    if (game.events & EVENT_STRUCK)
        field.wreck_turns = WRECK_TURNS;
}

static void show_bomb(void)
{
    field.bomb_at = rows_at[game.bomb_row] + game.bomb_column;
    u8 *to = trs80_screen + field.bomb_at;
    if (*to != BLANK)
        field.bomb_at = UNSEEN;
    else if (game.bomb_row & 1)
        *to = BOMB;
    else
        *to = MIRRORED_BOMB;
}

// The lesson has one design, which stands still, and no burst.
static void fetch_art(void)
{
    u8 *right = field.heading_right, *left = field.heading_left;

    for (u8 frame = 0; frame < POSES * RANKS; frame++, right += STAMP_WIDTH, left += STAMP_WIDTH) {
        fetch(left, game.edition == EDITION_FULL ? ART_INVADER + frame : ART_INVADER,
              INVADER_WIDTH);
        left[2] = right[0] = BLANK;
        right[1] = left[0];
        right[2] = left[1];
    }
    field.burst[0] = field.burst[1] = BLANK;
    if (game.edition == EDITION_FULL)
        fetch(field.burst, ART_BURST, INVADER_WIDTH);
    fetch(field.base, ART_BASE, BASE_WIDTH);
    fetch(field.wrecks[0], ART_WRECK, BASE_WIDTH);
    fetch(field.wrecks[1], ART_WRECK + 1, BASE_WIDTH);
}

void field_start(void)
{
    fetch_art();
    trs80_formation.row_count = RANKS;
    field.bomb_at = UNSEEN;
    field.burst_turns = field.wreck_turns = 0;
    field.base_column = game.base_column;
    field.pose = STAMPS_SIZE;
    draw_fleet();
    draw_base(field.base);
}

void field_step(void)
{
    if (trs80_screen[field.shot_at] == SHOT)
        trs80_screen[field.shot_at] = BLANK;
    trs80_screen[field.bomb_at] = BLANK;
    if (field.burst_turns && !--field.burst_turns)
        end_burst();
    if (field.base_column != game.base_column)
        move_base();
    if (game.events)
        show_events();
    if (field.wreck_turns)
        burn_base();
    if (game.shot_row != NOWHERE) {
        u8 *to = trs80_screen + (field.shot_at -= TRS80_COLUMNS);

        if (*to == BLANK)
            *to = SHOT;
    }
    if (game.bomb_row != NOWHERE)
        show_bomb();
    else
        field.bomb_at = UNSEEN;
}
