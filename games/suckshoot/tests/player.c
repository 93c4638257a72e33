#include "player.h"

void step(u16 buttons, int count)
{
    while (count--)
        thump_module.step(buttons, NULL);
}

void start(uint32_t high_score)
{
    struct boot given = {.start = 1};

    bcd_set(given.high_score, HIGH_SCORE_BYTES, high_score);
    thump_module.reset(&given);
}

void shoot_from(int right, int down)
{
    game.cursor_x = (u8)(game.bat_x + right);
    game.cursor_y = (u8)(game.bat_y + down);
    step(BUTTON_FIRE, 1);
}

void lose(void)
{
    while (game.phase == PHASE_PLAY)
        step(0, 1);
}
