// Rewrites a function's loops, switches and returns around their hoisted expressions.
#include "lower/hoist.h"

#include "lower/arena.h"
#include "lower/dialect.h"
#include "lower/effects.h"
#include "lower/emit.h"
#include "lower/fold.h"

static struct symbol *result_pointer; // where the function's struct goes, if it has been given one
static const char *continue_label;    // NULL where `continue` itself will do

static void hoist_list(const struct statement *list);

static struct statement *hoisted(const struct statement *list)
{
    struct place place = here;

    capture_begin();
    hoist_list(list);
    here = place;
    return capture_end();
}

static bool never_changes(const struct symbol *variable)
{
    return !variable->is_written && !variable->is_pointed_at && !variable->type->is_volatile;
}

static void hoist_declaration(const struct statement *declaration)
{
    struct expression *variable = make_symbol(declaration->symbol), *value = declaration->value;

    if (dialect->is_host)
        emit(DO_DECLARE, NULL)->symbol = declaration->symbol;
    else
        add_local(declaration->symbol);
    if (!dialect->is_host && value && is_constant(value) && never_changes(declaration->symbol))
        declaration->symbol->initialiser = value;
    if (value && value->operation == OP_LIST)
        hoist_initialiser(variable, value);
    else if (value)
        hoist_statement(new_expression(OP_ASSIGN, variable->type, variable, value));
}

static void hoist_if(const struct statement *statement)
{
    struct expression *condition = hoist_condition(statement->value);

    if (is_plain(condition)) {
        struct statement *test = emit(DO_IF, condition);

        test->body = hoisted(statement->body);
        test->otherwise = hoisted(statement->otherwise);
        return;
    }
    const char *otherwise = new_label(), *end = new_label();

    emit_jump_if(condition, false, otherwise);
    hoist_list(statement->body);
    if (statement->otherwise)
        emit_goto(end);
    emit_label(otherwise);
    hoist_list(statement->otherwise);
    emit_label(end);
}

static bool are_expressions(const struct statement *list)
{
    while (list && list->kind == DO_EXPRESSION)
        list = list->next;
    return !list;
}

static struct statement *hoisted_body(const struct statement *body, const char *label)
{
    const char *outer = continue_label;

    continue_label = label;
    struct statement *list = hoisted(body);

    continue_label = outer;
    return list;
}

// A loop whose test or step has become statements is an endless one, with a jump out of it.
static void hoist_loop(const struct statement *loop)
{
    struct statement *made = emit(loop->kind, NULL), *step = hoisted(loop->step);
    const char *next = new_label(), *end = new_label();

    release_temporaries();
    capture_begin();
    struct expression *condition =
        hoist_condition(loop->value ? loop->value : make_constant(&type_i16, 1));

    if (is_plain(condition))
        condition = with_detours(condition);
    struct statement *before_test = capture_end();

    if (!before_test && is_plain(condition) && are_expressions(step)) {
        made->value = condition;
        made->step = step;
        made->body = hoisted_body(loop->body, NULL);
        return;
    }
    capture_begin();
    emit_list(before_test);
    emit_jump_if(condition, false, end);
    struct statement *test = capture_end();

    capture_begin();
    if (loop->kind == DO_WHILE)
        emit_list(test);
    emit_list(hoisted_body(loop->body, next));
    emit_label(next);
    emit_list(loop->kind == DO_WHILE ? step : test);
    made->kind = DO_WHILE;
    made->value = make_constant(&type_i16, 1);
    made->body = capture_end();
    emit_label(end);
}

// Calls `visit` for each case of a switch, but for the default.
static void each_case(struct statement *list, void (*visit)(struct statement *, void *),
                      void *context)
{
    for (; list; list = list->next) {
        if (list->kind == DO_CASE && list->value)
            visit(list, context);
        if (list->kind != DO_SWITCH) {
            each_case(list->body, visit, context);
            each_case(list->otherwise, visit, context);
        }
    }
}

struct selection {
    struct expression *value, *number;
    int count;
    bool has_range;
};

static void convert_case(struct statement *mark, void *context)
{
    struct selection *selection = context;

    mark->value = make_cast(selection->value->type, mark->value);
    selection->has_range |= mark->last_value != NULL;
    // bcc objects to a case that cannot arise.
    if (!mark->last_value && make_binary(OP_EQUAL, selection->value, mark->value)->high == 0)
        *mark = (struct statement){DO_LABEL, mark->place, .label = new_label(), .next = mark->next};
}

static void number_case(struct statement *mark, void *context)
{
    struct selection *selection = context;
    struct expression *value = selection->value,
                      *matches = make_binary(OP_EQUAL, value, mark->value);
    const char *no_match = new_label();

    if (mark->last_value)
        matches = make_binary(OP_BOTH, make_binary(OP_GREATER_OR_EQUAL, value, mark->value),
                              make_binary(OP_LESS_OR_EQUAL, value, mark->last_value));
    mark->value = make_constant(&type_i16, ++selection->count);
    mark->last_value = NULL;
    emit_jump_if(hoist_condition(matches), false, no_match);
    emit_store(selection->number, mark->value);
    emit_label(no_match);
}

// Ranges, and 32 bits, are beyond the old compilers' switch: it gets the number of the case.
static void hoist_switch(const struct statement *statement)
{
    struct selection selection = {.value = hoist_value(statement->value)};

    each_case(statement->body, convert_case, &selection);
    if (selection.has_range || selection.value->type->size == 4) {
        selection.value = copy_to_temporary(selection.value);
        selection.number = new_temporary(&type_i16);
        emit_store(selection.number, make_constant(&type_i16, 0));
        each_case(statement->body, number_case, &selection);
        selection.value = selection.number;
    }
    struct statement *made = emit(DO_SWITCH, selection.value);

    made->body = hoisted(statement->body);
}

static void hoist_return(struct expression *value)
{
    if (value && result_pointer) {
        struct expression *result = make_dereference(make_symbol(result_pointer));

        hoist_effects(new_expression(OP_ASSIGN, result->type, result, value));
    } else if (value && value->type->kind != TYPE_VOID) {
        emit(DO_RETURN, hoist_value(value));
        return;
    } else {
        hoist_effects(value);
    }
    emit(DO_RETURN, NULL);
}

static void hoist_one(const struct statement *statement)
{
    struct statement *made;

    switch (statement->kind) {
    case DO_EXPRESSION:
        hoist_statement(statement->value);
        break;
    case DO_DECLARE:
        hoist_declaration(statement);
        break;
    case DO_BLOCK:
        if (dialect->is_host) {
            made = emit(DO_BLOCK, NULL);
            made->body = hoisted(statement->body);
        } else {
            hoist_list(statement->body);
        }
        break;
    case DO_IF:
        hoist_if(statement);
        break;
    case DO_WHILE:
    case DO_REPEAT:
        hoist_loop(statement);
        break;
    case DO_SWITCH:
        hoist_switch(statement);
        break;
    case DO_RETURN:
        hoist_return(statement->value);
        break;
    default:
        if (statement->kind == DO_CONTINUE && continue_label)
            emit_goto(continue_label);
        else
            emit(statement->kind, statement->value)->label = statement->label;
    }
}

static void hoist_list(const struct statement *list)
{
    for (; list; list = list->next) {
        here = list->place;
        release_temporaries();
        hoist_one(list);
    }
}

static struct symbol *new_pointer(const struct type *target, struct symbol *next)
{
    return NEW(struct symbol, .type = pointer_to(target), .is_local = true, .is_temporary = true,
               .next = next);
}

// The old compilers get structs through pointers. The function makes its own copy of an argument.
static void take_structs_by_pointer(struct symbol *function)
{
    for (struct symbol **link = &function->parameters; *link; link = &(*link)->next) {
        struct symbol *parameter = *link;

        if (parameter->type->kind == TYPE_RECORD) {
            *link = new_pointer(parameter->type, parameter->next);
            parameter->next = NULL;
            add_local(parameter);
            emit_store(make_symbol(parameter), make_dereference(make_symbol(*link)));
        }
    }
    if (function->type->target->kind == TYPE_RECORD)
        function->parameters = result_pointer =
            new_pointer(unqualified(function->type->target), function->parameters);
}

void hoist_function(struct symbol *function)
{
    bool is_pure = !(statement_effects(function->body) & (WRITES_SHARED | CALLS));

    here = function->place;
    here_function = function->name;
    result_pointer = NULL;
    emit_start_function(function);
    capture_begin();
    if (!dialect->is_host)
        take_structs_by_pointer(function);
    hoist_list(function->body);
    function->body = capture_end();
    if (dialect->mend)
        dialect->mend(function);
    function->is_pure = is_pure;
    here_function = NULL;
}
