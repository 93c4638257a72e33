#include "base/game.h"
#include "base/loop.h"
#include "machines/trs80/trs80.h"

#define BUTTONS_OF(keys) \
    (((keys)&TRS80_UP ? BUTTON_UP : 0) | ((keys)&TRS80_DOWN ? BUTTON_DOWN : 0) | \
     ((keys)&TRS80_LEFT ? BUTTON_LEFT : 0) | ((keys)&TRS80_RIGHT ? BUTTON_RIGHT : 0) | \
     ((keys)&TRS80_SPACE ? BUTTON_FIRE : 0) | ((keys)&TRS80_ENTER ? BUTTON_START : 0))
#define FROM_4(keys) \
    BUTTONS_OF(keys), BUTTONS_OF((keys) + 1), BUTTONS_OF((keys) + 2), BUTTONS_OF((keys) + 3)
#define FROM_16(keys) FROM_4(keys), FROM_4((keys) + 4), FROM_4((keys) + 8), FROM_4((keys) + 12)
#define FROM_64(keys) \
    FROM_16(keys), FROM_16((keys) + 16), FROM_16((keys) + 32), FROM_16((keys) + 48)

static const u8 by_arrows[256] = {FROM_64(0), FROM_64(64), FROM_64(128), FROM_64(192)};

void machine_start(void)
{
    trs80_clear();
}

static u16 with_other_keys(u16 keys)
{
    u8 numbers = keys / TRS80_KEY_1 & 0x1F;

    return (u16)(by_arrows[(u8)keys] | (keys & TRS80_SHIFT ? BUTTON_ALT : 0) | numbers * BUTTON_1);
}

u16 machine_next_buttons(void)
{
    u16 keys = bus_next_keys();

    if (keys & 0xFF00)
        return with_other_keys(keys);
    return by_arrows[keys];
}
