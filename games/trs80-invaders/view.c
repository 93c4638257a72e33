#include "view.h"

#include "machines/trs80/trs80.h"
#include "rules.h"

void view_start(void)
{
    trs80_clear();
    panel_start();
    field_start();
    sound_effect = 0;
}

static void step_with_events(void)
{
    if (game.events & EVENT_SCREEN) {
        view_start();
        return;
    }
    field_step();
    if (game.events & (EVENT_KILL | EVENT_STRUCK | EVENT_OVER))
        panel_step();
    if (game.edition == EDITION_FULL)
        sound_step();
}

void view_step(void)
{
    if (game.events | sound_effect)
        step_with_events();
    else
        field_step();
}
