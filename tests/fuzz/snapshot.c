// The input is tried as a snapshot, and as a list of changes to a true one. Only the true one
// loads.
#include "runtime/module.h"
#include "support/bytes.h"

#include <assert.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    size_t whole = thump_module.snapshot_size();
    struct bytes sound = {0}, changed = {0};

    thump_module.reset(&(struct boot){.start = 1});
    thump_module.load(data, size);
    thump_module.save(bytes_extend(&sound, whole));
    bytes_add(&changed, sound.data, whole);
    for (; size >= 3; data += 3, size -= 3)
        changed.data[get_le(data, 2) % whole] ^= data[2];
    bool has_loaded = thump_module.load(changed.data, whole);
    assert(has_loaded == (memcmp(sound.data, changed.data, whole) == 0));
    thump_module.step(BUTTON_FIRE, NULL);
    bytes_free(&sound);
    bytes_free(&changed);
    return 0;
}
