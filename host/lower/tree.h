// A C file, as the pass holds it. Every conversion is a node of its own, and an lvalue that stands
// where a value is wanted is read.
#ifndef LOWER_TREE_H
#define LOWER_TREE_H

#include "lower/place.h"
#include "lower/types.h"

// A variable or a function.
struct symbol {
    const char *name;
    const char *inside; // the function that a static variable is declared in
    const char *printed_name;
    const struct type *type;
    struct place place;
    bool is_local;    // it lasts only as long as a call
    bool is_exported; // other files can name it
    bool is_defined, is_register, is_temporary, has_made_detour;
    bool is_saved, is_scratch;
    bool is_written, is_pointed_at, is_used;
    bool is_declared_in_block; // where it may hide a local variable of the same name
    bool is_named_early;       // by an initialiser that comes before its own
    struct expression *initialiser;

    // A function. A pure one changes nothing but its own variables.
    struct symbol *parameters, *locals;
    struct statement *body;
    bool is_pure;

    struct symbol *next;
};

enum operation {
    // Lvalues.
    OP_SYMBOL,
    OP_MEMBER,
    OP_INDEX, // of an array or a pointer
    OP_DEREFERENCE,
    OP_COMPOUND_LITERAL, // `symbol`, which is first set to `left`

    OP_CONSTANT,
    OP_SIZE, // of `other_type`, where only the compiler will know it
    OP_ADDRESS,
    OP_CAST,
    OP_NEGATE,
    OP_COMPLEMENT,

    // Both operands have one type, but for a shift's count and a pointer's offset.
    OP_ADD,
    OP_SUBTRACT,
    OP_MULTIPLY,
    OP_DIVIDE,
    OP_REMAINDER,
    OP_AND,
    OP_OR,
    OP_XOR,
    OP_SHIFT_LEFT,
    OP_SHIFT_RIGHT,
    OP_EQUAL,
    OP_UNEQUAL,
    OP_LESS,
    OP_LESS_OR_EQUAL,
    OP_GREATER,
    OP_GREATER_OR_EQUAL,

    OP_NOT,
    OP_BOTH,
    OP_EITHER,
    OP_CHOOSE, // condition ? left : right
    OP_COMMA,
    OP_CALL,
    OP_ASSIGN,
    OP_UPDATE,     // left `update`= right, worked out as `other_type`
    OP_POSTFIX,    // the same, but its value is the old one
    OP_LIST,       // an initialiser; a NULL item is zero. A union has one item, for `member`
    OP_STATEMENTS, // `statements`, and then the value `left`
};

struct expression {
    enum operation operation;
    const struct type *type;
    int64_t low, high;   // what an integer can be; a constant's value is both
    bool is_cut_to_byte; // a left shift, of which only the low byte is used
    struct expression *condition, *left, *right;
    struct expression **items; // of a list, or a call's arguments
    int count;
    struct symbol *symbol;
    const struct member *member;
    enum operation update;
    const struct type *other_type;
    struct statement *statements;
};

enum statement_kind {
    DO_EXPRESSION,
    DO_DECLARE,
    DO_BLOCK,
    DO_IF,
    DO_WHILE,  // also a `for`, with its `step`
    DO_REPEAT, // do ... while
    DO_SWITCH,
    DO_CASE, // from `value` to `last_value`; the default has neither
    DO_LABEL,
    DO_GOTO,
    DO_BREAK,
    DO_CONTINUE,
    DO_RETURN
};

struct statement {
    enum statement_kind kind;
    struct place place;
    struct expression *value, *last_value;
    struct statement *body, *otherwise, *step; // lists
    struct symbol *symbol;
    const char *label;
    struct statement *next;
};

struct enumeration {
    const char *definition; // as C
    struct enumeration *next;
};

struct unit {
    const char *path;
    struct symbol *symbols; // all that are not local, in order of definition
    struct record *records; // each after those that it holds
    struct enumeration *enumerations;
};

extern struct unit unit;

// A node with the whole range of its type, and nothing folded.
struct expression *new_expression(enum operation operation, const struct type *type,
                                  struct expression *left, struct expression *right);
struct expression *new_list(const struct type *type, int count);
struct expression *copy_expression(const struct expression *expression);
struct statement *new_statement(enum statement_kind kind, struct expression *value);

// Puts it last in the unit, wherever it was before.
void add_to_unit(struct symbol *symbol);
// Lays it out, and puts it last in the unit.
void add_record(struct record *record);
// A constant of the file's own, with a name that is made up.
struct symbol *new_table(const struct type *type, struct expression *initialiser);
// A variable or function that is declared outside functions, or NULL.
struct symbol *find_global(const char *name);

const char *operator_text(enum operation operation);

bool is_lvalue(const struct expression *expression);
bool is_indirect(const struct expression *expression); // an lvalue that is not a whole variable
bool is_binary(const struct expression *expression);
bool is_comparison(const struct expression *expression);
bool is_truth(const struct expression *expression); // 0 or 1, by its operator
bool is_bit_field(const struct expression *expression);
bool is_number(const struct expression *expression, int64_t value);
bool is_widening(const struct expression *expression); // a cast to an integer of more bytes
bool is_same_expression(const struct expression *left, const struct expression *right);

const struct expression *under_casts(const struct expression *expression);

// The variable that an lvalue is part of, or NULL if a pointer leads to it.
struct symbol *owner_of(const struct expression *lvalue);

// Call `visit` for every node, parents first. Either tree may be NULL.
typedef void visitor(struct expression *expression, void *context);
void walk_expression(struct expression *expression, visitor *visit, void *context);
void walk_statements(struct statement *list, visitor *visit, void *context);

#endif
