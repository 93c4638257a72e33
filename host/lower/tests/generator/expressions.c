#include "lower/tests/generator/generator.h"

#include <string.h>

int64_t awkward_number(void)
{
    switch (pick(8)) {
    case 0:
    case 1:
        return pick(9) - 2;
    case 2:
        return pick(256);
    case 3:
        return (INT64_C(1) << pick(17)) - pick(2);
    case 4:
        return (INT64_C(1) << (7 + 8 * pick(4) + pick(2))) + pick(5) - 3;
    case 5:
        return -pick(300);
    case 6:
        return pick(65536);
    default:
        return pick(65536) * INT64_C(65537) ^ pick(65536);
    }
}

static struct value make_constant(void)
{
    if (is_short)
        return make_round_constant();
    int64_t number = awkward_number();
    struct type type = groups[2 + (pick(8) ? pick(5) > 0 : 2 + pick(2))].type;

    return literal(number, type);
}

struct value read_group(int index)
{
    const struct group *group = mention(index);

    return (struct value){group->name, group->type, group->values[0]};
}

struct value make_index(int depth)
{
    int kind = pick(depth > 0 ? 8 : 6);

    if (kind < 3)
        return small_number(pick(ELEMENTS));
    if (kind < 5)
        return read_group(GROUP_N);
    if (kind == 5)
        return combine(small_number(ELEMENTS - 1), "-", read_group(GROUP_N));
    return combine(make_value(depth - 1), "&", small_number(ELEMENTS - 1));
}

struct value make_thing(int depth)
{
    if (pick(3) == 0 || (is_short && pick(2)))
        return (struct value){"thing->", int_type, read_group(THING_POINTER).number};
    struct value index = make_index(depth);

    index.text = text("game.things[%s].", index.text);
    return index;
}

// An element of the array of a type, by way of a pointer.
static struct place through_pointer(int type, int depth)
{
    struct place place = {NULL, &groups[type]};
    int kind = pick(6);

    if (kind == 0) {
        struct value back = make_index(depth);

        place.text = text("(*(game.%ss + %d - %s))", type_name(type), ELEMENTS - 1, back.text);
        place.index = ELEMENTS - 1 - back.number;
        return place;
    }
    bool is_free = !groups[POINTERS + type].is_used;
    struct value pointer = read_group(POINTERS + type);

    place.index = pointer.number;
    if (kind == 1) {
        struct value index = combine(make_index(depth), "-", read_group(GROUP_N));

        place.text = text("%s[%s]", pointer.text, index.text);
        place.index += converted(index.number, int_type);
    } else if (kind == 2 && is_free) {
        place.text = text("(*%s++)", pointer.text);
        store((struct place){NULL, &groups[POINTERS + type], 0}, pointer.number + 1);
        groups[POINTERS + type].is_reserved = true;
    } else {
        place.text = text("(*%s)", pointer.text);
    }
    return place;
}

static int pick_group(void)
{
    static const int others[] = {GROUP_G, GROUP_G, GROUP_G + 1, GROUP_G + 2,
                                 GROUP_Y, GROUP_Y, LOCAL_ARRAY};

    if (is_short && has_home())
        return pick_home_group();
    switch (pick(8)) {
    case 0:
        return pick_type();
    case 1:
        return GROUP_LOW + pick(GLOBALS - GROUP_LOW);
    case 2:
    case 3:
        return others[pick(COUNT_OF(others))];
    case 4:
    case 5:
        return LOCALS + pick_type();
    default:
        return TYPES + pick_type();
    }
}

static struct place make_place(int chosen, int depth)
{
    struct group *group = mention(chosen);
    struct place place = {group->name, group, 0};
    const char *bracket = strstr(group->name, "[i]");

    if (chosen < TYPES && pick(2)) {
        place = through_pointer(chosen, depth);
    } else if (bracket) {
        bool is_member = chosen >= GROUP_LOW && chosen < GLOBALS;
        struct value index = is_member ? make_thing(depth) : make_index(depth);

        place.text = is_member
                         ? text("%s%s", index.text, bracket + strlen("[i]."))
                         : text("%.*s[%s]", (int)(bracket - group->name), group->name, index.text);
        place.index = index.number;
    }
    require(place.index >= 0 && place.index < ELEMENTS);
    place.index &= ELEMENTS - 1;
    return place;
}

static struct value read_place(struct place place)
{
    return (struct value){place.text, place.group->type, place.group->values[place.index]};
}

struct value make_read(int depth)
{
    return read_place(make_place(pick_group(), depth));
}

const char *pick_operator(void)
{
    static const char *const signs[] = {"+", "+", "+", "-", "-", "-",  "&",  "&",  "|",
                                        "^", "*", "*", "/", "%", "<<", "<<", ">>", ">>"};

    return signs[pick(COUNT_OF(signs))];
}

static struct value make_right_operand(struct value left, const char *sign, int depth)
{
    int bits = promoted(left.type).bits;

    if (!strchr("<>", *sign))
        return pick(3) ? make_value(depth) : make_constant();
    if (pick(3))
        return small_number(pick(2) ? pick(9) : pick(bits));
    return pick(2) ? read_group(GROUP_N)
                   : combine(make_value(depth), "&", small_number(pick(2) ? 7 : bits - 1));
}

// An assignment, or ++ or --. Inside an expression, it takes a group that nothing else there does.
struct value make_change(int depth, bool is_outermost)
{
    int chosen = pick_group(), kind = pick(10);

    is_undefined |= groups[chosen].is_used;
    struct place place = make_place(chosen, depth - 1);
    struct value old = read_place(place), value;

    if (kind == 0 || (kind < 4 && !is_outermost)) {
        const char *sign = pick(2) ? "+" : "-";
        bool is_postfix = pick(2);

        value = combine(old, sign, small_number(1));
        value.text = is_postfix ? text("%s%s%s", old.text, sign, sign)
                                : text("%s%s%s", sign, sign, old.text);
        store(place, value.number);
        value.number = is_postfix ? old.number : value.number;
        // C leaves this open, and clang gives it the type that the bit-field is declared with.
        if (is_postfix && old.type.bits == 9)
            old.type.bits = 16;
    } else {
        const char *sign = kind < 7 ? "" : pick_operator();
        struct value operand = *sign ? make_right_operand(old, sign, depth) : make_value(depth);

        value = *sign ? combine(old, sign, operand) : operand;
        value.text = text("%s %s= %s", old.text, sign, operand.text);
        store(place, value.number);
    }
    place.group->is_reserved = true;
    return (struct value){is_outermost ? value.text : text("(%s)", value.text), old.type,
                          converted(value.number, old.type)};
}

const char *pick_comparison(void)
{
    static const char *const signs[] = {"<", "<=", ">", ">=", "==", "!="};

    return signs[pick(COUNT_OF(signs))];
}

static struct value make_comparison(int depth)
{
    const char *sign = pick_comparison();

    if (pick(16) == 0) {
        int type = pick_type();
        struct value pointer = read_group(POINTERS + type), index = make_index(0);

        index.text = text("game.%ss + %s", type_name(type), index.text);
        return combine(pointer, sign, index);
    }
    struct value left = make_value(depth - 1);

    return combine(left, sign, make_right_operand(left, "", depth - 1));
}

struct value make_condition(int depth)
{
    int kind = pick(8);

    if (kind == 0)
        return make_value(depth - 1);
    if (kind > 3 || depth < 1)
        return make_comparison(depth);
    struct value left = make_condition(depth - 1);

    return kind == 1 ? unary('!', left) : logical(left, kind == 2, make_condition, depth - 1);
}

static struct value argument(int type, int depth)
{
    struct value value = make_value(depth);

    value.number = converted(value.number, groups[type].type);
    return value;
}

// The result is the pair's high member.
struct value make_pair_value(int depth, int64_t *low)
{
    int kind = pick(3);

    if (kind == 0) {
        struct value thing = make_thing(depth);

        *low = mention(GROUP_LOW)->values[thing.number];
        return (struct value){text("%spair", thing.text), int_type,
                              mention(GROUP_HIGH)->values[thing.number]};
    }
    struct value first = argument(0, depth), second = argument(3, depth);

    *low = first.number;
    return (struct value){
        text(kind == 1 ? "make_pair(%s, %s)" : "(struct pair){%s, %s}", first.text, second.text),
        int_type, second.number};
}

static struct value make_call(int depth)
{
    struct value first, second, third;
    int64_t low;

    switch (pick(6)) {
    case 0:
        first = argument(0, depth);
        second = argument(1, depth);
        return result_of(1, text("subtract_bytes(%s, %s)", first.text, second.text),
                         first.number - second.number);
    case 1:
        first = argument(3, depth);
        second = argument(0, 0);
        third = argument(2, 0);
        return result_of(2, text("subtract_words(%s, %s, %s)", first.text, second.text, third.text),
                         first.number - second.number - third.number);
    case 2:
        first = argument(1, 0);
        second = argument(5, depth);
        return result_of(5, text("subtract_longs(%s, %s)", first.text, second.text),
                         first.number - second.number);
    case 3:
        is_undefined |= groups[GROUP_G].is_used;
        store((struct place){NULL, &groups[GROUP_G], 0}, read_group(GROUP_G).number + 1);
        groups[GROUP_G].is_reserved = true;
        return result_of(0, "step_g()", groups[GROUP_G].values[0]);
    case 4:
        first = make_pair_value(depth, &low);
        return result_of(3, text("sum_pair(%s)", first.text), first.number + low);
    default:
        first = make_pair_value(depth, &low);
        return result_of(3, text("%s.high", first.text), first.number);
    }
}

struct value make_leaf(int depth)
{
    int kind = pick(24), type = pick_type();

    if (kind < 3)
        return make_constant();
    if (kind < 5)
        return read_group(kind == 3 ? GROUP_N : GROUP_COUNTER);
    if (kind == 5) {
        struct value pointer = read_group(POINTERS + type);

        return result_of(3, text("(%s - game.%ss)", pointer.text, type_name(type)), pointer.number);
    }
    if (kind == 6) {
        struct value index = make_index(depth);

        return result_of(5, text("pool[%s]", index.text), pool_values[index.number]);
    }
    // Compilers share this with an index's own scaling.
    if (kind == 7 && pick(2))
        return combine(read_group(GROUP_N), "*", small_number(2 << pick(2)));
    return make_read(depth);
}

// Compilers regroup these to bring their numbers together.
static struct value make_chain(const char *signs, int terms)
{
    if (terms == 1)
        return pick(3) ? make_leaf(0) : small_number(1 + pick(9));
    const int on_the_left = 1 + pick(terms - 1);
    const struct value left = make_chain(signs, on_the_left);
    const char *sign = text("%c", signs[pick((int)strlen(signs))]);

    return combine(left, sign, make_chain(signs, terms - on_the_left));
}

// And they look out for this.
static struct value make_rotation(void)
{
    const struct value value = read_group(pick(2) ? LOCALS + pick_type() : TYPES + pick_type());
    const int count = pick(2) ? 1 : pick(2) ? value.type.bits / 2 : 1 + pick(value.type.bits - 1);
    const bool is_left_first = pick(2);

    return combine(
        combine(value, is_left_first ? "<<" : ">>", small_number(count)), "|",
        combine(value, is_left_first ? ">>" : "<<", small_number(value.type.bits - count)));
}

// And for the whole part of a fixed-point number.
static struct value make_whole_part(int depth)
{
    const struct value value = make_value(depth);
    const int type = pick_type(), bytes = 1 + pick(promoted(value.type).bits / 8 - 1);
    struct value part = combine(value, ">>", small_number(8 * bytes));

    if (pick(4) == 0)
        part = combine(part, "&", small_number(0xFF));
    return pick(3) ? cast(type, part) : part;
}

struct value make_value(int depth)
{
    static const char *const chains[] = {"+-", "+-", "+-", "+-*", "*", "&|^"};

    if (is_short)
        return make_short_value(depth);
    int kind = depth > 0 ? pick(26) : 0, type = pick_type();
    struct value value;

    if (kind == 25)
        return make_whole_part(depth - 1);
    if (kind == 24)
        return pick(6) ? make_chain(chains[pick(COUNT_OF(chains))], 3 + pick(3)) : make_rotation();
    if (kind < 4)
        return make_leaf(depth - 1);
    if (kind == 4)
        return make_call(depth - 1);
    if (kind == 5)
        return choice(make_condition(depth - 1), make_value, depth - 1, depth - 1);
    if (kind == 6)
        return make_change(depth - 1, false);
    if (kind < 9)
        return make_condition(depth);
    value = make_value(depth - 1);
    if (kind < 12)
        return cast(type, value);
    if (kind < 14)
        return unary("-~"[kind - 12], value);
    const char *sign = pick_operator();

    return combine(value, sign, make_right_operand(value, sign, depth - 1));
}
