#include "lower/overlap.h"

#include "lower/effects.h"
#include "lower/emit.h"
#include "lower/fold.h"

#include <assert.h>
#include <stddef.h>

static struct expression *container_of(const struct expression *lvalue)
{
    assert(lvalue);
    return lvalue->operation == OP_MEMBER ||
                   (lvalue->operation == OP_INDEX && lvalue->left->type->kind == TYPE_ARRAY)
               ? lvalue->left
               : NULL;
}

static bool are_different_parts(const struct expression *left, const struct expression *right)
{
    if (left->operation != right->operation || !container_of(left) ||
        !is_same_type(left->left->type, right->left->type))
        return false;
    if (left->operation == OP_MEMBER)
        return left->member != right->member && !left->left->type->record->is_union;
    return left->right->high < right->right->low || left->right->low > right->right->high;
}

// Whether what a pointer leads to, on the way to `lvalue`, could be any part of `other`.
static bool could_point_into(const struct expression *lvalue, const struct expression *other)
{
    while (container_of(lvalue))
        lvalue = container_of(lvalue);
    if (lvalue->symbol || is_private(other))
        return lvalue->symbol && lvalue->symbol == owner_of(other);
    for (; other && lvalue->type->record; other = container_of(other))
        if (other->type->record == lvalue->type->record)
            return true;
    return !lvalue->type->record;
}

static const struct expression *without_offsets(const struct expression *pointer)
{
    assert(pointer);
    while (pointer->operation == OP_ADD || pointer->operation == OP_SUBTRACT)
        pointer = pointer->left;
    return pointer;
}

// What a function assigns to one pointer, apart from stepping it on.
struct sources {
    const struct symbol *pointer;
    const struct expression *last;
    int count;
};

static void find_source(struct expression *expression, void *context)
{
    struct sources *sources = context;

    if (expression->operation == OP_ASSIGN && expression->left->symbol == sources->pointer &&
        without_offsets(expression->right)->symbol != sources->pointer) {
        sources->last = without_offsets(expression->right);
        sources->count++;
    }
}

// The pointer by which an lvalue is reached, as far back as it can be followed; or NULL.
static const struct expression *source_of(const struct symbol *function,
                                          const struct expression *lvalue)
{
    while (container_of(lvalue))
        lvalue = container_of(lvalue);
    if (lvalue->symbol)
        return NULL;
    const struct expression *pointer = without_offsets(lvalue->left);
    struct sources sources = {pointer->symbol};

    if (!pointer->symbol || !is_private(pointer))
        return pointer;
    walk_statements(function->body, find_source, &sources);
    for (const struct symbol *parameter = function->parameters; parameter;
         parameter = parameter->next)
        sources.count += 2 * (parameter == pointer->symbol && sources.count);
    return sources.count == 0                            ? pointer
           : sources.count == 1 && !sources.last->symbol ? sources.last
                                                         : lvalue;
}

// The lvalue without its pointer, if that stays within one array.
static struct expression *resolved(const struct symbol *function, struct expression *lvalue)
{
    if (container_of(lvalue)) {
        lvalue = copy_expression(lvalue);
        lvalue->left = resolved(function, lvalue->left);
        return lvalue;
    }
    const struct expression *source = source_of(function, lvalue);

    if (!source || source->operation != OP_ADDRESS || source->left->operation != OP_INDEX ||
        !container_of(source->left))
        return lvalue;
    return make_index(source->left->left, new_expression(OP_SYMBOL, &type_u16, NULL, NULL));
}

bool may_overlap(const struct symbol *function, struct expression *left, struct expression *right)
{
    left = resolved(function, left);
    right = resolved(function, right);
    for (const struct expression *one = left; one; one = container_of(one))
        for (const struct expression *other = right; other; other = container_of(other))
            if (are_different_parts(one, other))
                return false;
    return could_point_into(left, right) || could_point_into(right, left);
}

static bool is_parameter(const struct expression *source)
{
    return source && source->symbol && source->symbol->is_local;
}

// One that is not followed to its end may have come from anywhere.
static bool is_followed(const struct expression *source)
{
    return !source || is_parameter(source) ||
           (source->operation == OP_ADDRESS && owner_of(source->left));
}

bool may_be_found_same(const struct symbol *function, struct expression *left,
                       struct expression *right)
{
    const struct expression *one = source_of(function, left), *other = source_of(function, right);

    if (is_followed(one) && is_followed(other) && (is_parameter(one) || is_parameter(other)) &&
        !(one && other && one->symbol == other->symbol))
        return false;
    return may_overlap(function, left, right);
}

static bool equal_by(const struct assignment *known, const struct expression *left,
                     const struct expression *right)
{
    if (!left || !right)
        return left == right;
    if (left->operation == OP_CAST || right->operation == OP_CAST)
        return equal_by(known, left->operation == OP_CAST ? left->left : left,
                        right->operation == OP_CAST ? right->left : right);
    if (is_constant(left) && is_constant(right))
        return left->low == right->low;
    if (left->operation == right->operation && left->operation != OP_CALL &&
        left->symbol == right->symbol && left->member == right->member &&
        equal_by(known, left->left, right->left) && equal_by(known, left->right, right->right))
        return true;
    for (; known; known = known->earlier) {
        if (equal_by(NULL, known->target, left))
            return equal_by(known->earlier, known->value, right);
        if (equal_by(NULL, known->target, right))
            return equal_by(known->earlier, left, known->value);
    }
    return false;
}

bool may_be_found_equal(const struct expression *left, const struct expression *right)
{
    return equal_by(assignments, left, right);
}
