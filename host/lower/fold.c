#include "lower/fold.h"

#include "lower/arena.h"
#include "lower/dialect.h"
#include "lower/effects.h"
#include "lower/ranges.h"

bool is_constant(const struct expression *expression)
{
    return expression->operation == OP_CONSTANT;
}

bool fits(const struct expression *expression, const struct type *type)
{
    return expression->low >= lowest_value(type) && expression->high <= highest_value(type);
}

static bool is_integer(const struct expression *expression)
{
    return expression->type->kind == TYPE_INTEGER;
}

struct expression *make_constant(const struct type *type, int64_t value)
{
    struct expression *made = new_expression(OP_CONSTANT, type, NULL, NULL);

    made->low = made->high = wrapped(value, type);
    return made;
}

// Whether the type takes as many bytes on every host as on the old machines.
static bool has_one_size(const struct type *type)
{
    return type->kind == TYPE_ARRAY ? has_one_size(type->target)
                                    : type->kind == TYPE_INTEGER && type->size == type->host_size;
}

struct expression *make_size(const struct type *type)
{
    if (!dialect->is_host || has_one_size(type))
        return make_constant(&type_u16, size_of(type, dialect->layout));
    struct expression *made = new_expression(OP_SIZE, &type_u16, NULL, NULL);

    made->other_type = type;
    return made;
}

// A constant, once `first` has had its effects.
static struct expression *after(struct expression *first, struct expression *constant)
{
    if (!(effects_of(first) & CHANGES))
        return constant;
    struct expression *both = new_expression(OP_COMMA, constant->type, first, constant);

    both->low = both->high = constant->low;
    return both;
}

static struct expression *settled(struct expression *node)
{
    return node->low == node->high && node->type->size
               ? after(node, make_constant(node->type, node->low))
               : node;
}

static bool keeps_low_bits(const struct expression *expression)
{
    enum operation operation = expression->operation;

    return is_integer(expression) && expression->left && is_integer(expression->left) &&
           ((operation >= OP_NEGATE && operation <= OP_MULTIPLY) ||
            (operation >= OP_AND && operation <= OP_XOR));
}

static bool is_short_shift(const struct expression *expression)
{
    return expression->operation == OP_SHIFT_LEFT &&
           (expression->right->high < 16 || expression->right->low >= 16);
}

// A 16-bit expression with the same low `size` bytes, which spares widening what is then cut off.
static struct expression *low_bytes(struct expression *expression, unsigned size)
{
    struct expression *left = expression->left;

    if (expression->operation == OP_CAST && is_integer(left) && expression->type->size >= size) {
        if (left->type->size >= size && left->type->size > 1)
            return low_bytes(left, size);
        if (size == 1)
            return left->operation == OP_CAST ? low_bytes(left, size)
                                              : make_cast(&type_i16, make_cast(&type_u8, left));
    }
    if (expression->operation == OP_SHIFT_LEFT && expression->right->low >= 8 * (int64_t)size)
        return after(expression, make_constant(&type_i16, 0));
    if (is_short_shift(expression)) {
        struct expression *shift =
            make_binary(OP_SHIFT_LEFT, low_bytes(left, size), expression->right);

        shift->is_cut_to_byte = size == 1 && shift->operation == OP_SHIFT_LEFT;
        return shift;
    }
    if (keeps_low_bits(expression))
        return expression->right ? make_binary(expression->operation, low_bytes(left, size),
                                               low_bytes(expression->right, size))
                                 : make_unary(expression->operation, low_bytes(left, size));
    return make_cast(&type_i16, expression);
}

static struct expression *cast_pointer(const struct type *type, struct expression *operand)
{
    const struct type *from = operand->type->target, *to = type->target;

    if (operand->type->kind != TYPE_POINTER)
        operand = make_cast(&type_u16, operand);
    else if (is_same_type(from, to) && from->is_volatile == to->is_volatile)
        return operand;
    else if (operand->operation == OP_CAST && operand->left->type->kind == TYPE_POINTER)
        return make_cast(type, operand->left);
    return new_expression(OP_CAST, type, operand, NULL);
}

struct expression *make_cast(const struct type *type, struct expression *operand)
{
    type = unqualified(type);
    if (type->kind == TYPE_VOID)
        return new_expression(OP_CAST, type, operand, NULL);
    if (!type->size)
        return operand;
    if (type->is_bool && !fits(operand, type))
        operand = make_with_number(OP_UNEQUAL, as_condition(operand), 0);
    if (is_constant(operand))
        return make_constant(type, operand->low);
    if (type->kind == TYPE_POINTER)
        return cast_pointer(type, operand);
    if (!is_integer(operand) && type->size != 2)
        operand = make_cast(&type_u16, operand);
    if (is_integer(operand)) {
        if (operand->type->size == type->size && operand->type->is_signed == type->is_signed)
            return operand;
        if (type->size < operand->type->size &&
            (keeps_low_bits(operand) || is_short_shift(operand)))
            operand = low_bytes(operand, type->size);
        while (operand->operation == OP_CAST && is_integer(operand->left) &&
               (type->size <= operand->type->size || fits(operand->left, operand->type)))
            operand = operand->left;
        if (operand->type->size == type->size && operand->type->is_signed == type->is_signed)
            return operand;
    }
    struct expression *cast =
        new_expression(OP_CAST, integer_type(type->size, type->is_signed), operand, NULL);

    set_range(cast, operand->low, operand->high);
    return settled(cast);
}

struct expression *as_condition(struct expression *expression)
{
    while (expression->operation == OP_CAST && is_integer(expression) &&
           (expression->type->size >= expression->left->type->size ||
            fits(expression->left, expression->type)))
        expression = expression->left;
    if (expression->operation == OP_ADDRESS && owner_of(expression->left) &&
        !(effects_of(expression) & CHANGES))
        return make_constant(&type_i16, 1);
    if ((expression->low > 0 || expression->high < 0) && !(effects_of(expression) & CHANGES))
        return make_constant(&type_i16, 1);
    return expression;
}

static struct expression *make_not(struct expression *operand)
{
    static const enum operation opposites[] = {
        [OP_EQUAL] = OP_UNEQUAL,         [OP_UNEQUAL] = OP_EQUAL,
        [OP_LESS] = OP_GREATER_OR_EQUAL, [OP_LESS_OR_EQUAL] = OP_GREATER,
        [OP_GREATER] = OP_LESS_OR_EQUAL, [OP_GREATER_OR_EQUAL] = OP_LESS};

    if (is_constant(operand))
        return make_constant(&type_i16, !operand->low);
    if (is_comparison(operand))
        return new_expression(opposites[operand->operation], &type_i16, operand->left,
                              operand->right);
    if (operand->operation == OP_NOT)
        return make_with_number(OP_UNEQUAL, operand->left, 0);
    return new_expression(OP_NOT, &type_i16, operand, NULL);
}

struct expression *make_unary(enum operation operation, struct expression *operand)
{
    if (operation == OP_NOT)
        return make_not(as_condition(operand));
    if (operand->operation == operation)
        return operand->left;
    struct expression *made = new_expression(operation, promoted(operand->type), operand, NULL);

    work_out_range(made);
    return settled(made);
}

static struct expression *make_logical(enum operation operation, struct expression *left,
                                       struct expression *right)
{
    bool deciding = operation == OP_EITHER;

    if (is_constant(left))
        return (left->low != 0) == deciding ? make_constant(&type_i16, deciding)
                                            : make_with_number(OP_UNEQUAL, right, 0);
    if (!is_constant(right))
        return new_expression(operation, &type_i16, left, right);
    if ((right->low != 0) != deciding)
        return make_with_number(OP_UNEQUAL, left, 0);
    return after(left, make_constant(&type_i16, deciding));
}

static struct expression *as_offset(struct expression *index)
{
    return make_cast(index->type->size == 2 ? index->type : &type_i16, index);
}

// The address of an array's element by its own number, if that is what a sum is; or NULL.
static struct expression *neighbour(const struct expression *address, int64_t distance)
{
    const struct expression *element = address->left;

    if (address->operation != OP_ADDRESS || element->operation != OP_INDEX ||
        element->left->type->kind != TYPE_ARRAY || !is_constant(element->right))
        return NULL;
    const int64_t index = element->right->low + distance;

    return index < 0 || index >= element->left->type->count
               ? NULL
               : make_address(make_index(element->left, make_constant(&type_i16, index)));
}

static struct expression *with_pointer(enum operation operation, struct expression *left,
                                       struct expression *right)
{
    if (is_integer(left))
        return with_pointer(operation, right, left);
    if (is_integer(right) && is_number(right, 0))
        return left;
    if (left->type->target->kind == TYPE_VOID)
        return make_cast(is_integer(right) ? left->type : &type_i16,
                         with_pointer(operation, make_cast(pointer_to(&type_u8), left), right));
    if (!is_integer(right))
        return new_expression(operation, &type_i16, left, make_cast(left->type, right));
    struct expression *made =
        is_constant(right) ? neighbour(left, operation == OP_ADD ? right->low : -right->low) : NULL;

    return made ? made : new_expression(operation, unqualified(left->type), left, as_offset(right));
}

// The operator that gives the same with its operands exchanged, or OP_SYMBOL if there is none.
static enum operation mirrored(enum operation operation)
{
    static const enum operation mirrors[OP_NOT] = {[OP_ADD] = OP_ADD,
                                                   [OP_MULTIPLY] = OP_MULTIPLY,
                                                   [OP_AND] = OP_AND,
                                                   [OP_OR] = OP_OR,
                                                   [OP_XOR] = OP_XOR,
                                                   [OP_EQUAL] = OP_EQUAL,
                                                   [OP_UNEQUAL] = OP_UNEQUAL,
                                                   [OP_LESS] = OP_GREATER,
                                                   [OP_LESS_OR_EQUAL] = OP_GREATER_OR_EQUAL,
                                                   [OP_GREATER] = OP_LESS,
                                                   [OP_GREATER_OR_EQUAL] = OP_LESS_OR_EQUAL};

    return mirrors[operation];
}

static bool leaves_alone(enum operation operation, const struct expression *left, int64_t right)
{
    switch (operation) {
    case OP_MULTIPLY:
    case OP_DIVIDE:
        return right == 1;
    case OP_AND:
        return right == wrapped(-1, left->type) ||
               (left->low >= 0 && left->high <= right && !(right & (right + 1)));
    case OP_UNEQUAL:
        return right == 0 && is_truth(left);
    default:
        return right == 0 && operation < OP_EQUAL && operation != OP_REMAINDER;
    }
}

// What `x OP x` is, whatever x is; or NULL.
static struct expression *with_itself(enum operation operation, struct expression *operand)
{
    if (operation == OP_AND || operation == OP_OR)
        return operand;
    if (operation == OP_SUBTRACT || operation == OP_XOR)
        return make_constant(operand->type, 0);
    if (operation < OP_EQUAL)
        return NULL;
    return make_constant(&type_i16, operation == OP_EQUAL || operation == OP_LESS_OR_EQUAL ||
                                        operation == OP_GREATER_OR_EQUAL);
}

static bool is_element_count(const struct expression *whole, const struct expression *part)
{
    return whole->operation == OP_SIZE && part->operation == OP_SIZE &&
           whole->other_type->kind == TYPE_ARRAY &&
           is_same_type(whole->other_type->target, part->other_type);
}

int exponent_of(const struct expression *expression)
{
    int exponent = 31;

    while (exponent && !is_number(expression, INT64_C(1) << exponent))
        exponent--;
    return exponent;
}

static bool both_fit(const struct expression *left, const struct expression *right,
                     const struct type *type)
{
    return fits(left, type) && fits(right, type);
}

// The same by a quicker operator, or in a quicker type, where the ranges allow; or NULL. Bytes are
// left as they are, since sdcc has its own ways with them.
static struct expression *cheaper(enum operation operation, struct expression *left,
                                  struct expression *right)
{
    bool is_division = operation == OP_DIVIDE || operation == OP_REMAINDER;

    if (operation == OP_DIVIDE && is_number(right, -1))
        return make_unary(OP_NEGATE, left);
    if (is_division && left->low >= 0 && exponent_of(right))
        return operation == OP_DIVIDE ? make_with_number(OP_SHIFT_RIGHT, left, exponent_of(right))
                                      : make_with_number(OP_AND, left, right->low - 1);
    if (!is_division && operation < OP_EQUAL)
        return NULL;
    const struct type *type = left->type;

    if (both_fit(left, right, &type_u16))
        type = both_fit(left, right, &type_u8) ? &type_i16 : &type_u16;
    else if (both_fit(left, right, &type_i16) && !is_division)
        type = &type_i16;
    if (type->size == left->type->size && type->is_signed == left->type->is_signed)
        return NULL;
    struct expression *made = make_binary(operation, make_cast(type, left), make_cast(type, right));

    return is_division ? make_cast(left->type, made) : made;
}

struct expression *make_binary(enum operation operation, struct expression *left,
                               struct expression *right)
{
    struct expression *made;

    if (operation >= OP_BOTH)
        return make_logical(operation, as_condition(left), as_condition(right));
    if (!is_integer(left) || !is_integer(right))
        return with_pointer(operation, left, right);
    if (is_constant(left) && !is_constant(right) && mirrored(operation))
        return make_binary(mirrored(operation), right, left);
    left = make_cast(promoted(left->type), left);
    if (operation == OP_SHIFT_LEFT || operation == OP_SHIFT_RIGHT)
        right = make_cast(&type_i16, right);
    else
        right = make_cast(left->type, right);
    if (operation == OP_DIVIDE && is_element_count(left, right))
        return make_constant(&type_u16, left->other_type->count);
    if ((made = cheaper(operation, left, right)))
        return made;
    if (is_constant(right) && leaves_alone(operation, left, right->low))
        return left;
    if (is_same_expression(left, right) && !(effects_of(left) & CHANGES) &&
        (made = with_itself(operation, left)))
        return made;
    made = new_expression(operation, operation >= OP_EQUAL ? &type_i16 : promoted(left->type), left,
                          right);
    work_out_range(made);
    if (operation == OP_SHIFT_LEFT && right->low >= 8 * (int64_t)left->type->size)
        made->low = made->high = 0;
    return settled(made);
}

struct expression *make_with_number(enum operation operation, struct expression *left,
                                    int64_t right)
{
    const struct type *type = is_integer(left)        ? promoted(left->type)
                              : operation >= OP_EQUAL ? left->type
                                                      : &type_i16;

    return make_binary(operation, left, make_constant(type, right));
}

struct expression *make_choice(struct expression *condition, struct expression *left,
                               struct expression *right)
{
    condition = as_condition(condition);
    if (is_constant(condition))
        return condition->low ? left : right;
    struct expression *made = new_expression(OP_CHOOSE, unqualified(left->type), left, right);

    made->condition = condition;
    made->low = left->low < right->low ? left->low : right->low;
    made->high = left->high > right->high ? left->high : right->high;
    return settled(made);
}

struct expression *make_symbol(struct symbol *symbol)
{
    struct expression *made = new_expression(OP_SYMBOL, symbol->type, NULL, NULL);

    made->symbol = symbol;
    return made;
}

struct expression *make_member(struct expression *record, const struct member *member)
{
    struct expression *made = new_expression(
        OP_MEMBER, qualified(member->type, false, record->type->is_volatile), record, NULL);

    made->member = member;
    if (member->is_bit_field) {
        made->high = (INT64_C(1) << (member->width - member->type->is_signed)) - 1;
        made->low = member->type->is_signed ? -made->high - 1 : 0;
    }
    return made;
}

struct expression *make_index(struct expression *array_or_pointer, struct expression *index)
{
    const struct expression *first = array_or_pointer->left;

    if (array_or_pointer->operation == OP_ADDRESS && first->operation == OP_INDEX &&
        is_number(first->right, 0))
        array_or_pointer = first->left;
    return new_expression(OP_INDEX, array_or_pointer->type->target, array_or_pointer,
                          as_offset(index));
}

struct expression *make_dereference(struct expression *pointer)
{
    if (pointer->operation == OP_ADDRESS)
        return pointer->left;
    return new_expression(OP_DEREFERENCE, pointer->type->target, pointer, NULL);
}

struct expression *make_address(struct expression *lvalue)
{
    if (lvalue->operation == OP_DEREFERENCE)
        return lvalue->left;
    return new_expression(OP_ADDRESS, pointer_to(lvalue->type), lvalue, NULL);
}

struct expression *make_decayed(struct expression *array)
{
    return make_address(make_index(array, make_constant(&type_i16, 0)));
}
