#include "machines/trs80/pack/blocks.h"
#include "machines/trs80/pack/cmd.h"
#include "tests/unit.h"

enum { SIDE = 16 };

static uint32_t pixels[SIDE * SIDE];
static struct blocks blocks;
static uint8_t memory[0x10000];

static void paint(unsigned left, unsigned top, unsigned width, unsigned height, uint32_t colour)
{
    for (unsigned i = 0; i < width * height; i++)
        pixels[(top + i / width) * SIDE + left + i % width] = colour;
}

// Returns how many blocks are lit.
static int reduce(bool is_native)
{
    int count = 0;

    blocks_from_art(&blocks, &(struct art){.is_native = is_native,
                                           .width = SIDE,
                                           .height = SIDE,
                                           .file_pixels = pixels,
                                           .file_width = SIDE});
    for (int i = 0; i < blocks.width * blocks.height; i++)
        count += blocks.is_lit[i / blocks.width][i % blocks.width];
    return count;
}

TEST(a_solid_cell_of_any_colour_is_4_by_3_blocks)
{
    paint(0, 0, SIDE, SIDE, ART_CLEAR);
    paint(8, 0, 8, 8, 0x0000C0);
    assert_int_equal(reduce(false), 12);
    assert_true(blocks.is_lit[0][4] && blocks.is_lit[2][7]);
    assert_int_equal(reduce(true), 64);
}

TEST(a_thin_line_or_a_dot_survives_wherever_it_falls)
{
    for (unsigned at = 0; at < SIDE; at++) {
        paint(0, 0, SIDE, SIDE, 0);
        paint(at, 0, 1, SIDE, 0xFFFFFF);
        assert_int_equal(reduce(false), 6);
        paint(0, 0, SIDE, SIDE, 0);
        paint(0, at, SIDE, 1, 0xFFFFFF);
        assert_int_equal(reduce(false), 8);
        paint(0, 0, SIDE, SIDE, 0);
        paint(at, at, 1, 1, 0xFFFFFF);
        assert_int_equal(reduce(false), 1);
    }
}

TEST(an_eye_stays_open)
{
    paint(0, 0, SIDE, SIDE, 0xFFFFFF);
    paint(5, 8, 1, 2, 0);
    assert_int_equal(reduce(false), 8 * 6 - 1);
    assert_false(blocks.is_lit[3][2]);
}

static bool load(const void *bytes, size_t size, struct problem *problem)
{
    uint16_t entry = 0;

    return trs80_cmd_load(&(struct bytes){(uint8_t *)bytes, size}, memory, &entry, problem) &&
           entry == TRS80_ORIGIN;
}

TEST(a_cmd_file_loads_whole_and_is_refused_when_cut)
{
    struct bytes code = {0}, image = {0};
    struct problem problem;
    uint64_t seed = 1;

    for (int i = 0; i < 300; i++)
        bytes_add_byte(&code, unit_random(&seed, 256));
    trs80_cmd_write(&image, &code);
    assert_true(load(image.data, image.size, &problem));
    assert_memory_equal(memory + TRS80_ORIGIN, code.data, code.size);
    for (size_t size = 0; size < image.size; size++) {
        assert_false(load(image.data, size, &problem));
        assert_contains(problem.text, "the file ends");
    }
    bytes_free(&code);
    bytes_free(&image);
}

TEST(a_cmd_file_may_have_a_name_and_records_of_256_bytes)
{
    uint8_t image[267] = {5, 1, 'A', 1, 2, 0x00, 0xFF, [262] = 0x77, 2, 2, 0x00, 0x52};
    struct problem problem;

    assert_true(load(image, sizeof image, &problem));
    assert_int_equal(memory[0xFFFF], 0x77);
    image[5] = 1;
    assert_false(load(image, sizeof image, &problem));
    assert_contains(problem.text, "offset 3: a record at 0xFF01");
}
