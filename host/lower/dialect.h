// What one compiler needs of the C that it is given.
#ifndef LOWER_DIALECT_H
#define LOWER_DIALECT_H

#include "lower/tree.h"

struct dialect {
    const char *name;
    // The host's compiler has all of C99, so bit-fields, structs as values and scopes are left to
    // it. It is only kept from working in more than 16 bits, and in an order of its own.
    bool is_host;
    enum layout layout;
    bool is_traditional; // no prototypes, qualifiers or preprocessor, and every variable in memory
    bool has_string_h;   // its own, whose functions have conventions of their own
    bool is_retried;     // its variables are marked for retry/main.c

    const char *(*integer_name)(const struct type *type);

    // The text of an expression that must not be printed as it stands; otherwise NULL.
    const char *(*spell)(const struct expression *expression);
    const char *(*spell_index)(const struct expression *element);

    // Optional: the type of a variable that an operand must first go through, or NULL if it need
    // not. A volatile one hides from the compiler how the value came about.
    const struct type *(*detour)(const struct expression *parent, const struct expression *operand);

    // Optional: the first changes the unit before it is hoisted, and the second each function
    // after.
    void (*prepare)(void);
    void (*mend)(struct symbol *function);
};

extern const struct dialect sdcc_dialect, bcc_dialect, host_dialect;
extern const struct dialect *dialect;

#endif
