// Building expressions. Each of these works out what is constant, and the range of what is not.
// Arithmetic wraps, whether it is signed or not.
#ifndef LOWER_FOLD_H
#define LOWER_FOLD_H

#include "lower/tree.h"

struct expression *make_constant(const struct type *type, int64_t value);
struct expression *make_size(const struct type *type);
struct expression *make_cast(const struct type *type, struct expression *operand);
struct expression *make_unary(enum operation operation, struct expression *operand);
// Any operator from OP_ADD to OP_EITHER but OP_NOT.
struct expression *make_binary(enum operation operation, struct expression *left,
                               struct expression *right);
struct expression *make_with_number(enum operation operation, struct expression *left,
                                    int64_t right);
struct expression *make_choice(struct expression *condition, struct expression *left,
                               struct expression *right);

struct expression *make_symbol(struct symbol *symbol);
struct expression *make_member(struct expression *record, const struct member *member);
struct expression *make_index(struct expression *array_or_pointer, struct expression *index);
struct expression *make_dereference(struct expression *pointer);
struct expression *make_address(struct expression *lvalue);
// The address of an array's first element.
struct expression *make_decayed(struct expression *array);

// An expression that is zero just when this one is.
struct expression *as_condition(struct expression *expression);

bool is_constant(const struct expression *expression);
// The n of a constant that is 2 to the power of n; otherwise 0.
int exponent_of(const struct expression *expression);
// Whether every value that it can have is one of the type's.
bool fits(const struct expression *expression, const struct type *type);

#endif
