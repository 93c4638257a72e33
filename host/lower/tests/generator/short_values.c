// Values of one to four operators, with round numbers and the same variable twice. Compilers have
// special cases for these, which deeper and more random expressions seldom reach.
#include "lower/tests/generator/generator.h"

// Of this statement: the types that it favours, as pick_type gives them.
static const char *types;
static int last_variable;
// And the groups that it keeps to, if any, so that one pointer reaches several of its places.
static enum { ANYWHERE, IN_THINGS, IN_ARRAYS } home;

void begin_short_statement(bool is_run)
{
    types = (const char *[]){"0000000011", "0000001123", "0011223345", "0123444555"}[pick(4)];
    last_variable = 0;
    home = is_run ? pick(3) : ANYWHERE;
}

static int pick_favoured_type(void)
{
    return types[pick(10)] - '0';
}

bool has_home(void)
{
    return home != ANYWHERE && pick(5);
}

int pick_home_group(void)
{
    return home == IN_ARRAYS ? pick_favoured_type()
                             : GROUP_LOW + "0000222211135678"[pick(16)] - '0';
}

int64_t round_number(int bits)
{
    const int power = pick(bits), kind = pick(8);

    if (kind < 2)
        return pick(3);
    if (kind == 2)
        return (const int[]){3, 5, 10, 24, 100, 255, 257, -1}[pick(8)];
    if (kind == 3)
        return INT64_C(0xFF) << (power & ~7);
    if (kind == 4)
        return pick(2) ? -(INT64_C(1) << power) : ~(INT64_C(1) << power);
    return (INT64_C(2) << power) - (kind == 5);
}

struct value make_round_constant(void)
{
    const int bits = groups[pick_favoured_type()].type.bits;
    const int64_t number = round_number(bits);
    const struct type type = {bits == 32 || pick(20) == 0 ? 32 : 16, pick(6) > 0};

    return literal(number, type);
}

static struct value make_variable(void)
{
    const int kind = pick(10);

    if (has_home())
        return make_read(0);
    if (kind < 2)
        return make_leaf(0);
    if (kind > 3 || !last_variable) {
        last_variable = pick(3) ? LOCALS : TYPES;
        last_variable += pick_favoured_type();
    }
    return read_group(last_variable);
}

static struct value make_tree(int operators);

static struct value make_operand(int operators)
{
    return operators || pick(3) == 0 ? make_tree(operators) : make_round_constant();
}

static struct value make_shift(const char *sign, int operators)
{
    static const int counts[] = {1,  1,  2,  3,  4,  5,  6,  7,  8,  8, 9,
                                 12, 14, 15, 16, 16, 17, 23, 24, 25, 31};
    const bool is_counted = pick(4) == 0;
    const struct value value = is_counted ? make_operand(operators) : make_tree(operators);
    const int bits = promoted(value.type).bits;

    if (!is_counted)
        return combine(value, sign, small_number(counts[pick(COUNT_OF(counts))] % bits));
    if (pick(2))
        return combine(value, sign, read_group(GROUP_N));
    const int mask = pick(2) ? 7 : bits - 1;

    return combine(value, sign, combine(make_variable(), "&", small_number(mask)));
}

static struct value make_tree(int operators)
{
    if (operators <= 0)
        return make_variable();
    const int kind = pick(40), type = pick_favoured_type();
    const int on_the_left = pick(operators), on_the_right = operators - 1 - on_the_left;
    const char *sign = pick(4) ? pick_operator() : pick_comparison();

    if (kind < 6)
        return cast(type, make_tree(operators - 1));
    if (kind < 10)
        return unary("-~~!"[kind - 6], make_tree(operators - 1));
    if (kind < 14)
        return choice(make_tree(on_the_left), make_operand, kind & 1 ? on_the_right : 0,
                      kind & 1 ? 0 : on_the_right);
    if (kind < 16)
        return logical(make_tree(on_the_left), kind & 1, make_tree, on_the_right);
    if (is_shift(sign))
        return make_shift(sign, operators - 1);
    if (kind < 21) {
        const struct value constant = make_round_constant();

        return combine(constant, sign, make_tree(operators - 1));
    }
    const struct value left = make_tree(on_the_left);

    return combine(left, sign, make_operand(on_the_right));
}

struct value make_short_value(int depth)
{
    return make_tree(depth > 0 ? (const int[]){1, 1, 2, 2, 2, 3, 3, 4}[pick(8)] : 0);
}
