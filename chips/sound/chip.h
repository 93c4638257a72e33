// What the chips with registers share: the queue of timed writes, rendering in blocks, and stereo.
//
// A chip draws on two canvases. The first holds the left side, or mono, and the second holds the
// right side less the left. A sound in the centre is therefore drawn only once.
#ifndef CHIPS_SOUND_CHIP_H
#define CHIPS_SOUND_CHIP_H

#include "thump_sound.h"

// A chip's struct begins with its `struct thump_chip`. `canvases` is NULL while time passes
// unheard.
struct chip_kind {
    // Plays on up to `clock`, as far as the write needs it to, and then obeys. `reg` is below 64.
    void (*write)(struct thump_chip *chip, struct thump_canvas *canvases, uint64_t clock,
                  unsigned reg, unsigned value);
    // Plays everything up to `clock`.
    void (*play)(struct thump_chip *chip, struct thump_canvas *canvases, uint64_t clock);
};

// A rate or swing of 0 takes its default.
bool thump_chip_init(struct thump_chip *chip, uint32_t clock_hz, uint32_t sample_hz, uint32_t swing,
                     bool stereo);
bool thump_chip_queue(struct thump_chip *chip, const struct chip_kind *kind, uint64_t clock,
                      unsigned reg, unsigned value);
void thump_chip_render(struct thump_chip *chip, const struct chip_kind *kind, int16_t *samples,
                       size_t count);

// Inline, so that a write that is due at once goes straight to the chip's own function.
static inline bool chip_write(struct thump_chip *chip, const struct chip_kind *kind, uint64_t clock,
                              unsigned reg, unsigned value)
{
    if (chip->queue_head != chip->queue_tail || clock > chip->sides->clock)
        return thump_chip_queue(chip, kind, clock, reg, value);
    kind->write(chip, NULL, chip->sides->clock, reg, (uint8_t)value);
    return true;
}

// What a sound with these gains on the left and the right gives to each canvas.
static inline void chip_pan(const struct thump_chip *chip, int left, int right, int gains[2])
{
    gains[0] = chip->stereo ? left : (left + right) / 2;
    gains[1] = chip->stereo ? right - left : 0;
}

// Open and close the two canvases of a stereo block.
uint32_t thump_steps_begin_pair(const struct thump_steps sides[2], struct thump_canvas canvases[2],
                                size_t count);
void thump_steps_end_pair(struct thump_steps sides[2], struct thump_canvas canvases[2],
                          int16_t *pairs);

#endif
