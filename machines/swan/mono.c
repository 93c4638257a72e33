#include "base/asset.h"
#include "machines/swan/swan.h"

void swan_load_palettes(u16 from)
{
    u8 i;

    // Shades 0 to 3 go evenly from black to white.
    bus_out_word(SWAN_PORT_SHADES, 0x05AF);
    for (i = 0; i < SWAN_PALETTES * 2; i += 2)
        bus_out_word((u8)(SWAN_PORT_PALETTES + i), asset_word((u16)(from + i)));
}
