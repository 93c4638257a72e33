#include "base/bcd.h"
#include "view.h"

enum {
    HEADING_Y = 240,
    SCORE_Y = 224,
    FOOT_Y = 8,
    SHOWN_DIGITS = 4,
    HIGH_SCORE_MIDDLE = 104,
    SPARE_SHIPS_X = 24,
    SPARE_SHIP_PITCH = 16,
    CREDITS_X = 136,
    BLINK_STEPS = 4,
    NOTHING = 0xFFFF
};

// What is on the screen. A score is known by its last four digits, which change with every gain.
SAVED static struct {
    u16 scores[PLAYERS];
    u8 high_score[SCORE_BYTES];
    u16 ships, credits;
} shown;

static u8 changes(u16 *was, u16 now)
{
    u8 differs = *was != now;

    *was = now;
    return differs;
}

static void show_score(u8 player)
{
    const u8 *last_digits = score_of(player) + SCORE_BYTES - 2;
    u8 blinked_off =
        game.phase == PHASE_TURN && player == game.player && game.phase_steps / BLINK_STEPS % 2;
    u8 hidden = blinked_off || player >= game.players;
    char text[SHOWN_DIGITS + 1] = "    ";

    if (!changes(&shown.scores[player],
                 (u16)(hidden ? NOTHING : last_digits[0] << 8 | last_digits[1])))
        return;
    if (!hidden)
        bcd_text(text, last_digits, 2);
    view_print(text, player ? 168 : 24, SCORE_Y);
}

// Unlike a player's score it does not wrap, but grows.
static void show_high_score(void)
{
    char text[2 * SCORE_BYTES + 1];
    int digits = 2 * SCORE_BYTES;

    bcd_copy(shown.high_score, game.high_score, SCORE_BYTES);
    bcd_text(text, game.high_score, SCORE_BYTES);
    while (digits > SHOWN_DIGITS && text[2 * SCORE_BYTES - digits] == '0')
        digits--;
    view_print(&text[2 * SCORE_BYTES - digits],
               (i16)(HIGH_SCORE_MIDDLE - digits * LETTER_WIDTH / 2), SCORE_Y);
}

static void show_ships(void)
{
    u16 ships = is_in_game() ? game.ships[game.player] : NOTHING;

    if (!changes(&shown.ships, ships))
        return;
    bitmap_clear(midway_video, 0, CREDITS_X, FOOT_Y, CELL_HEIGHT);
    if (ships == NOTHING) {
        view_print("PRESS START", 16, FOOT_Y);
        return;
    }
    view_paint(art_of_letter('0' + ships), 8, FOOT_Y);
    for (int spare = 0; spare < ships - 1; spare++)
        view_paint(ART_SHIP, (i16)(SPARE_SHIPS_X + spare * SPARE_SHIP_PITCH), FOOT_Y);
}

static void show_credits(void)
{
    char text[] = "CREDIT 00";

    if (!changes(&shown.credits, game.credits))
        return;
    u8 digits = bcd_from_binary(game.credits);
    bcd_text(&text[sizeof "CREDIT"], &digits, 1);
    view_print(game.credits ? text : "FREE PLAY", CREDITS_X, FOOT_Y);
}

void status_start(void)
{
    view_print("PLAYER 1  BEST    PLAYER 2", 8, HEADING_Y);
    shown.scores[0] = shown.scores[1] = shown.credits = NOTHING;
    show_high_score();
}

void status_step(void)
{
    for (u8 player = 0; player < PLAYERS; player++)
        show_score(player);
    if (bcd_is_less(shown.high_score, game.high_score, SCORE_BYTES))
        show_high_score();
    show_ships();
    show_credits();
}
