// The aliens. One is redrawn each frame, so the fewer they are, the faster they march.
#include "parts.h"

enum {
    START_X = 24,
    STRIDE = 2,
    LONE_STRIDE = 3,
    DROP = 8,
    LEFT_EDGE = 9,
    RIGHT_EDGE = 213,
    EDGE_TOP = 216,
    LOWEST_Y = 40,
    BLAST_STEPS = 16
};

// From 0 for the bottom two rows to 2 for the top one.
#define kind_of(slot) ((slot) / RACK_COLUMNS / 2)

void rack_renew(u16 wave)
{
    static const u8 later_heights[] = {96, 80, 72, 72, 72, 64, 64, 64};

    for (int slot = 0; slot < RACK_SLOTS; slot++)
        rack_is_alive(slot) = 1;
    game.rack_saved_x[game.player] = START_X;
    game.rack_saved_y[game.player] =
        wave == 0 ? 120 : later_heights[(wave - 1U) % COUNT_OF(later_heights)];
    rack_load();
}

void rack_save(void)
{
    game.rack_saved_x[game.player] = game.rack_x;
    game.rack_saved_y[game.player] = game.rack_y;
    game.rack_saved_leftward[game.player] = game.rack_stride < 0;
}

void rack_load(void)
{
    game.rack_x = game.rack_saved_x[game.player];
    game.rack_y = game.rack_saved_y[game.player];
    game.rack_stride = game.rack_saved_leftward[game.player] ? -STRIDE : STRIDE;
    game.rack_drop = game.rack_picture = game.rack_cursor = game.rack_cursor_drawn = 0;
    game.rack_landed = game.rack_blast_steps = game.rack_count = 0;
    for (int slot = 0; slot < RACK_SLOTS; slot++)
        game.rack_count += rack_is_alive(slot);
}

void rack_draw_one(void)
{
    u8 slot = game.rack_cursor;

    if (game.rack_blast_steps) {
        if (--game.rack_blast_steps == 0) {
            field_clear(game.rack_blast_x, RACK_PITCH, game.rack_blast_y, RACK_PITCH);
            game.shot_state = SHOT_SPENT;
        }
        return;
    }
    if (rack_is_alive(slot) && rack_slot_y(slot) >= LOWEST_Y)
        field_paint(BRUSH_REPLACE_TALL, (u8)(ART_ALIEN + kind_of(slot) * 2 + game.rack_picture),
                    rack_slot_x(slot), rack_slot_y(slot));
    game.rack_cursor_drawn = 1;
}

static void move_reference(void)
{
    game.rack_x += game.rack_stride;
    game.rack_y = (i16)(game.rack_y - game.rack_drop);
    game.rack_drop = 0;
    game.rack_picture ^= 1;
}

void rack_select_next(void)
{
    if (game.ship_out_of_action || !game.rack_cursor_drawn || !game.rack_count || game.rack_landed)
        return;
    do {
        if (++game.rack_cursor == RACK_SLOTS) {
            game.rack_cursor = 0;
            move_reference();
        }
    } while (!rack_is_alive(game.rack_cursor));
    game.rack_cursor_drawn = 0;
    game.rack_landed = rack_slot_y(game.rack_cursor) < LOWEST_Y;
}

// Any lit pixel turns the rack, so dead columns do not; and only the edge ahead is looked at, so
// there is one drop to a turn.
void rack_test_edge(void)
{
    u8 leftward = game.rack_stride < 0, lit = 0;
    const u8 *column = &game.field[(leftward ? LEFT_EDGE : RIGHT_EDGE) * BITMAP_COLUMN_BYTES];

    for (int byte = SHIP_Y / 8; byte < EDGE_TOP / 8; byte++)
        lit |= column[byte];
    if (!lit)
        return;
    game.rack_stride = !leftward ? -STRIDE : game.rack_count == 1 ? LONE_STRIDE : STRIDE;
    game.rack_drop = DROP;
}

i16 rack_index_at(i16 distance)
{
    return (i16)(distance > 0 ? (distance - 1) / RACK_PITCH : -1);
}

u8 rack_take_hit(i16 x, i16 y)
{
    i16 row = rack_index_at((i16)(y + 6 - game.rack_y));
    i16 column = rack_index_at((i16)(x - game.rack_x));
    int slot = row * RACK_COLUMNS + column;

    if (row < 0 || row >= RACK_ROWS || column < 0 || column >= RACK_COLUMNS || !rack_is_alive(slot))
        return 0;
    rack_is_alive(slot) = 0;
    game.rack_count--;
    game.rack_blast_steps = BLAST_STEPS;
    game.rack_blast_x = rack_slot_x(slot);
    game.rack_blast_y = rack_slot_y(slot);
    field_paint(BRUSH_REPLACE_TALL, ART_ALIEN_BLAST, game.rack_blast_x, game.rack_blast_y);
    score_add((u16)(10 + 10 * kind_of(slot)));
    return 1;
}
