#include "lower/print.h"

#include "lower/arena.h"
#include "lower/dialect.h"
#include "lower/names.h"

static void print_list(FILE *file, const struct statement *list);

void print_place(FILE *file, struct place place)
{
    fprintf(file, "#%s %d \"", dialect->is_traditional ? "" : "line", place.line);
    for (const char *at = place.file; *at; at++)
        fprintf(file, *at == '"' || *at == '\\' ? "\\%c" : "%c", *at);
    fputs("\"\n", file);
}

// The brace goes on the line of the last statement, which is where a debugger then finds it.
static void print_block(FILE *file, const char *head, const struct statement *list)
{
    fprintf(file, "%s {", head);
    print_list(file, list);
    fputs(" }", file);
}

static const char *step_text(const struct statement *step)
{
    if (!step)
        return "";
    return text("%s%s%s", expression_text(step->value), step->next ? ", " : "",
                step_text(step->next));
}

static void print_statement(FILE *file, const struct statement *statement)
{
    const char *value = statement->value ? expression_text(statement->value) : "";

    switch (statement->kind) {
    case DO_EXPRESSION:
        fprintf(file, "%s;", value);
        break;
    case DO_DECLARE:
        fprintf(file, "%s;",
                declaration_text(statement->symbol->type, symbol_name(statement->symbol)));
        break;
    case DO_BLOCK:
        print_block(file, "", statement->body);
        break;
    case DO_IF:
        print_block(file, text("if (%s)", value), statement->body);
        if (statement->otherwise)
            print_block(file, " else", statement->otherwise);
        break;
    case DO_WHILE:
        print_block(file,
                    text("for (; %s; %s)", is_number(statement->value, 1) ? "" : value,
                         step_text(statement->step)),
                    statement->body);
        break;
    case DO_REPEAT:
        print_block(file, "do", statement->body);
        fputc('\n', file);
        print_place(file, statement->place);
        fprintf(file, "while (%s);", value);
        break;
    case DO_SWITCH:
        print_block(file, text("switch (%s)", value), statement->body);
        break;
    case DO_CASE:
        fprintf(file, "%s%s:%s", *value ? "case " : "default", value,
                statement->next && statement->next->kind != DO_DECLARE ? "" : ";");
        break;
    case DO_LABEL:
        fprintf(file, "label_%s:;", statement->label);
        break;
    case DO_GOTO:
        fprintf(file, "goto label_%s;", statement->label);
        break;
    default:
        fprintf(file, "%s %s;",
                statement->kind == DO_BREAK      ? "break"
                : statement->kind == DO_CONTINUE ? "continue"
                                                 : "return",
                value);
    }
}

static void print_list(FILE *file, const struct statement *list)
{
    for (; list; list = list->next) {
        here = list->place;
        fputc('\n', file);
        print_place(file, here);
        print_statement(file, list);
    }
}

static void find_long(struct expression *expression, void *is_found)
{
    *(bool *)is_found |= expression->type->size == 4;
}

static bool may_be_marked(const struct symbol *variable)
{
    return dialect->is_retried && variable->type->size && !variable->is_pointed_at &&
           !variable->type->is_volatile;
}

static void mark_wide_variables(FILE *file, struct symbol *list)
{
    for (; list; list = list->next)
        if (may_be_marked(list) && list->type->kind == TYPE_INTEGER && list->type->size > 1)
            fprintf(file, " WIDE__(%s)", symbol_name(list));
}

// bcc puts what is marked `register` in SI and DI, and yet uses them for arithmetic on longs.
static void print_declarations(FILE *file, const struct symbol *function, struct symbol *list)
{
    bool has_long = false;

    walk_statements(function->body, find_long, &has_long);
    for (; list; list = list->next)
        fprintf(file, " %s%s;",
                dialect->is_traditional && list->is_register && list->type->size == 2 && !has_long
                    ? "register "
                    : "",
                declaration_text(list->type, text("%s%s", may_be_marked(list) ? "LOCAL__ " : "",
                                                  symbol_name(list))));
}

// bcc has room for only a hundred locals and parameters, so many locals are gathered into a struct.
// Returns its declaration.
static const char *gather_excess_locals(FILE *file, struct symbol *function)
{
    enum { MAX_LOOSE_LOCALS = 64 };
    struct symbol **excess = &function->locals;

    for (int i = 0; *excess && i < MAX_LOOSE_LOCALS; i++)
        excess = &(*excess)->next;
    if (!dialect->is_traditional || !*excess)
        return "";
    fprintf(file, "struct more__%s {", symbol_name(function));
    for (struct symbol *local = *excess; local; local = local->next) {
        fprintf(file, " %s;", declaration_text(local->type, symbol_name(local)));
        local->printed_name = text("more__.%s", symbol_name(local));
    }
    fputs(" };\n", file);
    *excess = NULL;
    return text(" struct more__%s more__;", symbol_name(function));
}

void print_function(FILE *file, struct symbol *function)
{
    const struct type *result = function->type->target;
    const char *list = function->parameters || dialect->is_traditional ? "" : "void";

    here = function->place;
    here_function = function->name;
    for (struct symbol *parameter = function->parameters; parameter; parameter = parameter->next)
        list = text("%s%s%s", list, *list ? ", " : "",
                    dialect->is_traditional
                        ? symbol_name(parameter)
                        : declaration_text(parameter->type, symbol_name(parameter)));
    const char *excess = gather_excess_locals(file, function);

    // For verify's profile: see mk/game.mk.
    if (dialect->is_host)
        fprintf(file, "// Function %s %s:%d\n", linked_name(function), here.file, here.line);
    print_place(file, here);
    fprintf(file, "%s%s", is_linked_by_name(function) ? "" : "static ",
            declaration_text(result->kind == TYPE_RECORD && !dialect->is_host ? &type_void : result,
                             text("%s(%s)", symbol_name(function), list)));
    if (dialect->is_traditional)
        print_declarations(file, function, function->parameters);
    fprintf(file, " {%s", excess);
    print_declarations(file, function, function->locals);
    mark_wide_variables(file, function->parameters);
    mark_wide_variables(file, function->locals);
    print_list(file, function->body);
    fputs(" }\n", file);
    here_function = NULL;
}
