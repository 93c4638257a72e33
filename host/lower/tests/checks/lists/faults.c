// What sdcc or bcc gets wrong when it is given the C as it stands.
// NOLINTBEGIN
#include "rules.h"

#include <stddef.h>
#include <string.h>

SCRATCH static u8 x, y;
SCRATCH static i8 small;
SCRATCH static u16 out, count;
SCRATCH static i16 m, n;
SCRATCH static i32 product, longs[2];

static void sdcc_takes_a_computed_byte_as_signed(void)
{
    x = byte(160);
    out = (x += 4);
    EXPECT(out == 164);
    x = byte(200);
    EXPECT((x += 4) > 200);
    x = byte(60), y = byte(2);
    out = (u8)((u8)(x ^ y) << 2);
    EXPECT(out == 248);
    out += (u8)-x;
    EXPECT(out == 444);
    x = byte(3), y = byte(7);
    out = (u8)(x - y) - (u8)(x & y);
    EXPECT(out == 249);
}

static void sdcc_loses_addresses(void)
{
    static const struct point start[] = {{1, 2}, {3, 4}};
    struct point ends[2];

    ends[0] = ends[1] = start[byte(1)];
    EXPECT(ends[0].x == 3 && ends[0].y == 4 && ends[1].y == 4);
    x = byte(3);
    *(game.array + 10 - x) = 77;
    EXPECT(game.array[7] == 77);
}

static void sdcc_mixes_signs(void)
{
    x = byte(200), small = word(-3);
    EXPECT(x / small == -66 && x * small == -600 && x > small && x % -7 == 4);
    out = x ? small : x;
    EXPECT(out == 65533);
    out = x * -(small < 0);
    EXPECT(out == 65336);
    x = byte(100), n = word(5);
    m = n;
    EXPECT(!(x <= m - n) && !(x <= m - n - 1));
    m = word(-5);
    n = m;
    EXPECT(small <= m - n);
}

static void sdcc_shifts_wrongly(void)
{
    m = word(0x0123), count = word(2), x = byte(255);
    EXPECT((u16)(m << 7) == 0x9180 && (u16)(m * 128) == 0x9180 && x << 7 == 0x7F80);
    EXPECT(100U >> count == 25 && x >> 9 == 0 && (m ^ m) == 0);
}

static void sdcc_widens_wrongly(void)
{
    m = word(0x0180), n = word(-256);
    product = (i32)m * n;
    EXPECT(product == -98304);
    product = (u16)(m + n * 2);
    EXPECT(product == 65408);
    longs[0] = wide(0x12345678), longs[1] = wide(-2);
    EXPECT((i16)(longs[byte(0)] >> 8) == 0x3456 && longs[0] / longs[1] == -152709948);
}

static u8 overwritten(u8 index, u8 *anywhere)
{
    game.array[2] = index;
    game.array[index] ^= 1;
    game.array[3] = index;
    *anywhere = 50;
    return game.array[2] + game.array[3];
}

static void sdcc_forgets_a_second_store(void)
{
    EXPECT(overwritten(byte(2), game.array + 3) == 53);
}

static u8 after_timer(const struct enemy *enemy, const u8 *at)
{
    while (enemy->diver.timer != *at)
        at++;
    return at[1];
}

static u8 after_timer_by_pointer(const struct enemy *enemy, const u8 *at)
{
    const u8 *timer = &enemy->diver.timer;

    while (*timer != *at)
        at++;
    return at[1];
}

static void sdcc_adds_an_offset_at_each_round(void)
{
    static const u8 list[] = {1, 2, 77, 5, 0, 6};

    game.enemies[0].diver.timer = 77;
    EXPECT(after_timer(game.enemies, list) == 5 && after_timer_by_pointer(game.enemies, list) == 5);
}

static void sdcc_spoils_registers_on_the_sm83(void)
{
    u16 words[4], *last = words + byte(3);

    x = byte(1);
    longs[0] = wide(-1), longs[1] = wide(-1);
    longs[x] = (longs[x] & 0xFFF00000) | (x >= 1);
    EXPECT((u8)(last - words + 130) == 133 && longs[1] == -1048575);
}

SCRATCH static i16 row[4];

static i16 store_and_advance(u8 index)
{
    u8 value = game.array[1];
    i16 *at = row + index;

    *at++ = value;
    return at - row;
}

static void sdcc_stores_a_low_byte_twice_on_the_sm83(void)
{
    game.array[1] = byte(200);
    EXPECT(store_and_advance(byte(2)) == 3 && row[2] == 200);
}

SCRATCH static struct record {
    u8 name[4];
    u32 score;
    unsigned turn : 3, age : 9;
    u8 rest[6];
} records[2];

static void age_by_score(u8 index)
{
    struct record *record = &records[index];

    records[index].age = record->score & -2127;
}

static u16 without_bit_11(u8 first, u16 second, u16 on_stack)
{
    return ((on_stack & 0xF7FF) << 3) + second + first;
}

static void sdcc_loses_a_masked_low_byte_on_the_sm83(void)
{
    records[1].score = wide(-1);
    age_by_score(byte(1));
    EXPECT(records[1].age == 0x1B1);
    EXPECT(without_bit_11(byte(1), word(2), word(0x0955)) == 0x0AAB);
}

static void sdcc_regroups_numbers_wrongly(void)
{
    m = word(100), n = word(30), x = byte(32);
    EXPECT(m - (n + 4) + 5 == 71 && m + (n - 4) - 5 == 121 && m - (n - 4) - 5 == 69);
    out = 0;
    if (4 * x * 2)
        out = 1;
    EXPECT(out == 1);
}

static void sdcc_rotates_wrongly(void)
{
    u16 bits = word(0x4321);

    EXPECT(((bits << 1) | (bits >> 15)) - bits == 0x4321);
    count = word(0x0200);
    game.array[((count >> 8) | (count << 8)) & 3] = 9;
    EXPECT(game.array[2] == 9);
}

static void sdcc_multiplies_wrongly_by_what_it_knows(void)
{
    u8 factors[4] = {byte(1), 200};

    x = byte(200), count = word(7);
    EXPECT(x * factors[3] == 0 && x * 256 < 0 && ((count * -32767) & 15) == 7);
}

static i16 set_and_return(u8 *flag)
{
    *flag = 1;
    return 255;
}

static u8 is_at_least_6(u32 bits)
{
    return (bits ^ 33) >= 6 ? byte(1) : 0;
}

static void sdcc_has_unsound_peephole_rules(void)
{
    EXPECT(set_and_return(game.array) == 255 && game.array[0] == 1);
    EXPECT(is_at_least_6(wide(3)) && !is_at_least_6(wide(32)));
}

SCRATCH static u8 has_moved;

static void stop_and_test(u8 *body)
{
    body[0] &= ~4;
    if (!body[1])
        has_moved = 1;
}

static void mark_and_test_next(u8 *cell)
{
    *cell |= 8;
    if (*++cell)
        has_moved = 2;
}

static void count_down_and_test(u8 index)
{
    game.array[index]--;
    if (has_moved)
        game.array[1] = 1;
}

static void sdcc_tests_the_byte_that_it_has_just_changed(void)
{
    game.array[0] = byte(7);
    game.array[1] = has_moved = byte(0);
    count_down_and_test(byte(0));
    EXPECT(game.array[1] == 0);
    mark_and_test_next(game.array);
    EXPECT(has_moved == 0);
    stop_and_test(game.array);
    EXPECT(has_moved == 1 && game.array[0] == 10);
}

static i16 folded_long(void)
{
    i8 chosen = game.cells[0][1];
    i32 value = longs[1];

    if (chosen == 0)
        value = game.totals.score = -195;
    return value ^ value >> 16;
}

static void sdcc_loses_a_longs_third_byte_on_the_sm83(void)
{
    game.cells[0][1] = byte(1);
    longs[1] = wide(0x12345678);
    EXPECT(folded_long() == 0x444C);
}

static u8 chosen_by_a_known_local(u8 flag, i16 value)
{
    u8 known = 130;

    if (value >= 9)
        x = flag || known ? wide(value) : m | 248U;
    else
        flag = 2;
    return flag;
}

static void scale_by_index(u8 i, i16 factor, i16 words[])
{
    words[i] = factor < i * 2;
    words[i] += 2 * (factor < 2 * i) + 4 * (factor <= i + i) + 8 * (factor > i << 1);
}

static void divide_by_index(u8 i, i16 factor, i16 words[])
{
    words[i] = factor / (i * 2) + (i << 1) * 11;
}

static void sdcc_reuses_an_unsigned_index(void)
{
    i16 words[4];

    scale_by_index(byte(3), word(-60), words);
    divide_by_index(byte(2), word(-60), words);
    EXPECT(words[3] == 7 && words[2] == 29);
}

static i8 difference(u8 left, i8 right)
{
    return left - right;
}

static i16 negate_and_add(void)
{
    i16 value = n;

    return difference(-value, 2 + value);
}

static void shift_by_a_sum(u8 index)
{
    i8 *shifted = (i8 *)game.array + index;

    *shifted >>= (game.array[0] + 2 + game.array[0]) & 15;
}

static void sdcc_adds_to_a_byte_that_is_still_wanted(void)
{
    n = word(10);
    EXPECT(negate_and_add() == -22);
    game.array[0] = byte(1), game.array[1] = byte(80);
    shift_by_a_sum(byte(1));
    EXPECT(game.array[1] == 5);
}

static i16 widen_and_narrow(u8 choice)
{
    u32 value = count;

    value = small;
    return (choice == 1 ? m : n) - (i16)value;
}

static void sdcc_loses_a_widened_value(void)
{
    small = word(-7), n = word(30);
    EXPECT(widen_and_narrow(byte(0)) == 37);
}

static void narrow_later(i16 first, i16 second, bool is_wanted)
{
    int sum = 0;

    sum = first + second;
    if (is_wanted)
        x = sum;
}

static void narrow_a_parameter_later(i16 first, i16 second, bool is_wanted)
{
    first += second;
    if (is_wanted)
        y = first;
}

static void narrow_a_result_later(i8 *masked, bool is_small)
{
    i32 result = (u16)word(0x107);

    *masked &= result & (is_small ? small : longs[1]);
}

static void sdcc_loses_a_value_that_is_narrowed_later(void)
{
    small = word(0x16);
    narrow_a_result_later(&small, byte(1));
    EXPECT(small == 6);
    narrow_later(word(300), word(5), byte(1));
    narrow_a_parameter_later(word(300), word(6), byte(1));
    EXPECT(x == 49 && y == 50);
}

static void sdcc_mistakes_the_range_of_a_shift(void)
{
    count = 0;
    for (u8 mask = 1; mask > 0 && count < 20; mask <<= 1)
        count++;
    m = (i8)((byte(100) & 127) << 1);
    EXPECT(count == 8 && m == -56);
}

static void copy_a_long_between_stores(void)
{
    game.array[0] = 1;
    product = longs[1];
    game.array[1] = 2;
}

static u8 test_a_long_between_stores(void)
{
    u8 divisor = (u8)small;

    x %= divisor;
    if (product)
        x -= 32;
    return divisor;
}

static void divide_a_sum(u8 *result)
{
    *result = (*result & 0xF0) | !((x + -16L) / 3);
}

static void divide_a_successor(u8 *result)
{
    *result = (*result & 0xF0) | !((count + 1L) / 3);
}

static void sdcc_trusts_hl_after_a_long(void)
{
    count = word(-1), game.array[0] = byte(0x55);
    divide_a_successor(game.array);
    EXPECT(game.array[0] == 0x50);
    x = byte(0), game.array[0] = byte(0x55);
    divide_a_sum(game.array);
    EXPECT(game.array[0] == 0x50);
    longs[1] = wide(0x12345678), game.array[1] = byte(0);
    copy_a_long_between_stores();
    EXPECT(game.array[1] == 2 && product == 0x12345678);
    x = byte(240), small = byte(100);
    EXPECT(test_a_long_between_stores() == 100 && x == 8);
}

static bool is_before(u8 index)
{
    const u8 *at = game.array + index;

    product = at < game.array + index;
    u8 line[150];

    memset(line, index, sizeof line);
    return product && line[149];
}

static struct point sum_of_lines(u8 depth, i32 scale, struct point start)
{
    u8 line[130] = {[129] = depth};
    struct point sum = depth ? sum_of_lines(depth - 1, scale, start) : start;

    return (struct point){sum.x + line[129] * scale, sum.y + line[depth]};
}

static void sdcc_spoils_hl_in_a_large_frame(void)
{
    const struct point sum = sum_of_lines(byte(1), wide(7), (struct point){100, 200});

    EXPECT(!is_before(byte(3)) && sum.x == 107 && sum.y == 200);
}

SCRATCH static struct {
    u8 low : 4, high : 4;
} nibbles;

static void set_nibble(u8 first, i16 second, bool flag)
{
    nibbles.low = (first + second) ^ 512 * flag;
}

static void sdcc_mistakes_an_empty_low_byte(void)
{
    set_nibble(byte(3), word(15), byte(1));
    EXPECT(nibbles.low == 2);
    n = word(5), x = byte(1), game.array[1] = 33, game.array[10] = 0;
    y = (n << 11) << x;
    EXPECT(y == 0 && game.array[(n * 512 + x) & 15] == 33);
}

static i16 choose_a_shift(i8 value, i16 choice)
{
    value = choice ? x >> 6 : value + n;
    return value;
}

static void sdcc_loses_the_sign_of_a_longs_middle_or_top(void)
{
    product = -100000L * byte(2);
    EXPECT((product >> 16) <= 4 && (i16)(product >> 8) < 0);
    EXPECT((i16)(product >> 8) / 5 == -156 && (i16)(product >> 8) >> 5 == -25);
    m = product >> 8;
    EXPECT(m < 0);
}

static i16 middle_of_count(void)
{
    return (count | 128UL) >> 8;
}

static void sdcc_writes_a_longs_middle_over_itself(void)
{
    count = 0xFF00 | byte(1);
    EXPECT(middle_of_count() == 255);
}

static void sdcc_widens_the_store_of_a_factor_of_0(void)
{
    game.array[1] = byte(7);
    x = byte(3);
    game.array[0] = 0;
    out = x * game.array[0];
    EXPECT(out == 0 && game.array[byte(1)] == 7);
}

static void sdcc_tests_only_the_low_byte_of_a_product(void)
{
    x = byte(16), y = byte(32);
    out = 0;
    if (x * y)
        out = 1;
    if (x * (x ? x : y))
        out += 2;
    EXPECT(out == 3);
}

static void sdcc_takes_any_mask_of_a_truth_for_1(void)
{
    u8 mask = 130;

    x = byte(16);
    out = 0;
    if ((x <= 100) & 64)
        out += 1;
    if ((!(x * 4 - 64)) & mask)
        out += 2;
    EXPECT(out == 0);
}

static i16 mix_sixteenth(u8 other, i16 spare)
{
    i16 value = m;

    spare = other;
    value >>= 4;
    return value ^ spare;
}

static void sdcc_loses_the_sign_of_a_word_that_it_doubles(void)
{
    m = -byte(32);
    EXPECT(mix_sixteenth(byte(0), 0) == -2);
}

static void sdcc_gives_a_choices_sign_to_a_shift(void)
{
    x = byte(200);
    EXPECT(choose_a_shift(word(1), word(1)) == 3);
}

static u8 store_by_default(u8 index)
{
    u8 row[2] = {x, index};

    switch (n & 3) {
    default:
        row[index] += 5;
    }
    return row[0] ^ row[1];
}

static u8 store_either_way(u8 index)
{
    u8 row[2] = {x, index};

#pragma clang diagnostic ignored "-Wtautological-constant-compare"
    if (y ? 255 : -64)
        row[index] += 5;
    return row[0] ^ row[1];
}

static u8 store_after_an_idle_branch(u8 index)
{
    u8 row[2] = {x, index};

    if (y)
        index += 0;
    row[index] += 5;
    return row[0] ^ row[1];
}

static void sdcc_forgets_a_store_beside_a_branch_that_it_drops(void)
{
    x = byte(16);
    EXPECT(store_after_an_idle_branch(byte(0)) == 21);
    EXPECT(store_either_way(byte(0)) == 21);
    EXPECT(store_by_default(byte(0)) == 21);
}

static void sdcc_drops_a_live_branch(void)
{
    EXPECT(chosen_by_a_known_local(byte(83), word(9)) == 83 && x == 9);
    small = word(2);
    EXPECT((130 - small) << 14 == 0);
}

static void sdcc_crashes_on_a_comma(void)
{
    x = byte(5);
    x |= word(1) << 12;
    EXPECT(x == 5 && (i8)(word(1) << 8) > small - small - 1);
}

static void sdcc_makes_a_quotient_of_1_unsigned(void)
{
    m = word(-5);
    EXPECT(m < m / m);
}

static void bcc_has_only_unsigned_bytes(void)
{
    unsigned char less = byte(1), more = byte(2);
    signed char negative = word(-2);

    EXPECT(less - more < 0 && (less - more) >> 1 == -1 && (less - more) / 2 == 0);
    EXPECT(negative < 0 && negative == -2);
}

static void bcc_divides_by_shifting(void)
{
    m = word(-9);
    EXPECT(m / 8 == -1 && m % 8 == -1 && m / -4 == 2 && m % -4 == -1);
    product = wide(-100001);
    EXPECT(product / 4 == -25000 && product % 4 == -1 && product / 3 == -33333 &&
           product % -3 == -2);
}

static i32 pair(i32 high, i16 low)
{
    return high * 10 + low;
}

static i16 span(struct point point, u8 extra)
{
    return point.y - point.x + extra;
}

static void bcc_passes_arguments_as_they_come(void)
{
    struct point point = {word(3), 10};

    EXPECT(pair(word(7), wide(3)) == 73 && pair(40000, -32768) == 367232);
    EXPECT(span(point, 1) == 8);
}

static void bcc_restores_an_index_over_a_long_result(void)
{
    static const i32 table[] = {1, 70000};
    u8 i = byte(1);

    EXPECT(wide(200000) - table[i] == 130000);
}

#pragma clang diagnostic ignored "-Wswitch"
static void bcc_objects_to_a_case_that_cannot_arise(void)
{
    switch (byte(254)) {
    case -2:
        x = 1;
        break;
    default:
        x = 2;
    }
    EXPECT(x == 2);
}

static void bcc_shortens_a_choice_of_longs(void)
{
    product = ~(byte(3) < 3 ? 128UL : 24UL);
    EXPECT(product == -25);
    EXPECT((byte(3) ? 16L : 31L) << 20 == 0x1000000);
    EXPECT((byte(3) ? 40000UL : 50000UL) << 4 == 640000);
}

static void bcc_ignores_widths(void)
{
    struct {
        unsigned low : 3, high : 3;
    } bits = {0};

    bits.low = byte(15);
    EXPECT(bits.low == 7 && bits.high == 0);
}

#define ADD(amount) \
    { \
        u8 part = byte(amount); \
        count += part; \
    }
#define FIVE_TIMES(code) code code code code code

static void bcc_has_room_for_only_a_hundred_locals(void)
{
    count = 0;
    FIVE_TIMES(FIVE_TIMES(ADD(1) ADD(2) ADD(3) ADD(4) ADD(5)))
    EXPECT(count == 375);
}

void (*const checks[])(void) = {sdcc_takes_a_computed_byte_as_signed,
                                sdcc_loses_addresses,
                                sdcc_mixes_signs,
                                sdcc_shifts_wrongly,
                                sdcc_widens_wrongly,
                                sdcc_forgets_a_second_store,
                                sdcc_adds_an_offset_at_each_round,
                                sdcc_spoils_registers_on_the_sm83,
                                sdcc_stores_a_low_byte_twice_on_the_sm83,
                                sdcc_loses_a_masked_low_byte_on_the_sm83,
                                sdcc_regroups_numbers_wrongly,
                                sdcc_rotates_wrongly,
                                sdcc_multiplies_wrongly_by_what_it_knows,
                                sdcc_has_unsound_peephole_rules,
                                sdcc_tests_the_byte_that_it_has_just_changed,
                                sdcc_loses_a_longs_third_byte_on_the_sm83,
                                sdcc_reuses_an_unsigned_index,
                                sdcc_adds_to_a_byte_that_is_still_wanted,
                                sdcc_loses_a_widened_value,
                                sdcc_loses_a_value_that_is_narrowed_later,
                                sdcc_mistakes_the_range_of_a_shift,
                                sdcc_trusts_hl_after_a_long,
                                sdcc_spoils_hl_in_a_large_frame,
                                sdcc_mistakes_an_empty_low_byte,
                                sdcc_loses_the_sign_of_a_longs_middle_or_top,
                                sdcc_writes_a_longs_middle_over_itself,
                                sdcc_widens_the_store_of_a_factor_of_0,
                                sdcc_tests_only_the_low_byte_of_a_product,
                                sdcc_takes_any_mask_of_a_truth_for_1,
                                sdcc_loses_the_sign_of_a_word_that_it_doubles,
                                sdcc_gives_a_choices_sign_to_a_shift,
                                sdcc_forgets_a_store_beside_a_branch_that_it_drops,
                                sdcc_drops_a_live_branch,
                                sdcc_crashes_on_a_comma,
                                sdcc_makes_a_quotient_of_1_unsigned,
                                bcc_has_only_unsigned_bytes,
                                bcc_divides_by_shifting,
                                bcc_passes_arguments_as_they_come,
                                bcc_restores_an_index_over_a_long_result,
                                bcc_objects_to_a_case_that_cannot_arise,
                                bcc_shortens_a_choice_of_longs,
                                bcc_ignores_widths,
                                bcc_has_room_for_only_a_hundred_locals,
                                NULL};
// NOLINTEND
