#include "chip.h"

#include "clocks.h"
#include "tables.h"

// A queued write is one word: its clock, its register and its value.
enum { REGISTER_SHIFT = 8, REGISTERS = 64, CLOCK_SHIFT = 14 };

bool thump_chip_init(struct thump_chip *chip, uint32_t clock_hz, uint32_t sample_hz, uint32_t swing,
                     bool stereo)
{
    if (swing > THUMP_FULL_SWING ||
        !thump_steps_init(chip->sides, clock_hz, sample_hz ? sample_hz : 48000))
        return false;
    chip->sides[1] = chip->sides[0];
    chip->swing = swing ? swing : THUMP_FULL_SWING;
    chip->stereo = stereo;
    return true;
}

static uint64_t write_clock(const struct thump_chip *chip, uint32_t place)
{
    return chip->queue[place % THUMP_QUEUE_LENGTH] >> CLOCK_SHIFT;
}

static void obey_oldest(struct thump_chip *chip, const struct chip_kind *kind,
                        struct thump_canvas *canvases, uint64_t clock)
{
    uint64_t write = chip->queue[chip->queue_head++ % THUMP_QUEUE_LENGTH];

    kind->write(chip, canvases, clock, (write >> REGISTER_SHIFT) % REGISTERS, (uint8_t)write);
}

bool thump_chip_queue(struct thump_chip *chip, const struct chip_kind *kind, uint64_t clock,
                      unsigned reg, unsigned value)
{
    const uint64_t now = chip->sides->clock, last_clock = UINT64_MAX >> CLOCK_SHIFT;
    const uint32_t queued = chip->queue_tail - chip->queue_head;

    if (queued == THUMP_QUEUE_LENGTH) {
        if (clock > now && thump_steps_samples_until(chip->sides, clock) > 0)
            return false;
        // Rendering cannot make room for a write within the next sample, so the oldest goes early.
        obey_oldest(chip, kind, NULL, now);
    }
    chip->last_write = later(chip->last_write, earlier(clock, last_clock));
    chip->queue[chip->queue_tail++ % THUMP_QUEUE_LENGTH] =
        chip->last_write << CLOCK_SHIFT | reg << REGISTER_SHIFT | (uint8_t)value;
    return true;
}

static void play_until(struct thump_chip *chip, const struct chip_kind *kind,
                       struct thump_canvas *canvases, uint64_t end)
{
    while (chip->queue_head != chip->queue_tail && write_clock(chip, chip->queue_head) < end)
        obey_oldest(chip, kind, canvases, write_clock(chip, chip->queue_head));
    kind->play(chip, canvases, end);
}

static void render_block(struct thump_chip *chip, const struct chip_kind *kind, int16_t *samples,
                         size_t count)
{
    struct thump_canvas canvases[2];
    const uint32_t clocks = chip->stereo ? thump_steps_begin_pair(chip->sides, canvases, count)
                                         : thump_steps_begin(chip->sides, canvases, count);

    play_until(chip, kind, canvases, chip->sides->clock + clocks);
    if (chip->stereo)
        thump_steps_end_pair(chip->sides, canvases, samples);
    else
        thump_steps_end(chip->sides, canvases, samples, 1);
}

// Every cut costs each voice a new start, so a long render is cut where a write cuts it anyway.
static size_t block_length(const struct thump_chip *chip, size_t count)
{
    if (count <= THUMP_CANVAS_SAMPLES)
        return count;
    const uint64_t end =
        chip->sides->clock + ((uint64_t)THUMP_CANVAS_SAMPLES << POSITION_BITS) / chip->sides->pace;
    uint64_t last = 0;

    for (uint32_t place = chip->queue_head;
         place != chip->queue_tail && write_clock(chip, place) < end; place++)
        last = write_clock(chip, place);
    const uint64_t until = thump_steps_samples_until(chip->sides, last);
    return until > THUMP_CANVAS_SAMPLES / 4 && until < THUMP_CANVAS_SAMPLES ? (size_t)until
                                                                            : THUMP_CANVAS_SAMPLES;
}

void thump_chip_render(struct thump_chip *chip, const struct chip_kind *kind, int16_t *samples,
                       size_t count)
{
    thump_tables_prepare();
    if (!samples) {
        for (size_t side = 0; side <= chip->stereo; side++)
            thump_steps_skip(&chip->sides[side], count);
        play_until(chip, kind, NULL, chip->sides->clock);
        return;
    }
    for (size_t part; count > 0; count -= part, samples += part << chip->stereo) {
        part = block_length(chip, count);
        render_block(chip, kind, samples, part);
    }
}
