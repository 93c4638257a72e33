#include "machines/midway/bus.h"
#include "runtime/model.h"
#include "tests/unit.h"

u8 midway_video[MIDWAY_WIDTH * MIDWAY_COLUMN_BYTES];
static struct picture picture;

static uint32_t colour_at(int x, int row)
{
    return picture.palette[picture.pixels[row * MIDWAY_WIDTH + x]];
}

TEST(video_memory_runs_up_each_column)
{
    uint64_t seed = 1;

    for (size_t i = 0; i < sizeof midway_video; i++)
        midway_video[i] = unit_random(&seed, 9) ? 0 : (u8)unit_random(&seed, 256);
    model_draw(&picture);
    for (int x = 0; x < MIDWAY_WIDTH; x++)
        for (int y = 0; y < MIDWAY_HEIGHT; y++)
            assert_int_equal(colour_at(x, 255 - y) != 0, midway_video[x * 32 + y / 8] >> y % 8 & 1);
}

TEST(the_film_colours_strips_of_the_picture)
{
    enum { WHITE = 0xFFFFFF, RED = 0xFF2020, GREEN = 0x20FF20 };
    static const int places[][3] = {{0, 31, WHITE},    {0, 32, RED},     {223, 61, RED},
                                    {0, 62, WHITE},    {0, 183, WHITE},  {0, 184, GREEN},
                                    {0, 239, GREEN},   {15, 240, WHITE}, {16, 240, GREEN},
                                    {133, 255, GREEN}, {134, 255, WHITE}};

    memset(midway_video, 0xFF, sizeof midway_video);
    model_draw(&picture);
    for (size_t i = 0; i < COUNT_OF(places); i++)
        assert_int_equal(colour_at(places[i][0], places[i][1]), places[i][2]);
}
