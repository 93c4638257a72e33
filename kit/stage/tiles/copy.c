// For a model, which has the whole asset block in view.
#include "base/asset.h"
#include "stage/tiles/hardware.h"

#include <string.h>

void tile_copy(void *to, u16 from, u8 count)
{
    memcpy(to, asset_data + from, count);
}
