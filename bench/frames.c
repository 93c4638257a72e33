// Usage: frames GAME MACHINE STEPS [silent]
// Plays the game's demonstration over and over, as a front end would: with pixels for every step,
// and sound unless it is silent.
#include "runtime/catalog.h"

#include <stdlib.h>

static void play(const struct module *module, const struct replay *replay, uint32_t steps,
                 bool has_sound)
{
    static struct picture picture;
    static int16_t samples[MOST_STEP_SAMPLES];
    size_t cursor = 0;

    for (uint32_t done = 0; done < steps; done++) {
        uint32_t step = done % replay->last_step + 1;

        if (step == 1)
            module->reset(&replay->boot);
        module->step(replay_buttons(replay, step, &cursor), has_sound ? samples : NULL);
        module->draw(&picture);
    }
}

int main(int argc, char **argv)
{
    struct problem problem = {"usage: frames GAME MACHINE STEPS [silent]", true};
    struct listing listing;
    struct replay replay;

    if (argc < 4 || !catalog_find(&listing, argv[1], &problem))
        return problem_report(&problem);
    const struct module *module = catalog_load(&listing, argv[2], &problem);
    char *demo = format_text("%s/demo.replay", listing.built);
    bool ok = module && replay_read(&replay, demo, listing.name, module->about, &problem);
    free(demo);
    if (!ok)
        return problem_report(&problem);
    uint32_t steps = (uint32_t)strtoul(argv[3], NULL, 10);
    play(module, &replay, steps, argc == 4);
    printf("%f\n", steps / module->about->rate);
    replay_free(&replay);
    return EXIT_SUCCESS;
}
