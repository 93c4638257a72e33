// Everyday C99.
// NOLINTBEGIN
#include "rules.h"

#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    const char *name;
    struct point start;
    void (*move)(struct point *);
} breed;

static inline struct point plus(struct point left, struct point right)
{
    left.x += right.x;
    return (struct point){.y = left.y + right.y, .x = left.x};
}

static void sink(struct point *point)
{
    point->y += 3;
}

static const breed breeds[] = {[KIND_DIVER] = {"diver", {.y = -8}, sink}, {.name = "waver"}};

static void structs_are_values(void)
{
    struct point start = breeds[byte(KIND_DIVER)].start;
    const struct point sum = plus(plus(start, (struct point){1, 2}), start);

    EXPECT(sum.x == 1 && sum.y == -14 && start.x == 0);
    breeds[KIND_DIVER].move(&start);
    start = (struct point){start.y, start.x};
    EXPECT(start.x == -5 && start.y == 0 && plus(start, start).x == -10);
    struct point (*const add)(struct point, struct point) = plus;

    game.enemies[3].pos = byte(1) ? add(sum, start) : start;
    EXPECT(game.enemies[3].pos.x == -4 && !breeds[0].name && breeds[2].name[1] == 'a');
}

static void declarations_go_anywhere(void)
{
    static const char *words[] = {"never", "written"};
    int total = words[byte(1)][0] - 'w';

    for (int i = 0; i < 3; i++) {
        u8 few[4] = {i, 2};
        i16 many[8] = {1, 2, 3, 4, 5, [7] = -6};
        char name[8] = "ab\n";
        struct point none[5] = {0};

        total += few[0] + few[3] + many[7] + name[2] + name[7] + none[4].y;
        few[3] = many[7] = name[7] = none[4].y = 9;
        int total = 100;
        EXPECT(total == 100);
    }
    EXPECT(total == 15);
    for (const u8 *at = (u8[]){7, 8, 0}; *at; at++)
        total += *at;
    EXPECT(total == 30);
}

static void bit_fields_and_unions(void)
{
    SCRATCH static const struct enemy model = {
        .turn = -3, .age = 700, .waver = {.phase = -2, .swing = 5}};
    static const union {
        u16 all;
        struct {
            u16 red : 5, green : 5, blue : 5;
        };
    } colour = {.red = 1, .green = 30, .blue = 3};
    struct enemy *enemy = &game.enemies[byte(1)];

    *enemy = model;
    enemy->is_alive = word(256);
    EXPECT(enemy->is_alive && enemy->turn == -3 && enemy->age == 700 && enemy->waver.swing == 5);
    enemy->turn -= 2;
    EXPECT(enemy->turn == 3 && (enemy->age += 400) == 76 && enemy->age++ == 76);
    game.enemies[2] = (struct enemy){.kind = KIND_DIVER, .diver = {200, -300}, .turn = word(-1)};
    EXPECT(game.enemies[2].diver.speed == -300 && game.enemies[2].turn < 0);
    EXPECT(colour.all == 0x0FC1 && colour.green == 30);
}

static void wide_and_signed_numbers(void)
{
    int32_t big = wide(-100000);
    uint32_t huge = wide(-1);
    i8 small = word(-7);

    EXPECT(big / 7 == -14285 && big % 7 == -5 && big / wide(-70000) == 1 && big >> 4 == -6250);
    EXPECT(huge / 65537 == 65535 && huge % 100000 == 67295 && huge >> byte(31) == 1);
    EXPECT(big * big == 1410065408 && big < 0 && huge > 0x7FFFFFFF &&
           (i32)word(-300) * 300 == -90000);
    EXPECT(small / 2 == -3 && small >> 1 == -4 && small < byte(200) && (u16)small == 65529);
    game.cells[1][2] = small;
    game.totals.score = huge - 5;
    game.totals.plain = small;
    game.totals.big = big;
    switch (big) {
    case -100000:
        break;
    default:
        EXPECT(false);
    }
}

static void an_int_has_sixteen_bits(void)
{
    u16 left = word(10), right = word(20);
    int product = word(300) * word(300);
    const u8 *middle = game.array + 15;

    EXPECT(left - right > 0 && left - right == 65526 && product == 24464);
    EXPECT(word(-1) > left && (byte(255) << 8) < 0 && (char)word(200) == 200);
    EXPECT(middle + (left - right) == game.array + 5 && word(-32768) / word(-1) == -32768);
}

static u8 next(void)
{
    SAVED static u8 count;

    return ++count;
}

static int digits(int first, int second)
{
    return 10 * first + second;
}

static void the_order_is_the_same(void)
{
    EXPECT(digits(next(), next()) == 21);
    EXPECT(next() - next() == -1);
    game.array[next()] = next();
    EXPECT(game.array[6] == 5);
}

static void loops_and_jumps(void)
{
    u8 copy[5], *to = copy, left = byte(4), count = 0;
    const char *from = "abcd";

    while ((*to++ = *from++))
        if (*from == 'c')
            continue;
    do {
        if (left & 1)
            continue;
        count += 10;
    } while (left-- && ++count);
    EXPECT(count == 34 && to - copy == 5 && copy[3] == 'd');
    for (u8 i = 0; i < 9; i += i ? next() & 0 ? 1 : 2 : 1)
        switch (i) {
        case 0:
            continue;
        case 3 ... 5:
            count++;
            // fall through
        default:
            if (i == 7)
                goto done;
            count++;
        }
done:
    EXPECT(count == 39);
}

static void the_library(void)
{
    char text[12];

    memset(text, 'x', sizeof text);
    memcpy(text, "hello", byte(6));
    EXPECT(strlen(text) == 5 && text[11] == 'x' && strlen(text + 5) == 0);
    memmove(text + 1, text, 6);
    EXPECT(memcmp(text, "hhello", 7) == 0 && memcmp(text, "hz", 2) == -1);
    memmove(text, text + 2, byte(5));
    memset(text, 0, byte(0));
    memcpy(text, "q", byte(0));
    EXPECT(memcmp(text, "ello", 5) == 0 && memcmp("\xF0", text, 1) == 1);
    EXPECT(abs(word(-9)) == 9 && labs(wide(-70000)) == 70000 && offsetof(struct point, y) == 2);
}

void (*const checks[])(void) = {structs_are_values,
                                declarations_go_anywhere,
                                bit_fields_and_unions,
                                wide_and_signed_numbers,
                                an_int_has_sixteen_bits,
                                the_order_is_the_same,
                                loops_and_jumps,
                                the_library,
                                NULL};
// NOLINTEND
