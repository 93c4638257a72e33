// What things are called in the C that is printed.
#ifndef LOWER_NAMES_H
#define LOWER_NAMES_H

#include "lower/tree.h"

const char *symbol_name(struct symbol *symbol);
const char *member_name(const struct member *member);
const char *record_name(struct record *record); // with its keyword

// Whether the linker is told of it: `verify` needs that of every SAVED variable.
bool is_linked_by_name(const struct symbol *symbol);
// Its name in an image's list of symbols.
const char *linked_name(const struct symbol *symbol);

// The old compilers mistake the declarators of pointers to functions and to arrays. So the first
// goes by a typedef, and the second points at a struct that holds the array as `cells`.
bool has_alias(const struct type *type);
const char *alias_name(const struct type *pointer); // of the typedef, or the struct

// Declares `name`, which may be empty, as having the type.
const char *declaration_text(const struct type *type, const char *name);
// With its `const`, which is what keeps a table in ROM.
const char *variable_declaration_text(struct symbol *variable);
const char *type_text(const struct type *type);

#endif
