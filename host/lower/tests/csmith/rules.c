#include "rules.h"

#include "stage/stage.h"

SAVED struct game game;

void rules_start(void)
{
}

void rules_step(u16 buttons)
{
    (void)buttons;
    game.checksum = checksum();
}

void view_start(void)
{
    stage_start();
}

void view_step(void)
{
    stage_show();
}
