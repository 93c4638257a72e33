#include "lower/sdcc_frames.h"

#include "lower/arena.h"
#include "lower/emit.h"
#include "lower/fold.h"
#include "lower/names.h"

// The rest of the 128 is for numbers and pointers, sdcc's own among them.
enum { MAX_AGGREGATE_BYTES = 48 };

static bool has_large_frame(const struct symbol *function)
{
    unsigned size = 0;

    for (const struct symbol *local = function->locals; local; local = local->next)
        size += is_aggregate(local->type) ? size_of(local->type, LAYOUT_PACKED) : 0;
    return size > MAX_AGGREGATE_BYTES;
}

// Takes the aggregates out of a list of locals, and returns a struct with a member for each.
static const struct type *gather_aggregates(struct symbol **locals)
{
    struct record *record = NEW(struct record, .tag = "frame__", .is_complete = true);

    while (*locals) {
        if (is_aggregate((*locals)->type)) {
            const char *name = symbol_name(*locals);

            record->members =
                NEW(struct member, name, name, .type = (*locals)->type, .next = record->members);
            *locals = (*locals)->next;
        } else {
            locals = &(*locals)->next;
        }
    }
    add_record(record);
    return NEW(struct type, .kind = TYPE_RECORD, .record = record);
}

static void reach_as_member(struct expression *expression, void *context)
{
    struct symbol *pointer = context;

    if (expression->operation != OP_SYMBOL || !expression->symbol->is_local)
        return;
    const char *name = is_aggregate(expression->type) ? symbol_name(expression->symbol) : "";

    for (const struct member *it = pointer->type->target->record->members; it; it = it->next)
        if (is_text(it->name, name))
            *expression = *make_member(make_dereference(make_symbol(pointer)), it);
}

// The function's parameters are by now all numbers and pointers, and it returns no struct.
static const struct type *type_of(const struct symbol *function, const struct type *result)
{
    struct type *type = NEW(struct type, .kind = TYPE_FUNCTION,
                            .target = result->kind == TYPE_RECORD ? &type_void : result);

    for (const struct symbol *it = function->parameters; it; it = it->next)
        type->count++;
    const struct type **parameter = type->parameters =
        arena_zeroed((size_t)type->count * sizeof(void *));

    for (const struct symbol *it = function->parameters; it; it = it->next)
        *parameter++ = it->type;
    return type;
}

static struct statement *call_of(struct symbol *worker, struct symbol *frame)
{
    struct expression *call =
        new_expression(OP_CALL, worker->type->target, make_address(make_symbol(worker)), NULL);

    call->items = arena_zeroed((size_t)worker->type->count * sizeof(void *));
    call->items[call->count++] = make_address(make_symbol(frame));
    for (struct symbol *it = worker->parameters->next; it; it = it->next)
        call->items[call->count++] = make_symbol(it);
    return new_statement(call->type->kind == TYPE_VOID ? DO_EXPRESSION : DO_RETURN, call);
}

struct symbol *split_large_frame(struct symbol *function)
{
    if (!has_large_frame(function))
        return function;
    const struct type *frame = gather_aggregates(&function->locals);
    struct symbol *worker =
        NEW(struct symbol, .name = function->name, .place = function->place, .is_defined = true,
            // See places_describe for the name.
            .printed_name = text("%s__work", linked_name(function)),
            .parameters = NEW(struct symbol, .type = pointer_to(frame), .is_local = true,
                              .next = function->parameters),
            .locals = function->locals, .body = function->body);

    worker->type = type_of(worker, function->type->target);
    walk_statements(worker->body, reach_as_member, worker->parameters);
    // It goes first, where it will not be hoisted again.
    worker->next = unit.symbols;
    unit.symbols = worker;
    here = function->place;
    function->locals = NEW(struct symbol, .type = frame, .is_local = true, .is_pointed_at = true);
    function->body = call_of(worker, function->locals);
    emit_start_function(worker);
    return worker;
}
