// C that bcc 0.16 compiles rightly. Its only byte is plain char, which has no sign.
#include "lower/arena.h"
#include "lower/dialect.h"
#include "lower/effects.h"
#include "lower/fold.h"
#include "lower/print.h"

#include <stdlib.h>

static const char *integer_name(const struct type *type)
{
    if (type->size == 1)
        return "char";
    if (type->size == 2)
        return type->is_signed ? "int" : "unsigned";
    return type->is_signed ? "long" : "unsigned long";
}

static bool is_division(const struct expression *expression)
{
    return expression->operation == OP_DIVIDE || expression->operation == OP_REMAINDER;
}

// It turns a division by a power of two into a shift or a mask, which is wrong for a negative
// number. It refuses one by zero, even where that is never reached.
static bool is_unsafe_divisor(const struct expression *parent, const struct expression *operand)
{
    int64_t size = llabs(operand->low);

    return is_division(parent) && operand == parent->right && is_constant(operand) &&
           !(size & (size - 1));
}

// After a call it may restore an index to BX, where it has just put the high half of the result.
static bool is_unsafe_result(const struct expression *parent, const struct expression *operand)
{
    return operand->operation == OP_CALL && operand->type->size == 4 &&
           !(parent->operation == OP_ASSIGN && parent->left->operation == OP_SYMBOL);
}

static const struct type *detour(const struct expression *parent, const struct expression *operand)
{
    return is_unsafe_divisor(parent, operand) || is_unsafe_result(parent, operand) ? operand->type
                                                                                   : NULL;
}

static const char *spell_cast(const struct expression *cast)
{
    const struct expression *operand = cast->left;
    const char *value = expression_text(operand);

    if (operand->type->size != 1 || cast->type->kind != TYPE_INTEGER)
        return cast_text(cast->type, value);
    if (cast->type->size == 1)
        return value;
    if (operand->low < 0)
        value = text("((%s ^ 128) - 128)", value);
    return is_same_type(cast->type, &type_i16) ? value : cast_text(cast->type, value);
}

// What is stored in a byte is cut anyway.
static const struct expression *before_cutting(const struct expression *value)
{
    return value->operation == OP_CAST && value->type->size == 1 && value->left->type->size == 2
               ? value->left
               : value;
}

static const struct expression *without_casts(const struct expression *value, unsigned size)
{
    while (value->operation == OP_CAST && value->type->kind == TYPE_INTEGER &&
           value->type->size >= size)
        value = value->left;
    return value;
}

// It works out an address as often as it is written, so `a[i] = a[i] + 1` is put together again.
static const char *spell_assignment(const struct expression *assignment)
{
    const struct expression *target = assignment->left;
    const struct expression *value = without_casts(assignment->right, target->type->size);
    const char *name = lvalue_text(target);
    enum operation operation = value->operation;
    bool is_sum = operation == OP_ADD || operation == OP_SUBTRACT;

    if ((is_sum || (operation >= OP_AND && operation <= OP_XOR)) && target->type->size <= 2 &&
        value->type->size == 2 && !(effects_of(value) & CHANGES) &&
        is_same_expression(without_casts(value->left, target->type->size), target)) {
        if (is_sum && is_number(value->right, 1))
            return text("%s%s", operation == OP_ADD ? "++" : "--", name);
        return text("%s %s= %s", name, operator_text(operation), expression_text(value->right));
    }
    return text("%s = %s", name, expression_text(before_cutting(assignment->right)));
}

static const char *spell(const struct expression *expression)
{
    const struct expression *left = expression->left, *right = expression->right;

    if (expression->operation == OP_CAST)
        return spell_cast(expression);
    if (expression->operation == OP_ASSIGN)
        return spell_assignment(expression);
    // It forgets that a choice between two small numbers is a long.
    if (expression->operation == OP_CHOOSE && expression->type->size == 4)
        return cast_text(expression->type,
                         text("(%s ? %s : %s)", expression_text(expression->condition),
                              expression_text(left), expression_text(right)));
    if (is_constant(expression) && expression->type->size == 1)
        return text("%d", (int)(expression->low & 255));
    if (expression->operation == OP_DIVIDE && expression->type->size == 2 &&
        left->low == INT16_MIN && right->low <= 1 && right->high >= -1)
        return text("signed_divide(%s, %s)", expression_text(left), expression_text(right));
    return NULL;
}

static const char *spell_index(const struct expression *element)
{
    return expression_text(element->right);
}

const struct dialect bcc_dialect = {.name = "bcc",
                                    .layout = LAYOUT_ALIGNED,
                                    .is_traditional = true,
                                    .integer_name = integer_name,
                                    .spell = spell,
                                    .spell_index = spell_index,
                                    .detour = detour};
