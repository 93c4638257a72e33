#include "machines/zx/model/model.h"

#include <string.h>

void zx_keys_for(u16 buttons, u8 ports[ZX_PORTS])
{
    // O, P, Q, A, Space, M, Enter, and 1 to 5.
    static const struct {
        u8 row, bit;
    } keys[BUTTON_COUNT] = {
        {ZX_ROW_P, 1},     {ZX_ROW_P, 0},     {ZX_ROW_Q, 0},     {ZX_ROW_A, 0},
        {ZX_ROW_SPACE, 0}, {ZX_ROW_SPACE, 2}, {ZX_ROW_ENTER, 0}, {ZX_ROW_1, 0},
        {ZX_ROW_1, 1},     {ZX_ROW_1, 2},     {ZX_ROW_1, 3},     {ZX_ROW_1, 4},
    };

    memset(ports, 0xFF, ZX_JOYSTICK);
    ports[ZX_JOYSTICK] = 0;
    for (int i = 0; i < BUTTON_COUNT && buttons >> i; i++)
        ports[keys[i].row] &= (u8) ~((buttons >> i & 1) << keys[i].bit);
}
