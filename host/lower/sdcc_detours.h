// The operands that sdcc gets wrong unless they pass through a variable.
#ifndef LOWER_SDCC_DETOURS_H
#define LOWER_SDCC_DETOURS_H

#include "lower/tree.h"

bool is_computed(const struct expression *expression);
bool is_promoted_byte(const struct expression *expression); // an unsigned one, made an int

// The type of that variable, or NULL. A volatile one hides the value from the optimiser too.
const struct type *sdcc_detour(const struct expression *parent, const struct expression *operand);

#endif
