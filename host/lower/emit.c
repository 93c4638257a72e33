#include "lower/emit.h"

#include "lower/arena.h"
#include "lower/dialect.h"
#include "lower/fold.h"

static struct capture {
    struct statement *first, **link;
    struct capture *outer;
} * capture;

static struct temporary {
    struct symbol *symbol;
    bool is_taken;
    struct temporary *earlier;
} * temporaries;

static struct symbol **next_local;

const struct assignment *assignments;

void emit_start_function(struct symbol *function)
{
    for (next_local = &function->locals; *next_local;)
        next_local = &(*next_local)->next;
    assignments = NULL;
    forget_temporaries();
}

void capture_begin(void)
{
    capture = NEW(struct capture, .outer = capture);
    capture->link = &capture->first;
}

struct statement *capture_end(void)
{
    struct statement *list = capture->first;

    capture = capture->outer;
    return list;
}

void emit_list(struct statement *list)
{
    for (*capture->link = list; *capture->link;)
        capture->link = &(*capture->link)->next;
}

struct statement *emit(enum statement_kind kind, struct expression *value)
{
    struct statement *statement = new_statement(kind, with_detours(value));

    emit_list(statement);
    return statement;
}

void emit_store(struct expression *lvalue, struct expression *value)
{
    emit(DO_EXPRESSION, new_expression(OP_ASSIGN, unqualified(lvalue->type), lvalue,
                                       make_cast(lvalue->type, value)));
    assignments = NEW(struct assignment, lvalue, value, assignments);
}

const char *new_label(void)
{
    static int count;

    return text("%d", ++count);
}

void emit_label(const char *label)
{
    emit(DO_LABEL, NULL)->label = label;
}

void emit_goto(const char *label)
{
    emit(DO_GOTO, NULL)->label = label;
}

static struct expression *after_detour(const struct expression *parent, struct expression *operand)
{
    const struct type *type =
        operand && operand->type->size ? dialect->detour(parent, operand) : NULL;

    if (!type || (operand->operation == OP_SYMBOL && operand->symbol->has_made_detour))
        return with_detours(operand);
    struct expression *variable = new_temporary(type);

    // sdcc sees through a pointer that is set only once, even a volatile one.
    if (type->is_volatile && type->kind == TYPE_POINTER)
        emit_store(variable, make_constant(operand->type, 0));
    emit_store(variable, operand);
    // On the SM83, sdcc spoils registers that are in use if an operator's operand is volatile.
    if (type->is_volatile) {
        variable = copy_to_temporary(variable);
        variable->symbol->has_made_detour = true;
    }
    variable = copy_expression(variable);
    variable->low = operand->low;
    variable->high = operand->high;
    return make_cast(operand->type, variable);
}

struct expression *with_detours(struct expression *expression)
{
    if (!expression || !expression->left || !dialect->detour)
        return expression;
    struct expression *copy = copy_expression(expression);
    enum operation operation = expression->operation;

    // Folding can leave one round a call. sdcc may crash on it.
    if (operation == OP_COMMA) {
        emit(DO_EXPRESSION, expression->left);
        return with_detours(expression->right);
    }
    // Operands that are evaluated only conditionally have had their detours already.
    if (operation == OP_CHOOSE) {
        copy->condition = after_detour(expression, copy->condition);
        return copy;
    }
    copy->left = operation == OP_ASSIGN || operation == OP_ADDRESS
                     ? with_detours(copy->left)
                     : after_detour(expression, copy->left);
    if (operation != OP_BOTH && operation != OP_EITHER)
        copy->right = after_detour(expression, copy->right);
    for (int i = 0; i < copy->count; i++)
        copy->items[i] = after_detour(expression, copy->items[i]);
    return copy;
}

void add_local(struct symbol *symbol)
{
    *next_local = symbol;
    next_local = &symbol->next;
}

// Only those that take room on the stack are used again: a compiler does better with fresh ones.
struct expression *new_temporary(const struct type *type)
{
    struct temporary *temporary = temporaries;

    while (temporary && (temporary->is_taken || !is_same_type(temporary->symbol->type, type) ||
                         temporary->symbol->type->is_volatile != type->is_volatile ||
                         (type->target && type->target->is_volatile)))
        temporary = temporary->earlier;
    if (temporary) {
        temporary->is_taken = true;
        return make_symbol(temporary->symbol);
    }
    struct symbol *symbol =
        NEW(struct symbol, .type = type, .is_local = true, .is_temporary = true);

    add_local(symbol);
    if (dialect->is_traditional || type->is_volatile || is_aggregate(type))
        temporaries = NEW(struct temporary, symbol, true, temporaries);
    return make_symbol(symbol);
}

struct expression *copy_to_temporary(struct expression *value)
{
    struct expression *temporary = new_temporary(unqualified(value->type));

    emit_store(temporary, value);
    temporary = copy_expression(temporary);
    temporary->low = value->low;
    temporary->high = value->high;
    return temporary;
}

void forget_temporaries(void)
{
    temporaries = NULL;
}

void release_temporaries(void)
{
    for (struct temporary *temporary = temporaries; temporary; temporary = temporary->earlier)
        temporary->is_taken = false;
}
