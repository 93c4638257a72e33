#include "machines/swan/swan.h"

void swan_load_palettes(u16 from)
{
    // This also opens the RAM above 16 KB.
    bus_out(SWAN_PORT_MODE, SWAN_MODE_COLOUR);
    bus_copy(SWAN_COLOUR_PALETTES, from, SWAN_PALETTES * 16);
}
