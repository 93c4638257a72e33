#include "lower/sdcc_stores.h"

#include "lower/arena.h"
#include "lower/effects.h"
#include "lower/emit.h"
#include "lower/fold.h"
#include "lower/initialisers.h"
#include "lower/overlap.h"

// The stores that sdcc may remember, the latest first.
static struct store {
    struct statement *statement;
    struct expression *target;
    bool has_moved; // the same text may now name another place
    bool is_overwritten, is_guarded;
    struct store *earlier;
} * stores;

static const struct symbol *function;

static bool is_reached_by_address(const struct expression *expression)
{
    return is_indirect(expression) && expression->type->size;
}

static void guard(struct statement *statement)
{
    struct expression *target = statement->value->left;
    const struct type *type = qualified(unqualified(target->type), false, true);
    struct expression *carrier = new_temporary(type);

    statement->next = arena_copy(statement, sizeof *statement);
    statement->next->value = new_expression(OP_ASSIGN, type, target, carrier);
    statement->value = new_expression(OP_ASSIGN, type, carrier, statement->value->right);
    release_temporaries();
}

static void note_load(struct expression *expression, void *target)
{
    if (expression == target || !is_reached_by_address(expression))
        return;
    for (struct store *store = stores; store; store = store->earlier)
        if (store->is_overwritten && !store->is_guarded &&
            may_be_found_same(function, store->target, expression)) {
            guard(store->statement);
            store->is_guarded = true;
        }
}

static void find_symbol(struct expression *expression, void *wanted)
{
    if (expression->symbol && expression->symbol == *(struct symbol **)wanted)
        *(struct symbol **)wanted = NULL;
}

static bool depends_on(struct expression *lvalue, const struct expression *changed)
{
    struct symbol *wanted = owner_of(changed);

    if (!is_private(changed))
        return address_effects(lvalue) != 0;
    walk_expression(lvalue, find_symbol, &wanted);
    return !wanted;
}

// As p[0] and p[1] are.
static bool are_neighbours(const struct expression *left, const struct expression *right)
{
    return left->operation == OP_INDEX && right->operation == OP_INDEX &&
           is_same_expression(left->left, right->left) && is_constant(left->right) &&
           is_constant(right->right);
}

static void note_store(struct statement *statement)
{
    struct expression *target = statement->value->left;

    for (struct store *store = stores; store; store = store->earlier) {
        if (!store->has_moved && is_same_expression(store->target, target))
            store->is_guarded = true;
        else if (is_reached_by_address(target) && may_overlap(function, store->target, target) &&
                 !(are_neighbours(store->target, target) && !store->has_moved))
            store->is_overwritten = true;
        store->has_moved |= depends_on(store->target, target);
    }
    if (is_reached_by_address(target) && !is_constant(statement->value->right))
        stores = NEW(struct store, statement, target, .earlier = stores);
}

static bool has_case(const struct statement *list)
{
    for (; list; list = list->next)
        if ((list->kind == DO_CASE && list->value) || has_case(list->body))
            return true;
    return false;
}

static bool is_shared_value(const struct expression *value)
{
    value = under_casts(value);
    return (is_lvalue(value) || value->operation == OP_CALL) &&
           effects_of(value) & (READS_SHARED | CALLS);
}

// Other operators may leave too little of the value, as in `a | ~0` and `a ? 1 : 2`.
static bool is_unforeseeable(const struct expression *condition)
{
    const enum operation operation = condition->operation;

    if (operation == OP_CAST || (operation >= OP_NOT && operation <= OP_EITHER))
        return is_unforeseeable(condition->left);
    if (is_comparison(condition) || operation == OP_ADD || operation == OP_SUBTRACT)
        return is_unforeseeable(condition->left) || is_unforeseeable(condition->right);
    return is_shared_value(operation == OP_AND && is_constant(condition->right) ? condition->left
                                                                                : condition);
}

// An assignment to a local may never be read.
static bool may_do_nothing(const struct statement *list)
{
    for (; list; list = list->next)
        if (list->kind >= DO_GOTO || effects_of(list->value) & (WRITES_SHARED | CALLS) ||
            !may_do_nothing(list->body) || !may_do_nothing(list->otherwise))
            return false;
    return true;
}

// Whether sdcc is sure to keep the branch. It drops one whose outcome it can work out, or that
// makes no difference.
static bool really_branches(const struct statement *statement)
{
    if (statement->kind == DO_SWITCH && !has_case(statement->body))
        return false;
    if (statement->kind == DO_IF && may_do_nothing(statement->body) &&
        may_do_nothing(statement->otherwise))
        return false;
    return statement->step || (statement->value && is_unforeseeable(statement->value));
}

// sdcc forgets at a call and at a branch. `kept` is what it may still know if it drops this list.
static void follow(struct statement *list, struct store *kept)
{
    struct store *const outer = kept;

    for (; list; list = list->next) {
        struct expression *value = list->value;
        bool is_store = value && value->operation == OP_ASSIGN;

        walk_expression(is_store ? value->right : value, note_load, NULL);
        if (is_store) {
            walk_expression(value->left, note_load, value->left);
            note_store(list);
        } else if (list->kind == DO_EXPRESSION) {
            stores = kept;
        } else if (list->kind == DO_LABEL) {
            kept = outer;
        }
        if (!list->body && !list->otherwise)
            continue;
        bool is_real = really_branches(list);
        struct statement *parts[] = {list->body, list->step, list->otherwise};

        for (int i = 0; i < 3; i++) {
            stores = is_real && i != 1 ? kept : stores;
            follow(parts[i], is_real ? kept : stores);
            walk_expression(list->kind == DO_IF ? NULL : value, note_load, NULL);
        }
        if (is_real)
            stores = kept;
        else if (list->body && list->body->kind == DO_GOTO)
            kept = stores;
    }
}

static void find_assignment(struct expression *expression, void *context)
{
    struct symbol **wanted = context;

    if (expression->operation == OP_ASSIGN && expression->left->symbol == *wanted)
        *wanted = NULL;
}

static bool is_constant_in_a_loop(struct symbol *variable, struct statement *list)
{
    for (; list; list = list->next) {
        struct symbol *unread = variable, *unassigned = variable;
        struct statement alone = *list;

        alone.next = NULL;
        walk_statements(&alone, find_symbol, &unread);
        walk_statements(&alone, find_assignment, &unassigned);
        if (!unread && unassigned && (list->kind == DO_WHILE || list->kind == DO_REPEAT))
            return true;
        if (!unread && (is_constant_in_a_loop(variable, list->body) ||
                        is_constant_in_a_loop(variable, list->otherwise)))
            return true;
    }
    return false;
}

static bool ends_in_fixed_offset(const struct expression *pointer)
{
    struct address address;

    pointer = under_casts(pointer);
    if (pointer->type->kind != TYPE_POINTER || address_in_pointer(pointer, &address))
        return false;
    if (pointer->operation == OP_ADDRESS)
        pointer = pointer->left;
    else if (!is_binary(pointer))
        return false;
    return pointer->operation == OP_MEMBER || (pointer->right && is_constant(pointer->right));
}

static void guard_offsets(struct statement *list)
{
    for (; list; list = list->next) {
        const struct expression *value = list->value;

        if (value && value->operation == OP_ASSIGN && value->left->symbol &&
            !value->left->type->is_volatile && ends_in_fixed_offset(value->right) &&
            is_constant_in_a_loop(value->left->symbol, function->body))
            guard(list);
        guard_offsets(list->body);
        guard_offsets(list->otherwise);
    }
}

void guard_stores(struct symbol *hoisted)
{
    function = hoisted;
    stores = NULL;
    // The temporaries that hoisting made may be in use at any store.
    forget_temporaries();
    follow(hoisted->body, NULL);
    guard_offsets(hoisted->body);
}
