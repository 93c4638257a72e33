// Usage: trs80-screen STEM REPLAY STEPS
// Writes the model's screen memory after that many steps.
#include "runtime/catalog.h"
#include "runtime/replay.h"

#include <stdlib.h>

static bool write_screen(const char *stem, const char *path, uint32_t steps,
                         struct problem *problem)
{
    char *name = format_text("%s.so", stem);
    const struct module *module = module_open(name, problem);
    struct replay replay;
    size_t cursor = 0;

    free(name);
    if (!module || !replay_read(&replay, path, "", module->about, problem))
        return false;
    module->reset(&replay.boot);
    for (uint32_t step = 1; step <= steps; step++)
        module->step(replay_buttons(&replay, step, &cursor), NULL);
    replay_free(&replay);
    fwrite(module->machine->video[0].bytes, 1, module->machine->video[0].size, stdout);
    return true;
}

int main(int argc, char **argv)
{
    struct problem problem = {"usage: trs80-screen STEM REPLAY STEPS", true};

    if (argc == 4 && write_screen(argv[1], argv[2], (uint32_t)strtoul(argv[3], NULL, 10), &problem))
        return EXIT_SUCCESS;
    return problem_report(&problem);
}
