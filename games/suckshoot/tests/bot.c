// Plays a whole game, with a person's delay before it sees each bat.
#include "tests/bot.h"
#include "base/range.h"
#include "rules.h"

#include <stdlib.h>

enum { SECOND = 30, REACTION = 14, FAR = 24 };

static u16 aim(void)
{
    int right = game.bat_x - game.cursor_x, down = game.bat_y - game.cursor_y;
    u16 buttons = abs(right) > FAR || abs(down) > 2 * FAR ? BUTTON_ALT : 0;

    if (!in_range(game.cursor_x, game.bat_x, 3))
        buttons |= right > 0 ? BUTTON_RIGHT : BUTTON_LEFT;
    if (!in_range(game.cursor_y, game.bat_y, 5))
        buttons |= down > 0 ? BUTTON_DOWN : BUTTON_UP;
    return buttons ? buttons : BUTTON_FIRE;
}

int main(void)
{
    bot_begin("suckshoot", false);
    bot_hold(0, 2 * SECOND);
    bot_hold(BUTTON_FIRE, 1);
    // It lets the first bat come close, to show it.
    bot_hold(0, 5 * SECOND);
    while (game.phase == PHASE_PLAY) {
        bot_hold(aim(), 1);
        if (game.events & (EVENT_KILL | EVENT_BITE))
            bot_hold(0, REACTION);
    }
    bot_hold(0, 3 * SECOND);
    bot_print_replay();
}
