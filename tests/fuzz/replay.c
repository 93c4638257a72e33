// Whatever reads as a replay must be written, and read back, unchanged.
#include "runtime/replay.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

static bool parse(struct replay *replay, const void *data, size_t size)
{
    struct bytes text = {0};
    struct problem problem;

    bytes_add(&text, data, size);
    bytes_extend(&text, 1);
    text.size--;
    bool ok = replay_parse(replay, &text, "input", "trs80-invaders", &about, &problem);
    bytes_free(&text);
    return ok;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct replay first, second;
    char *text;

    if (!parse(&first, data, size))
        return 0;
    FILE *file = open_memstream(&text, &size);
    replay_print(&first, &about, file);
    fclose(file);
    bool ok = parse(&second, text, size);
    assert(ok && first.last_step == second.last_step && first.hash == second.hash);
    assert(first.change_count == second.change_count);
    assert(memcmp(&first.boot, &second.boot, sizeof first.boot) == 0);
    free(text);
    replay_free(&first);
    replay_free(&second);
    return 0;
}
