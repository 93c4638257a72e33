#include "machines/trs80/model/model.h"

u16 trs80_keys_for(u16 buttons)
{
    static const u16 named[] = {TRS80_LEFT,  TRS80_RIGHT, TRS80_UP,   TRS80_DOWN,
                                TRS80_SPACE, TRS80_SHIFT, TRS80_ENTER};
    unsigned keys = buttons / BUTTON_1 * (unsigned)TRS80_KEY_1;

    for (unsigned i = 0; i < COUNT_OF(named); i++)
        keys |= ((unsigned)buttons >> i & 1U) * named[i];
    return (u16)keys;
}
