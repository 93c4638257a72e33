// Makes up C and works out what it must do, in one go, with none of the pass's code. What is made
// depends on the random numbers alone, so a statement is made again for each set of values, and a
// loop's body for each round.
#ifndef GENERATOR_GENERATOR_H
#define GENERATOR_GENERATOR_H

#include "lower/arena.h"
#include "lower/tests/random/rules.h"

#include <stdint.h>

// One bit is a bool.
struct type {
    int bits;
    bool is_signed;
};

// A variable, an array, or one member of each of game.things.
struct group {        // NOLINT(clang-analyzer-optin.performance.Padding)
    const char *name; // with "[i]" for an index
    struct type type;
    int count;
    const char *declaration; // of a local
    int64_t values[ELEMENTS];
    bool is_mentioned, is_written;
    bool is_used, is_reserved; // in this full expression, which may change a group only once
};

// These follow the groups of rules.h, of which the first TYPES are arrays and the next variables.
// A pointer's value is an index into the array of its type.
enum {
    TYPES = 6,
    GROUP_G = 2 * TYPES,
    GROUP_LOW = GROUP_G + 3,
    GROUP_HIGH,
    GLOBALS = GROUP_LOW + 9,
    LOCALS = GLOBALS,
    GROUP_Y = LOCALS + TYPES,
    LOCAL_ARRAY,
    GROUP_N, // from here on, no statement assigns to them
    GROUP_COUNTER,
    POINTERS,
    THING_POINTER = POINTERS + TYPES,
    GROUPS
};

extern struct group groups[GROUPS];
extern int64_t pool_values[POOL_SIZE];
extern uint64_t random_state;
extern bool is_short;     // see short_values.c
extern bool is_running;   // false in a branch that is not taken
extern bool is_undefined; // the statement must be thrown away

struct value {
    const char *text;
    struct type type;
    int64_t number;
};

struct place {
    const char *text;
    struct group *group;
    int64_t index;
};

int pick(int count);
int pick_type(void);
int64_t awkward_number(void);
const char *type_name(int type);
const char *pick_operator(void);
const char *pick_comparison(void);

extern const struct type int_type;
int64_t converted(int64_t number, struct type type);
struct type promoted(struct type type);
bool is_shift(const char *sign);
struct value small_number(int number);
struct value literal(int64_t number, struct type type);
struct value result_of(int type, const char *call, int64_t number);
struct value cast(int type, struct value value);
struct value unary(char sign, struct value value);
struct value combine(struct value left, const char *sign, struct value right);
// These make the operands that may not be run.
struct value logical(struct value left, bool is_or, struct value (*make)(int depth), int depth);
struct value choice(struct value condition, struct value (*make)(int depth), int left_depth,
                    int right_depth);

void require(bool condition);
void store(struct place place, int64_t number);
struct group *mention(int group);
void end_full_expression(void);

struct value read_group(int index);
struct value make_read(int depth);
struct value make_leaf(int depth);
struct value make_value(int depth);
struct value make_condition(int depth);
struct value make_index(int depth);
struct value make_change(int depth, bool is_outermost);
// `game.things[...].` or `thing->`, and which of them it is.
struct value make_thing(int depth);
struct value make_pair_value(int depth, int64_t *low);

void begin_short_statement(bool is_run);
bool has_home(void);
int pick_home_group(void);
int64_t round_number(int bits);
struct value make_round_constant(void);
struct value make_short_value(int depth);

// Sets `result`, unless it is already set, if the statement returns.
const char *make_statement(int depth, struct value *result);
const char *make_short_statement(struct value *result);

#endif
