#include "base/game.h"
#include "base/loop.h"
#include "machines/trs80/trs80.h"

#define BUTTONS_OF(keys) \
    (((keys)&TRS80_UP ? BUTTON_UP : 0) | ((keys)&TRS80_DOWN ? BUTTON_DOWN : 0) | \
     ((keys)&TRS80_LEFT ? BUTTON_LEFT : 0) | ((keys)&TRS80_RIGHT ? BUTTON_RIGHT : 0) | \
     ((keys)&TRS80_SPACE ? BUTTON_FIRE : 0))
#define TWO_FROM(keys) BUTTONS_OF(keys), BUTTONS_OF((keys) + 8)
#define EIGHT_FROM(keys) \
    TWO_FROM(keys), TWO_FROM((keys) + 16), TWO_FROM((keys) + 32), TWO_FROM((keys) + 48)

// By the top five bits of the row of arrows.
static const u8 by_arrows[32] = {EIGHT_FROM(0), EIGHT_FROM(64), EIGHT_FROM(128), EIGHT_FROM(192)};

void machine_start(void)
{
    trs80_clear();
}

static u16 with_other_keys(u8 held, u8 keys)
{
    if (keys & TRS80_SHIFT >> 8)
        held |= BUTTON_ALT;
    return (u16)(held | (keys / (TRS80_KEY_1 >> 8) & 0x1F) * BUTTON_1);
}

u16 machine_next_buttons(void)
{
    u16 keys = bus_next_keys();
    u8 held = by_arrows[(u8)keys >> 3];

    if (keys & TRS80_ENTER)
        held |= BUTTON_START;
    if (keys >> 8)
        return with_other_keys(held, (u8)(keys >> 8));
    return held;
}
