#include "lower/print.h"

#include "lower/arena.h"
#include "lower/dialect.h"
#include "lower/names.h"

const char *cast_text(const struct type *type, const char *operand)
{
    return text("((%s)%s)", type_text(unqualified(type)), operand);
}

const char *binary_text(const char *left, enum operation operation, const char *right)
{
    return text("(%s %s %s)", left, operator_text(operation), right);
}

static const char *constant_text(const struct expression *constant)
{
    const struct type *type = constant->type;
    long long value = constant->low;
    const char *suffix = type->size == 4 && !dialect->is_host ? "L" : "";

    if (type->kind == TYPE_POINTER)
        return cast_text(type, text("0x%llX", value));
    // On the host, every 16-bit value is held in an int.
    if (!type->is_signed && type->size > (dialect->is_host ? 2U : 1U))
        return text("%lluU%s", value, suffix);
    if (value == lowest_value(type) && type->size > 1 && value)
        return text("(%lld%s - 1)", value + 1, suffix);
    return text(value < 0 ? "(%lld%s)" : "%lld%s", value, suffix);
}

static const char *call_text(const struct expression *call)
{
    const struct expression *callee = call->left;
    const char *arguments = "";

    for (int i = 0; i < call->count; i++)
        arguments = text("%s%s%s", arguments, i ? ", " : "", expression_text(call->items[i]));
    return text("%s(%s)",
                callee->operation == OP_ADDRESS ? lvalue_text(callee->left)
                                                : text("(*%s)", expression_text(callee)),
                arguments);
}

// What a pointer leads to. See has_alias for an array.
static const char *target_text(const struct type *type, const char *place)
{
    return type->kind == TYPE_ARRAY && !dialect->is_host ? text("%s.cells", place) : place;
}

static const char *address_text(const struct expression *address)
{
    const struct type *type = address->left->type;
    const char *place = lvalue_text(address->left);

    if (type->kind == TYPE_FUNCTION && dialect->is_traditional)
        return place;
    if (type->kind != TYPE_ARRAY || dialect->is_host)
        return text("(&%s)", place);
    for (; type->kind == TYPE_ARRAY; type = type->target)
        place = text("%s[0]", place);
    return cast_text(address->type, text("&%s", place));
}

const char *lvalue_text(const struct expression *lvalue)
{
    const struct expression *left = lvalue->left;

    switch (lvalue->operation) {
    case OP_SYMBOL:
        if (is_printed_as_bytes(lvalue->symbol))
            return target_text(lvalue->type, text("(*(%s)&%s)", type_text(pointer_to(lvalue->type)),
                                                  symbol_name(lvalue->symbol)));
        return symbol_name(lvalue->symbol);
    case OP_MEMBER:
        if (left->operation == OP_DEREFERENCE)
            return text("%s->%s", expression_text(left->left), member_name(lvalue->member));
        return text("%s.%s", lvalue_text(left), member_name(lvalue->member));
    case OP_INDEX:
        if (left->type->kind == TYPE_ARRAY)
            return text("%s[%s]", lvalue_text(left), dialect->spell_index(lvalue));
        return target_text(lvalue->type,
                           text("%s[%s]", expression_text(left), dialect->spell_index(lvalue)));
    default:
        return target_text(lvalue->type, text("(*%s)", expression_text(left)));
    }
}

const char *plain_text(const struct expression *expression)
{
    const struct expression *left = expression->left, *right = expression->right;

    if (is_lvalue(expression))
        return lvalue_text(expression);
    switch (expression->operation) {
    case OP_CONSTANT:
        return constant_text(expression);
    case OP_SIZE:
        return text("((int)sizeof(%s))", type_text(expression->other_type));
    case OP_ADDRESS:
        return address_text(expression);
    case OP_CAST:
        return cast_text(expression->type, expression_text(left));
    case OP_CHOOSE:
        return text("(%s ? %s : %s)", expression_text(expression->condition), expression_text(left),
                    expression_text(right));
    case OP_CALL:
        return call_text(expression);
    case OP_ASSIGN:
        return text("%s = %s", lvalue_text(left), expression_text(right));
    default:
        if (!right)
            return text("(%s%s)", operator_text(expression->operation), expression_text(left));
        return binary_text(expression_text(left), expression->operation, expression_text(right));
    }
}

const char *expression_text(const struct expression *expression)
{
    const char *spelling = dialect->spell(expression);

    return spelling ? spelling : plain_text(expression);
}
