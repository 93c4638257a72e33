// C's arithmetic with a 16-bit int. Each operator gives its text and its result together.
#include "lower/tests/generator/generator.h"

#include <string.h>

const struct type int_type = {16, true};

int64_t converted(int64_t number, struct type type)
{
    int64_t span = INT64_C(1) << type.bits;

    if (type.bits == 1)
        return number != 0;
    number &= span - 1;
    return type.is_signed && number >= span / 2 ? number - span : number;
}

void require(bool condition)
{
    is_undefined |= is_running && !condition;
}

struct type promoted(struct type type)
{
    return type.bits < 16 ? int_type : (struct type){type.bits > 16 ? 32 : 16, type.is_signed};
}

static struct type common_type(struct type left, struct type right)
{
    left = promoted(left);
    right = promoted(right);
    if (left.bits != right.bits)
        return left.bits > right.bits ? left : right;
    return (struct type){left.bits, left.is_signed && right.is_signed};
}

bool is_shift(const char *sign)
{
    return is_text(sign, "<<") || is_text(sign, ">>");
}

static int64_t calculate(const char *sign, int64_t left, int64_t right, struct type type)
{
    if (is_shift(sign)) {
        require(right >= 0 && right < type.bits);
        return *sign == '<' ? (int64_t)((uint64_t)left << (right & 31)) : left >> (right & 31);
    }
    switch (*sign) {
    case '+':
        return left + right;
    case '-':
        return left - right;
    case '*':
        return (int64_t)((uint64_t)left * (uint64_t)right);
    case '/':
    case '%':
        require(right && !(left == INT32_MIN && right == -1));
        return !right ? 0 : *sign == '/' ? left / right : left % right;
    case '&':
        return left & right;
    case '|':
        return left | right;
    case '^':
        return left ^ right;
    case '<':
        return left < right || (sign[1] && left == right);
    case '>':
        return left > right || (sign[1] && left == right);
    default:
        return (left == right) == (*sign == '=');
    }
}

struct value combine(struct value left, const char *sign, struct value right)
{
    struct type type = is_shift(sign) ? promoted(left.type) : common_type(left.type, right.type);
    int64_t number = calculate(sign, converted(left.number, type),
                               is_shift(sign) ? right.number : converted(right.number, type), type);

    if (!is_shift(sign) && strchr("<>=!", *sign))
        type = int_type;
    return (struct value){text("(%s %s %s)", left.text, sign, right.text), type,
                          converted(number, type)};
}

struct value small_number(int number)
{
    return (struct value){text("%d", number), int_type, number};
}

struct value result_of(int type, const char *call, int64_t number)
{
    return (struct value){call, groups[type].type, converted(number, groups[type].type)};
}

static struct value only_if(bool condition, struct value (*make)(int depth), int depth)
{
    bool was_running = is_running;

    is_running &= condition;
    struct value value = make(depth);

    is_running = was_running;
    return value;
}

struct value literal(int64_t number, struct type type)
{
    number = converted(number, type);
    // The lowest number of a signed type has no literal.
    if (number == -(INT64_C(1) << (type.bits - 1)))
        number++;
    return (struct value){text(number < 0 ? "(%lld%s%s)" : "%lld%s%s", (long long)number,
                               type.is_signed ? "" : "U", type.bits == 32 ? "L" : ""),
                          type, number};
}

struct value cast(int type, struct value value)
{
    return result_of(type, text("((%s)%s)", type_name(type), value.text), value.number);
}

struct value unary(char sign, struct value value)
{
    const struct type type = sign == '!' ? int_type : promoted(value.type);
    const int64_t number = sign == '!'   ? !value.number
                           : sign == '-' ? -value.number
                                         : ~value.number;

    return (struct value){text("(%c%s)", sign, value.text), type, converted(number, type)};
}

struct value logical(struct value left, bool is_or, struct value (*make)(int depth), int depth)
{
    const bool is_decided = (left.number != 0) == is_or;
    const struct value right = only_if(!is_decided, make, depth);

    return (struct value){text("(%s %s %s)", left.text, is_or ? "||" : "&&", right.text), int_type,
                          (is_decided ? left.number : right.number) != 0};
}

struct value choice(struct value condition, struct value (*make)(int depth), int left_depth,
                    int right_depth)
{
    const struct value left = only_if(condition.number, make, left_depth);
    const struct value right = only_if(!condition.number, make, right_depth);
    const struct type type = common_type(left.type, right.type);

    return (struct value){text("(%s ? %s : %s)", condition.text, left.text, right.text), type,
                          converted(condition.number ? left.number : right.number, type)};
}
