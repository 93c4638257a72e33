// What can be told, within one function, of whether two things are the same.
#ifndef LOWER_OVERLAP_H
#define LOWER_OVERLAP_H

#include "lower/tree.h"

bool may_overlap(const struct symbol *function, struct expression *left, struct expression *right);

// Whether a compiler could find them to be the same. It cannot know where a parameter points.
bool may_be_found_same(const struct symbol *function, struct expression *left,
                       struct expression *right);

// Whether a compiler could find two values equal, by the assignments that have been emitted.
bool may_be_found_equal(const struct expression *left, const struct expression *right);

#endif
