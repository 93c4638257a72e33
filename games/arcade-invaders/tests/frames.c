// For the benchmark: frames REPLAY STEPS [busy] plays the replay over and over, making pixels and
// sound for every step. With `busy`, a second sound board runs as well with every circuit sounding.
#include "chips/arcade/board.h"
#include "runtime/replay.h"

#include <stdlib.h>

static void sound_every_circuit(uint32_t step, int16_t *samples, size_t count)
{
    static struct arcade_board board;
    // The one-shots need their bits to fall now and then.
    uint8_t bits = step % 16 ? 0x1F : 0;

    board.port3 = bits | ARCADE_PORT3_AMPLIFIER;
    board.port5 = bits;
    arcade_board_run(&board, samples, count);
}

int main(int argc, char **argv)
{
    static struct picture picture;
    static int16_t samples[MOST_STEP_SAMPLES];
    struct replay replay;
    struct problem problem = {.text = "usage: frames REPLAY STEPS [busy]"};
    size_t cursor = 0;

    if (argc < 3 || !replay_read(&replay, argv[1], "arcade-invaders", &about, &problem)) {
        fprintf(stderr, "%s\n", problem.text);
        return 1;
    }
    for (uint32_t step = 0, steps = (uint32_t)strtoul(argv[2], NULL, 10); step < steps; step++) {
        if (step % replay.last_step == 0) {
            thump_module.reset(&replay.boot);
            cursor = 0;
        }
        u16 buttons = replay_buttons(&replay, step % replay.last_step + 1, &cursor);
        size_t count = thump_module.step(buttons, samples);

        thump_module.draw(&picture);
        if (argc > 3)
            sound_every_circuit(step, samples, count);
    }
    replay_free(&replay);
    return 0;
}
