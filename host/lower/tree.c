#include "lower/tree.h"

#include "lower/arena.h"

struct unit unit;

struct expression *new_expression(enum operation operation, const struct type *type,
                                  struct expression *left, struct expression *right)
{
    struct expression *made =
        NEW(struct expression, .operation = operation, .type = type, .left = left, .right = right);

    if (type->size) {
        made->low = lowest_value(type);
        made->high = is_truth(made) ? 1 : highest_value(type);
    }
    if (is_truth(made))
        made->low = 0;
    return made;
}

struct expression *new_list(const struct type *type, int count)
{
    struct expression *list = new_expression(OP_LIST, type, NULL, NULL);

    list->count = count;
    list->items = arena_zeroed((size_t)count * sizeof(void *));
    return list;
}

struct expression *copy_expression(const struct expression *expression)
{
    struct expression *copy = arena_copy(expression, sizeof *expression);

    if (copy->items)
        copy->items = arena_copy(copy->items, sizeof(void *) * (size_t)copy->count);
    return copy;
}

struct statement *new_statement(enum statement_kind kind, struct expression *value)
{
    return NEW(struct statement, .kind = kind, .place = here, .value = value);
}

void add_to_unit(struct symbol *symbol)
{
    struct symbol **link = &unit.symbols;

    while (*link)
        if (*link == symbol)
            *link = symbol->next;
        else
            link = &(*link)->next;
    symbol->next = NULL;
    *link = symbol;
}

void add_record(struct record *record)
{
    struct record **link = &unit.records;

    lay_out(record);
    while (*link)
        link = &(*link)->next;
    *link = record;
}

struct symbol *new_table(const struct type *type, struct expression *initialiser)
{
    static int count;
    struct symbol *table =
        NEW(struct symbol, .name = text("constant__%d", ++count), .place = here, .is_defined = true,
            .type = qualified(type, true, false), .initialiser = initialiser);

    add_to_unit(table);
    return table;
}

struct symbol *find_global(const char *name)
{
    struct symbol *symbol = unit.symbols;

    while (symbol && (symbol->inside || !is_text(symbol->name, name)))
        symbol = symbol->next;
    return symbol;
}

const char *operator_text(enum operation operation)
{
    static const char *const texts[OP_STATEMENTS + 1] = {
        [OP_ADD] = "+",         [OP_SUBTRACT] = "-",
        [OP_MULTIPLY] = "*",    [OP_DIVIDE] = "/",
        [OP_REMAINDER] = "%",   [OP_AND] = "&",
        [OP_OR] = "|",          [OP_XOR] = "^",
        [OP_SHIFT_LEFT] = "<<", [OP_SHIFT_RIGHT] = ">>",
        [OP_EQUAL] = "==",      [OP_UNEQUAL] = "!=",
        [OP_LESS] = "<",        [OP_LESS_OR_EQUAL] = "<=",
        [OP_GREATER] = ">",     [OP_GREATER_OR_EQUAL] = ">=",
        [OP_NOT] = "!",         [OP_BOTH] = "&&",
        [OP_EITHER] = "||",     [OP_COMMA] = ",",
        [OP_ASSIGN] = "=",      [OP_NEGATE] = "-",
        [OP_COMPLEMENT] = "~",  [OP_ADDRESS] = "&",
        [OP_DEREFERENCE] = "*",
    };

    return texts[operation];
}

bool is_lvalue(const struct expression *expression)
{
    return expression->operation <= OP_COMPOUND_LITERAL;
}

bool is_indirect(const struct expression *expression)
{
    return is_lvalue(expression) && expression->operation != OP_SYMBOL;
}

const struct expression *under_casts(const struct expression *expression)
{
    while (expression->operation == OP_CAST)
        expression = expression->left;
    return expression;
}

bool is_binary(const struct expression *expression)
{
    return expression->operation >= OP_ADD && expression->operation <= OP_GREATER_OR_EQUAL;
}

bool is_comparison(const struct expression *expression)
{
    return expression->operation >= OP_EQUAL && expression->operation <= OP_GREATER_OR_EQUAL;
}

bool is_truth(const struct expression *expression)
{
    return expression->operation >= OP_EQUAL && expression->operation <= OP_EITHER;
}

bool is_bit_field(const struct expression *expression)
{
    return expression->operation == OP_MEMBER && expression->member->is_bit_field;
}

bool is_number(const struct expression *expression, int64_t value)
{
    return expression->operation == OP_CONSTANT && expression->low == value;
}

bool is_widening(const struct expression *expression)
{
    return expression->operation == OP_CAST && expression->type->kind == TYPE_INTEGER &&
           expression->left->type->size < expression->type->size;
}

bool is_same_expression(const struct expression *left, const struct expression *right)
{
    if (!left || !right || left == right)
        return left == right;
    return left->operation == right->operation && left->operation < OP_CALL &&
           is_same_type(left->type, right->type) && left->low == right->low &&
           left->symbol == right->symbol && left->member == right->member &&
           left->other_type == right->other_type &&
           is_same_expression(left->condition, right->condition) &&
           is_same_expression(left->left, right->left) &&
           is_same_expression(left->right, right->right);
}

struct symbol *owner_of(const struct expression *lvalue)
{
    while (lvalue->operation == OP_MEMBER ||
           (lvalue->operation == OP_INDEX && lvalue->left->type->kind == TYPE_ARRAY))
        lvalue = lvalue->left;
    return lvalue->symbol;
}

void walk_expression(struct expression *expression, visitor *visit, void *context)
{
    if (!expression)
        return;
    visit(expression, context);
    walk_statements(expression->statements, visit, context);
    walk_expression(expression->condition, visit, context);
    walk_expression(expression->left, visit, context);
    walk_expression(expression->right, visit, context);
    for (int i = 0; i < expression->count; i++)
        walk_expression(expression->items[i], visit, context);
}

void walk_statements(struct statement *list, visitor *visit, void *context)
{
    for (; list; list = list->next) {
        walk_expression(list->value, visit, context);
        walk_expression(list->last_value, visit, context);
        walk_statements(list->body, visit, context);
        walk_statements(list->otherwise, visit, context);
        walk_statements(list->step, visit, context);
    }
}
