// C that sdcc 4.2 to 4.5 compile rightly, for the Z80 and the SM83. Most of its faults come from
// working in a byte where C says int. That is also what makes its code quick, so an unsigned
// byte's promotion is left to it, and each rule here is as narrow as the fault allows.
#include "lower/arena.h"
#include "lower/dialect.h"
#include "lower/fold.h"
#include "lower/initialisers.h"
#include "lower/print.h"
#include "lower/sdcc_detours.h"
#include "lower/sdcc_frames.h"
#include "lower/sdcc_stores.h"

static const char *integer_name(const struct type *type)
{
    if (type->size == 1)
        return type->is_signed ? "signed char" : "unsigned char";
    if (type->size == 2)
        return type->is_signed ? "int" : "unsigned";
    return type->is_signed ? "long" : "unsigned long";
}

// It holds these in a byte, and mistakes the sign when it meets an unsigned one.
static bool is_held_as_signed_byte(const struct expression *expression)
{
    if (is_constant(expression))
        return expression->low < 0;
    return is_truth(expression) || (is_widening(expression) && expression->left->type->size == 1 &&
                                    expression->left->type->is_signed);
}

static bool is_signed_byte(const struct expression *expression)
{
    return expression->type->is_signed && fits(expression, &type_i8) &&
           (is_constant(expression) ||
            (is_widening(expression) && expression->left->type->is_signed &&
             !is_computed(expression->left)));
}

static const char *operand_text(const struct expression *parent, const struct expression *operand)
{
    const char *value = expression_text(operand);

    // It gives an address a type of its own, which it will not compare with another pointer.
    if (operand->type->kind == TYPE_POINTER && is_comparison(parent) &&
        (is_computed(parent->left) || is_computed(parent->right)))
        return cast_text(&type_u16, value);
    if (operand->type->kind == TYPE_INTEGER && operand->type->size == 2 &&
        (operand->operation != OP_CAST || is_promoted_byte(operand)) &&
        (is_held_as_signed_byte(parent->left) || is_held_as_signed_byte(parent->right)))
        return cast_text(operand->type, value);
    return value;
}

// sdcc 4.2 garbles a word that is shifted left by seven.
static const char *spell_left_shift(const struct expression *expression, const char *count)
{
    const struct type *type = expression->type;
    const char *value = expression_text(expression->left);

    if (expression->is_cut_to_byte && is_promoted_byte(expression->left))
        return binary_text(value, OP_SHIFT_LEFT, count);
    if (is_promoted_byte(expression->left) && is_text(count, "7"))
        return cast_text(type, text("(((unsigned)%s << 8) >> 1)", value));
    return type->size == 2 && is_text(count, "7") ? text("((%s << 6) << 1)", value)
                                                  : binary_text(value, OP_SHIFT_LEFT, count);
}

static const char *spell_binary(const struct expression *expression)
{
    const struct expression *left = expression->left, *right = expression->right;
    enum operation operation = expression->operation;

    if (operation == OP_SHIFT_LEFT)
        return spell_left_shift(expression, expression_text(right));
    // sdcc would make it one.
    if (operation == OP_MULTIPLY && exponent_of(right))
        return spell_left_shift(expression, text("%d", exponent_of(right)));
    // As a condition, it would be worked out in a byte.
    if (operation == OP_MULTIPLY && !is_constant(right) && fits(left, &type_u8) &&
        fits(right, &type_u8))
        return cast_text(expression->type,
                         binary_text(expression_text(left), operation, expression_text(right)));
    if (is_comparison(expression) && is_signed_byte(left) && is_signed_byte(right))
        return binary_text(expression_text(left->left ? left->left : left), operation,
                           expression_text(right->left ? right->left : right));
    return binary_text(operand_text(expression, left), operation, operand_text(expression, right));
}

// If the choice ends in a signed byte, 4.2 gives its sign to an unsigned one that is shifted right.
static const char *choice_text(const struct expression *choice, const struct expression *operand)
{
    const struct expression *shift = under_casts(operand);
    const char *value = operand_text(choice, operand);

    return shift->operation == OP_SHIFT_RIGHT && is_constant(shift->right) &&
                   fits(shift->left, &type_u8) && shift->left->high > INT8_MAX
               ? text("(%s & %d)", value, UINT8_MAX >> shift->right->low)
               : value;
}

static bool has_long_shifted_by_bytes(const struct expression *expression)
{
    if (!expression || !is_computed(expression) || expression->type->size != 4)
        return false;
    if (expression->operation == OP_SHIFT_RIGHT && is_constant(expression->right) &&
        expression->right->low % 8 == 0)
        return true;
    return has_long_shifted_by_bytes(expression->left) ||
           has_long_shifted_by_bytes(expression->right);
}

static bool points_at_function(const struct expression *expression)
{
    return expression->type->kind == TYPE_POINTER &&
           expression->type->target->kind == TYPE_FUNCTION;
}

static const char *spell(const struct expression *expression)
{
    if (is_promoted_byte(expression))
        return expression_text(expression->left);
    if (is_binary(expression))
        return spell_binary(expression);
    // For `(int)(x >> 8)`, 4.2 picks a word out of the long. It takes that for an unsigned one, and
    // may write it over the byte that it reads next. It does neither for an unsigned result.
    if (expression->operation == OP_CAST && is_same_type(expression->type, &type_i16) &&
        has_long_shifted_by_bytes(expression->left))
        return cast_text(&type_i16, cast_text(&type_u16, expression_text(expression->left)));
    // It ignores a cast from one kind of function to another, and then refuses the result.
    if (expression->operation == OP_CAST && points_at_function(expression) &&
        points_at_function(expression->left))
        return cast_text(expression->type, cast_text(&type_u16, expression_text(expression->left)));
    if (expression->operation == OP_CHOOSE)
        return text("(%s ? %s : %s)", expression_text(expression->condition),
                    choice_text(expression, expression->left),
                    choice_text(expression, expression->right));
    return NULL;
}

static const char *spell_index(const struct expression *element)
{
    return expression_text(element->right);
}

static bool is_plain_global(const struct symbol *symbol)
{
    return !symbol->is_local && symbol->type->size && !symbol->type->is_volatile;
}

static void reach_as_element(struct expression *expression, void *context)
{
    (void)context;
    if (expression->operation == OP_SYMBOL && expression->type->size &&
        expression->symbol->type->kind == TYPE_ARRAY)
        *expression = *make_index(make_symbol(expression->symbol), make_constant(&type_i16, 0));
}

// To reach a global number or pointer, it takes HL or IY without asking whether that is in use. It
// is careful with an array's elements, so each such variable becomes an array of one.
static void make_globals_arrays(void)
{
    for (struct symbol *symbol = unit.symbols; symbol; symbol = symbol->next)
        if (is_plain_global(symbol)) {
            struct expression *value = symbol->initialiser;

            symbol->type = array_of(symbol->type, 1);
            symbol->initialiser = new_list(symbol->type, 1);
            symbol->initialiser->items[0] = value;
        }
    for (struct symbol *symbol = unit.symbols; symbol; symbol = symbol->next) {
        walk_expression(symbol->initialiser, reach_as_element, NULL);
        walk_statements(symbol->body, reach_as_element, NULL);
    }
}

static void mend(struct symbol *function)
{
    guard_stores(split_large_frame(function));
}

const struct dialect sdcc_dialect = {.name = "sdcc",
                                     .layout = LAYOUT_PACKED,
                                     .has_string_h = true,
                                     .is_retried = true,
                                     .integer_name = integer_name,
                                     .spell = spell,
                                     .spell_index = spell_index,
                                     .detour = sdcc_detour,
                                     .prepare = make_globals_arrays,
                                     .mend = mend};
