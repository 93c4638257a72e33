// Pointers to rows, to functions and into the stack, which the old compilers mistake.
// NOLINTBEGIN
#include "rules.h"

#include <stddef.h>

static const u8 grid[3][4] = {{1, 2, 3, 4}, {5, 6, 7, 8}, {9, 10, 11, 12}};

static u8 last_of(const u8 (*rows)[4], u8 row)
{
    return rows[row][3];
}

static void rows(void)
{
    const u8(*row)[4] = grid + byte(1);
    i8(*cells)[3] = (i8(*)[3])(void *)game.cells;

    EXPECT((*row)[2] == 7 && last_of(row, 1) == 12 && last_of(grid, 0) == 4 && row - grid == 1);
    cells[byte(1)][2] = -4;
    EXPECT(game.cells[1][2] == -4 && &game.cells[1] == cells + 1);
}

static void tables_with_bit_fields_and_unions(void)
{
    static const struct enemy waves[][2] = {
        {{.turn = -2, .age = 700}, {.kind = KIND_WAVER, .waver = {-300, -5}}},
        {{.is_alive = true}, {.diver = {9, 400}}}};
    u8 one = byte(1);

    EXPECT(waves[0][0].age == 700 && waves[0][one - 1].turn == -2 && waves[one][0].is_alive);
    EXPECT(waves[0][one].waver.phase == -300 && waves[one][one].diver.speed == 400);
}

typedef i16 (*change)(i16 value, u8 amount);

static i16 more(i16 value, u8 amount)
{
    return value + amount;
}

static i16 less(i16 value, u8 amount)
{
    return value - amount;
}

static change chosen(bool is_more)
{
    return is_more ? more : less;
}

static i16 twice(change by, i16 value)
{
    return by(by(value, 3), 4);
}

static void functions(void)
{
    static void (*const any[])(void) = {(void (*)(void))more, (void (*)(void))less};

    EXPECT(twice(chosen(byte(1)), 10) == 17 && chosen(byte(0))(10, 1) == 9);
    EXPECT(((change)any[byte(1)])(5, 7) == -2 && chosen(byte(1)) == more);
}

SCRATCH static const u8 *seen;

static void into_the_stack(void)
{
    u8 marks[4] = {byte(1), 2, 3, 4}, lone = 0, sum = 0;
    const u8 *first = marks;

    for (const u8 *at = marks; at < marks + 4; at++)
        sum += *at;
    EXPECT(sum == 10);
    seen = byte(1) ? marks : &lone;
    sum = (seen == first) + 2 * (seen != &lone) + 4 * !first + 8 * (first != NULL);
    EXPECT(sum == 11);
    seen += byte(3);
    EXPECT(seen - marks == 3 && (const void *)seen - (const void *)first == 3);
}

const u8 level = 7;

static void a_name_from_outside(void)
{
    u8 level = byte(1);
    {
        extern const u8 level;

        EXPECT(level == 7);
    }
    EXPECT(level == 1);
}

void (*const checks[])(void) = {
    rows, tables_with_bit_fields_and_unions, functions, into_the_stack, a_name_from_outside, NULL};
// NOLINTEND
