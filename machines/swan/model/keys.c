#include "machines/swan/model/model.h"

u16 swan_keys_for(u16 buttons)
{
    static const u16 keys[BUTTON_COUNT] = {0x80,           0x20, 0x10, 0x40, SWAN_KEY_A, SWAN_KEY_B,
                                           SWAN_KEY_START, 1,    2,    4,    8};
    u16 down = 0;

    for (int i = 0; i < BUTTON_COUNT && buttons >> i; i++)
        if (buttons >> i & 1)
            down |= keys[i];
    return down;
}
