#include "lower/sdcc_detours.h"

#include "lower/fold.h"
#include "lower/initialisers.h"
#include "lower/overlap.h"

#include <stddef.h>

bool is_computed(const struct expression *expression)
{
    return !is_lvalue(expression) && !is_constant(expression) && expression->operation != OP_CALL;
}

bool is_promoted_byte(const struct expression *expression)
{
    return is_widening(expression) && expression->type->size == 2 && expression->type->is_signed &&
           !expression->left->type->is_signed;
}

static bool is_pointer_cast(const struct expression *expression)
{
    return expression->operation == OP_CAST && expression->type->kind == TYPE_POINTER;
}

static bool is_address_on_stack(const struct expression *expression)
{
    while (is_pointer_cast(expression))
        expression = expression->left;
    if (expression->operation != OP_ADDRESS)
        return false;
    do
        expression = expression->left;
    while (expression->operation == OP_MEMBER ||
           (expression->operation == OP_INDEX && expression->left->type->kind == TYPE_ARRAY));
    return expression->operation == OP_SYMBOL && expression->symbol->is_local;
}

// As a detour itself does.
static bool is_hiding(const struct expression *expression)
{
    return expression->operation == OP_ASSIGN && expression->left->operation == OP_SYMBOL &&
           expression->left->type->is_volatile;
}

static bool is_ordering(const struct expression *expression)
{
    return expression->operation >= OP_LESS && expression->operation <= OP_GREATER_OR_EQUAL;
}

// Without the casts that change no bits, which sdcc sees through.
static const struct expression *bare(const struct expression *expression)
{
    while (expression->operation == OP_CAST &&
           expression->type->size == expression->left->type->size)
        expression = expression->left;
    return expression;
}

static bool is_sum(const struct expression *expression)
{
    return expression->operation == OP_ADD || expression->operation == OP_SUBTRACT;
}

static bool is_offset_from(const struct expression *sum, const struct expression *start)
{
    sum = bare(sum);
    return is_sum(sum) && is_constant(sum->right) && is_same_expression(sum->left, start);
}

static bool must_hide(const struct expression *parent, const struct expression *operand)
{
    const struct type *type = operand->type;

    // It reads the wrong bytes when only some are wanted. If it reads half of a long into HL, it
    // believes that HL still holds the address that was last there.
    if (type->size == 4 && is_indirect(operand))
        return !is_hiding(parent);
    // It works out such an address anew wherever its value gets to, and there can only copy it.
    if (is_address_on_stack(operand))
        return parent->operation != OP_CALL && !is_pointer_cast(parent) && !is_hiding(parent);
    // 4.5 may take the distance from a fixed address for 0.
    if (parent->operation == OP_SUBTRACT && type->kind == TYPE_POINTER)
        return operand == parent->right && address_in_pointer(operand, &(struct address){0});
    // If it finds two operands equal, it may lose one, or make their difference or quotient
    // unsigned.
    if (is_binary(parent) &&
        operand == (is_constant(parent->right) ? parent->left : parent->right) &&
        (parent->operation == OP_SUBTRACT || parent->operation == OP_XOR ||
         !is_constant(parent->right)) &&
        (parent->operation == OP_DIVIDE || !is_same_expression(parent->left, parent->right)) &&
        may_be_found_equal(parent->left, parent->right))
        return true;
    // In `(byte + 2) + byte`, it adds the 2 to its only copy of the byte, whatever its options.
    if (is_sum(parent) && is_widening(operand) && operand->left->type->size == 1 &&
        is_offset_from(operand == parent->left ? parent->right : parent->left, operand))
        return true;
    // On the SM83, it subtracts a variable that has a place on the stack in DE, in use or not.
    if (parent->operation == OP_SUBTRACT && type->size > 1 && operand->operation == OP_SYMBOL &&
        operand->symbol->is_local && (operand->symbol->is_pointed_at || type->is_volatile))
        return true;
    // There, it also takes HL for the bytes of a long that a mask decides.
    if ((parent->operation == OP_AND || parent->operation == OP_OR) && type->size == 4 &&
        is_constant(operand))
        return true;
    // 4.5 gives up on a factor that it finds to be 1, even if only in the low byte that it wants.
    if (parent->operation == OP_MULTIPLY &&
        (is_truth(operand) || (is_constant(operand) && (operand->low & 0xFF) == 1)))
        return true;
    // If it finds a byte in a product to be 0, it makes the store of that 0 a store of two bytes.
    if (parent->operation == OP_MULTIPLY && !is_constant(parent->right) && is_widening(operand) &&
        operand->left->type->size == 1 && is_indirect(operand->left) &&
        may_be_found_equal(operand, make_constant(type, 0)))
        return true;
    // It widens the operands instead of the result.
    if (is_widening(parent))
        return type->size == 2 && is_computed(operand);
    // It shifts a byte by a variable count as if it had a sign, or loses the byte from A.
    if (parent->operation == OP_SHIFT_RIGHT && !is_constant(parent->right))
        return is_constant(parent->left) ? operand == parent->right
                                         : operand == parent->left && is_promoted_byte(operand);
    return false;
}

static bool is_byte_comparison(const struct expression *expression)
{
    return is_ordering(expression) && expression->left->type->kind == TYPE_INTEGER &&
           fits(expression->left, &type_u8) && fits(expression->right, &type_u8);
}

// How deep in a sum its deepest number lies: 1 in `a + 4`, 2 in `a - (b + 4)`, and 0 if it has
// none.
static int depth_of_number(const struct expression *expression)
{
    const struct expression *sum = bare(expression);

    if (!is_sum(sum))
        return 0;
    const int left = depth_of_number(sum->left), right = depth_of_number(sum->right);

    if (left || right)
        return 1 + (left > right ? left : right);
    return is_constant(sum->left) || is_constant(sum->right);
}

static bool is_shift_of_word(const struct expression *expression)
{
    expression = bare(expression);
    return (expression->operation == OP_SHIFT_LEFT || expression->operation == OP_SHIFT_RIGHT) &&
           !is_promoted_byte(expression->left);
}

static bool has_empty_low_byte(const struct expression *expression)
{
    expression = bare(expression);
    if (expression->operation == OP_CHOOSE)
        return has_empty_low_byte(expression->left) || has_empty_low_byte(expression->right);
    return (expression->operation == OP_SHIFT_LEFT && expression->right->low >= 8) ||
           (expression->operation == OP_MULTIPLY && exponent_of(expression->right) >= 8);
}

// The same shift as that by which a byte indexes an array, where sdcc makes the result unsigned.
static bool is_scaled_byte(const struct expression *expression)
{
    const struct expression *scaled = bare(expression);
    const enum operation operation = scaled->operation;

    // Numbers that are added may cancel.
    if (is_sum(scaled) && is_constant(scaled->right))
        return is_scaled_byte(scaled->left);
    if (!is_binary(scaled) || !is_same_type(scaled->type, &type_i16) ||
        !fits(scaled->left, &type_u8))
        return false;
    return operation == OP_SHIFT_LEFT || (operation == OP_MULTIPLY && exponent_of(scaled->right)) ||
           (operation == OP_ADD && may_be_found_equal(scaled->left, scaled->right));
}

static bool depends_on_sign(const struct expression *parent, const struct expression *operand)
{
    if (is_ordering(parent))
        return operand == parent->right && parent->left->low < 0;
    return parent->operation >= OP_MULTIPLY && parent->operation <= OP_REMAINDER;
}

// Shapes that it rewrites wrongly. It does not see them through a variable.
static bool must_part(const struct expression *parent, const struct expression *operand)
{
    // Where it wants only a byte, as of an index, 4.2 takes `x << 9` for 9, or crashes.
    if (has_empty_low_byte(operand))
        return parent->operation != OP_ASSIGN && parent->operation != OP_CALL &&
               bare(parent) == parent;
    // In `words[n] = y < n * 2`, it reuses the index's unsigned product for the signed one.
    if (depends_on_sign(parent, operand) && is_scaled_byte(operand))
        return true;
    // It moves the 5 of `a - (b + 4) + 5` next to the 4, and loses track of the signs on the way.
    if (is_sum(parent))
        return is_constant(parent->right) && depth_of_number(operand) > 1;
    // In a condition, it works out `byte * 4 * 2` in a byte.
    if (parent->operation == OP_MULTIPLY)
        return is_constant(parent->right) && bare(operand)->operation == OP_MULTIPLY;
    // To rotate a word, it spoils the original, or crashes.
    return parent->operation == OP_OR && operand == parent->left && is_shift_of_word(operand) &&
           is_shift_of_word(parent->right);
}

const struct type *sdcc_detour(const struct expression *parent, const struct expression *operand)
{
    if (must_hide(parent, operand))
        return qualified(unqualified(operand->type), false, true);
    if (must_part(parent, operand))
        return unqualified(operand->type);
    // It may take a computed byte for a signed one, until that has been in a variable.
    if (is_widening(parent) && operand->type->size == 1 && operand->high > INT8_MAX &&
        is_computed(operand))
        return &type_u8;
    // In a condition, it takes `(a < b) & 64` for `(a < b) & 1`.
    if (parent->operation == OP_AND && is_truth(bare(operand)) &&
        !(is_truth(bare(parent->left)) && is_truth(bare(parent->right))))
        return &type_u8;
    // This one is for speed: it would compare them as signed words.
    if (is_byte_comparison(parent) && is_computed(operand) && !is_promoted_byte(operand))
        return &type_u8;
    return NULL;
}
