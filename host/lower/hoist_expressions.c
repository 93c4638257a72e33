// Moves the side effects of expressions into statements of their own: see hoist.h.
#include "lower/hoist.h"

#include "lower/arena.h"
#include "lower/bit_fields.h"
#include "lower/dialect.h"
#include "lower/effects.h"
#include "lower/emit.h"
#include "lower/fold.h"

enum { TOUCHES_SHARED = READS_SHARED | WRITES_SHARED | CALLS };

// While this is set, `x++` of a private variable is left until the statement's end.
static struct statement **postponed;

static struct expression *hoist_lvalue(struct expression *expression);

// The same place, which nothing that is emitted later can move.
static struct expression *pinned(struct expression *lvalue)
{
    if (!(address_effects(lvalue) & TOUCHES_SHARED))
        return lvalue;
    if (lvalue->operation == OP_MEMBER)
        return make_member(pinned(lvalue->left), lvalue->member);
    if (lvalue->operation == OP_DEREFERENCE)
        return make_dereference(copy_to_temporary(lvalue->left));
    struct expression *base = lvalue->left, *index = lvalue->right;

    if (base->type->kind == TYPE_ARRAY)
        base = pinned(base);
    else if (effects_of(base) & TOUCHES_SHARED)
        base = copy_to_temporary(base);
    return make_index(base, effects_of(index) & TOUCHES_SHARED ? copy_to_temporary(index) : index);
}

// Makes sure that a value is worked out before things with the `later` effects happen.
static struct expression *ahead_of(unsigned later, struct expression *value)
{
    unsigned effects = effects_of(value);

    if (!(effects & CALLS && later & TOUCHES_SHARED) &&
        !(effects & READS_SHARED && later & (WRITES_SHARED | CALLS)))
        return value;
    return value->type->kind == TYPE_ARRAY ? pinned(value) : copy_to_temporary(value);
}

static void hoist_both(struct expression **left, struct expression **right)
{
    if (effects_of(*right) & (WRITES_SHARED | CALLS) &&
        !(effects_of(*left) & (WRITES_SHARED | CALLS))) {
        hoist_both(right, left);
        return;
    }
    *left = ahead_of(effects_of(*right), hoist_value(*left));
    *right = hoist_value(*right);
}

// `result` is where a struct that it returns is to go, on compilers that return none.
static struct expression *hoist_call(struct expression *original, struct expression *result)
{
    struct expression *call = copy_expression(original);

    for (int i = call->count; i--;) {
        unsigned later = effects_of(call->left);

        for (int earlier = 0; earlier < i; earlier++)
            later |= effects_of(call->items[earlier]);
        call->items[i] = ahead_of(later, hoist_value(call->items[i]));
        if (call->items[i]->type->kind == TYPE_RECORD && !dialect->is_host)
            call->items[i] = make_address(call->items[i]);
    }
    call->left = hoist_value(call->left);
    if (result) {
        struct expression **items = arena_zeroed(((size_t)++call->count) * sizeof(void *));

        for (int i = 0; i < call->count; i++)
            items[i] = i ? call->items[i - 1] : make_address(result);
        call->items = items;
        call->type = &type_void;
    }
    return call;
}

static void call_into(struct expression *result, struct expression *call)
{
    if (dialect->is_host)
        emit_store(result, hoist_call(call, NULL));
    else
        emit(DO_EXPRESSION, hoist_call(call, result));
}

static struct expression *updated(const struct expression *update, struct expression *old,
                                  struct expression *operand)
{
    return make_cast(update->type,
                     make_binary(update->update, make_cast(update->other_type, old), operand));
}

// Whether storing in it cannot change where it is.
static bool stays_put(const struct expression *lvalue)
{
    if (lvalue->operation == OP_SYMBOL)
        return true;
    if (lvalue->operation == OP_MEMBER)
        return stays_put(lvalue->left);
    if (lvalue->right && !is_constant(lvalue->right))
        return false;
    return lvalue->left->type->kind == TYPE_ARRAY
               ? stays_put(lvalue->left)
               : lvalue->left->operation == OP_SYMBOL && is_private(lvalue->left);
}

static struct expression *hoist_postfix(struct expression *update)
{
    struct expression *target = pinned(hoist_lvalue(update->left));

    if (postponed && target->operation == OP_SYMBOL && is_private(target) &&
        !target->type->is_volatile) {
        *postponed = new_statement(DO_EXPRESSION, update);
        postponed = &(*postponed)->next;
        return target;
    }
    struct expression *old = copy_to_temporary(read_lvalue(target));

    write_lvalue(target, updated(update, old, update->right));
    return old;
}

static struct expression *hoist_assignment(struct expression *assignment, bool is_wanted)
{
    struct expression *target = assignment->left, *value = assignment->right;
    bool is_update = assignment->operation != OP_ASSIGN;
    bool reads_target = is_update || is_bit_field(target);

    // A function stores its result as the last thing that it does.
    if (value->operation == OP_CALL && value->type->kind == TYPE_RECORD && !is_wanted &&
        !address_effects(target)) {
        call_into(hoist_lvalue(target), value);
        return NULL;
    }
    value =
        ahead_of(reads_target ? effects_of(target) : address_effects(target), hoist_value(value));
    target = hoist_lvalue(target);
    if ((reads_target && address_effects(target) & CALLS) || (is_wanted && is_bit_field(target)))
        target = pinned(target);
    if (is_update)
        value = updated(assignment, read_lvalue(target), value);
    if (is_wanted && !is_bit_field(target) && (!stays_put(target) || target->type->is_volatile)) {
        value = copy_to_temporary(make_cast(target->type, value));
        write_lvalue(target, value);
        return value;
    }
    write_lvalue(target, value);
    return is_constant(value) && !is_bit_field(target) ? value : read_lvalue(target);
}

// For an operand that is worked out only sometimes.
static struct expression *hoist_apart(struct expression *(*hoist)(struct expression *),
                                      struct expression *expression)
{
    capture_begin();
    struct expression *value = hoist(expression);

    if (is_plain(value))
        value = with_detours(value);
    struct statement *statements = capture_end();

    if (!statements)
        return value;
    value = new_expression(OP_STATEMENTS, value->type, value, NULL);
    value->statements = statements;
    return value;
}

static struct expression *after_statements(struct expression *value)
{
    if (value->operation != OP_STATEMENTS)
        return value;
    emit_list(value->statements);
    return value->left;
}

bool is_plain(const struct expression *condition)
{
    if (condition->operation < OP_NOT || condition->operation > OP_EITHER)
        return condition->operation != OP_STATEMENTS;
    return is_plain(condition->left) && (!condition->right || is_plain(condition->right));
}

struct expression *hoist_condition(struct expression *expression)
{
    expression = as_condition(expression);
    if (expression->operation < OP_NOT || expression->operation > OP_EITHER) {
        struct expression *value = as_condition(hoist_value(expression));

        // Only an operand can make a detour, and a long may need one.
        return value->type->size == 4 && is_indirect(value) ? make_with_number(OP_UNEQUAL, value, 0)
                                                            : value;
    }
    struct expression *left = hoist_condition(expression->left);

    if (expression->operation == OP_NOT)
        return is_plain(left) ? make_unary(OP_NOT, left)
                              : new_expression(OP_NOT, &type_i16, left, NULL);
    struct expression *right = hoist_apart(hoist_condition, expression->right);

    return is_plain(left) && is_plain(right)
               ? make_binary(expression->operation, left, right)
               : new_expression(expression->operation, &type_i16, left, right);
}

void emit_jump_if(struct expression *condition, bool outcome, const char *label)
{
    condition = after_statements(condition);
    if (is_plain(condition)) {
        struct statement *test = emit(DO_IF, outcome ? condition : make_unary(OP_NOT, condition));

        test->body = new_statement(DO_GOTO, NULL);
        test->body->label = label;
    } else if (condition->operation == OP_NOT) {
        emit_jump_if(condition->left, !outcome, label);
    } else if ((condition->operation == OP_EITHER) == outcome) {
        emit_jump_if(condition->left, outcome, label);
        emit_jump_if(condition->right, outcome, label);
    } else {
        const char *decided = new_label();

        emit_jump_if(condition->left, !outcome, decided);
        emit_jump_if(condition->right, outcome, label);
        emit_label(decided);
    }
}

// Stores the value of one arm in `result`, or, if that is NULL, only runs it.
static void emit_choice(struct expression *condition, struct expression *result,
                        struct expression *const arms[2])
{
    const char *labels[] = {new_label(), new_label()};

    emit_jump_if(condition, false, labels[0]);
    for (int i = 0; i < 2; i++) {
        if (result)
            emit_store(result, after_statements(arms[i]));
        else if (arms[i])
            hoist_effects(arms[i]);
        if (i == 0 && arms[1])
            emit_goto(labels[1]);
        emit_label(labels[i]);
    }
}

static struct expression *hoist_truth(struct expression *expression)
{
    struct expression *condition = hoist_condition(expression);

    if (is_plain(condition))
        return make_with_number(OP_UNEQUAL, condition, 0);
    struct expression *result = new_temporary(&type_bool);

    emit_choice(condition, result,
                (struct expression *[]){make_constant(&type_u8, 1), make_constant(&type_u8, 0)});
    return make_cast(&type_i16, result);
}

static struct expression *hoist_choice(struct expression *choice)
{
    struct expression *condition = hoist_condition(choice->condition);
    struct expression *arms[] = {hoist_apart(hoist_value, choice->left),
                                 hoist_apart(hoist_value, choice->right)};

    if (is_plain(condition) && is_plain(arms[0]) && is_plain(arms[1]) && choice->type->size)
        return make_choice(condition, arms[0], make_cast(arms[0]->type, arms[1]));
    struct expression *result = new_temporary(choice->type);

    emit_choice(condition, result, arms);
    return result;
}

// A struct that is no lvalue ends up in a temporary, which is one.
static struct expression *hoist_lvalue(struct expression *expression)
{
    struct expression *left = expression->left, *right = expression->right;

    switch (expression->operation) {
    case OP_SYMBOL:
        return expression;
    case OP_MEMBER:
        return make_member(hoist_lvalue(left), expression->member);
    case OP_INDEX:
        hoist_both(&left, &right);
        return make_index(left, right);
    case OP_DEREFERENCE:
        return make_dereference(hoist_value(left));
    case OP_COMPOUND_LITERAL:
        add_local(expression->symbol);
        hoist_initialiser(make_symbol(expression->symbol), left);
        return make_symbol(expression->symbol);
    default:
        return hoist_value(expression);
    }
}

struct expression *hoist_value(struct expression *expression)
{
    struct expression *left = expression->left, *right = expression->right, *result;

    // A local that is only a number. Left to decide a condition by it, sdcc may drop live code.
    if (expression->operation == OP_SYMBOL && expression->symbol->is_local &&
        expression->symbol->initialiser)
        return make_cast(expression->type, expression->symbol->initialiser);
    if (is_lvalue(expression))
        return read_lvalue(hoist_lvalue(expression));
    if (is_binary(expression)) {
        hoist_both(&left, &right);
        return make_binary(expression->operation, left, right);
    }
    switch (expression->operation) {
    case OP_ADDRESS:
        return make_address(hoist_lvalue(left));
    case OP_CAST:
        return make_cast(expression->type, hoist_value(left));
    case OP_NEGATE:
    case OP_COMPLEMENT:
        return make_unary(expression->operation, make_cast(expression->type, hoist_value(left)));
    case OP_NOT:
    case OP_BOTH:
    case OP_EITHER:
        return hoist_truth(expression);
    case OP_CHOOSE:
        return hoist_choice(expression);
    case OP_COMMA:
        hoist_effects(left);
        return hoist_value(right);
    case OP_CALL:
        if (expression->type->kind != TYPE_RECORD)
            return hoist_call(expression, NULL);
        call_into(result = new_temporary(expression->type), expression);
        return result;
    case OP_ASSIGN:
    case OP_UPDATE:
        return hoist_assignment(expression, true);
    case OP_POSTFIX:
        return hoist_postfix(expression);
    default:
        return expression;
    }
}

void hoist_effects(struct expression *expression)
{
    if (!expression || !(effects_of(expression) & CHANGES))
        return;
    struct expression *left = expression->left, *right = expression->right;

    switch (expression->operation) {
    case OP_ASSIGN:
    case OP_UPDATE:
    case OP_POSTFIX:
        hoist_assignment(expression, false);
        break;
    case OP_CALL:
        if (expression->type->kind == TYPE_RECORD)
            hoist_value(expression);
        else
            emit(DO_EXPRESSION, hoist_call(expression, NULL));
        break;
    case OP_BOTH:
    case OP_EITHER:
        left = expression->operation == OP_BOTH ? left : make_unary(OP_NOT, left);
        emit_choice(hoist_condition(left), NULL, (struct expression *[]){right, NULL});
        break;
    case OP_CHOOSE:
        emit_choice(hoist_condition(expression->condition), NULL,
                    (struct expression *[]){left, right});
        break;
    default:
        if (!is_lvalue(expression)) {
            hoist_effects(left);
            hoist_effects(right);
        } else if (expression = hoist_lvalue(expression),
                   expression->type->is_volatile && expression->type->size) {
            emit_store(new_temporary(expression->type), read_lvalue(expression));
        } else if (address_effects(expression) & CALLS) {
            pinned(expression);
        }
    }
}

// Looks for what puts one part of a statement before another. A call does, in `i = f(i++)`.
static void find_sequence(struct expression *expression, void *statement)
{
    enum operation operation = expression->operation;
    const struct expression *whole = statement;

    if ((operation >= OP_BOTH && operation <= OP_COMMA) || operation == OP_LIST ||
        (operation == OP_CALL && whole != expression && whole->left && is_private(whole->left)))
        postponed = NULL;
}

void hoist_statement(struct expression *expression)
{
    struct statement *updates = NULL;

    postponed = &updates;
    walk_expression(expression, find_sequence, expression);
    hoist_effects(expression);
    postponed = NULL;
    for (; updates; updates = updates->next)
        hoist_effects(updates->value);
}
