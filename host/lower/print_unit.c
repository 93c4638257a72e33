#include "lower/print.h"

#include "lower/arena.h"
#include "lower/dialect.h"
#include "lower/names.h"

// Every struct that is used, even one that this file knows only by name.
static struct mention {
    struct record *record;
    struct mention *earlier;
} * mentions;

// Each alias comes after those that it mentions.
static struct alias {
    const struct type *pointer;
    const char *target_text;
    struct alias *next;
} * aliases;

static void use_alias(const struct type *pointer)
{
    const char *target_text = type_text(pointer->target);
    struct alias **link = &aliases;

    while (*link && !is_text((*link)->target_text, target_text))
        link = &(*link)->next;
    if (!*link)
        *link = NEW(struct alias, pointer, target_text);
}

static void use_type(const struct type *type)
{
    for (int i = 0; type->kind == TYPE_FUNCTION && i < type->count; i++)
        use_type(type->parameters[i]);
    if (type->target)
        use_type(type->target);
    if (has_alias(type))
        use_alias(type);
    if (!type->record || type->record->is_used)
        return;
    type->record->is_used = true;
    mentions = NEW(struct mention, type->record, mentions);
    for (const struct member *member = type->record->members; member; member = member->next)
        use_type(member->type);
}

static void use_symbol(struct symbol *symbol);

static void use_expression(struct expression *expression, void *context)
{
    (void)context;
    use_type(expression->type);
    if (expression->other_type)
        use_type(expression->other_type);
    if (expression->symbol)
        use_symbol(expression->symbol);
}

static void use_declared(const struct statement *list)
{
    for (; list; list = list->next) {
        if (list->symbol)
            use_type(list->symbol->type);
        use_declared(list->body);
        use_declared(list->otherwise);
    }
}

static void use_symbol(struct symbol *symbol)
{
    if (symbol->is_used)
        return;
    symbol->is_used = true;
    use_type(is_printed_as_bytes(symbol) ? pointer_to(symbol->type) : symbol->type);
    for (struct symbol *local = symbol->locals; local; local = local->next)
        use_type(local->type);
    use_declared(symbol->body);
    walk_expression(symbol->initialiser, use_expression, NULL);
    walk_statements(symbol->body, use_expression, NULL);
}

static void find_early_name(struct expression *expression, void *user)
{
    if (expression->symbol && expression->symbol->type->kind != TYPE_FUNCTION)
        for (struct symbol *later = ((struct symbol *)user)->next; later; later = later->next)
            later->is_named_early |= later == expression->symbol;
}

static void print_record(FILE *file, struct record *record)
{
    const struct member *run = NULL;

    if (record->place.file)
        here = record->place;
    if (!record->members)
        refuse("a struct needs at least one member");
    print_place(file, here);
    fprintf(file, "%s {\n", record_name(record));
    for (const struct member *member = record->members; member; member = member->next) {
        if (member->type->kind == TYPE_ARRAY && member->type->count < 1)
            refuse("give the array '%s' a length", member->name);
        if (!member->is_bit_field)
            fprintf(file, "%s;\n", declaration_text(member->type, member_name(member)));
        else if (dialect->is_host)
            fprintf(file, "%s : %u;\n",
                    declaration_text(member->type, member->name ? member->name : ""),
                    member->width);
        else if (member->run != run)
            fprintf(file, "%s;\n", declaration_text(member->run->type, member_name(member->run)));
        run = member->run;
    }
    fputs("};\n", file);
}

static void print_types(FILE *file)
{
    for (struct enumeration *it = unit.enumerations; it && dialect->is_host; it = it->next)
        fprintf(file, "%s\n", it->definition);
    for (const struct mention *mention = mentions; mention; mention = mention->earlier)
        fprintf(file, "%s;\n", record_name(mention->record));
    for (const struct alias *it = aliases; it; it = it->next)
        if (it->pointer->target->kind == TYPE_ARRAY)
            fprintf(file, "%s;\n", alias_name(it->pointer));
        else
            fprintf(file, "typedef %s;\n",
                    declaration_text(it->pointer->target, text("(*%s)", alias_name(it->pointer))));
    for (struct record *record = unit.records; record; record = record->next)
        if (record->is_used)
            print_record(file, record);
    for (const struct alias *it = aliases; it; it = it->next) {
        const struct type *row = it->pointer->target;

        if (row->kind == TYPE_ARRAY)
            fprintf(file, "%s { %s; };\n", alias_name(it->pointer),
                    declaration_text(row->count < 0 ? array_of(row->target, 1) : row, "cells"));
    }
}

static bool is_in_string_h(const struct symbol *symbol)
{
    static const char *const names[] = {"memcpy", "memmove", "memset", "memcmp", "strlen"};

    for (size_t i = 0; i < sizeof names / sizeof *names; i++)
        if (is_text(symbol->name, names[i]))
            return !symbol->is_defined;
    return false;
}

static void print_declaration(FILE *file, struct symbol *symbol)
{
    if (symbol->place.file)
        here = symbol->place;
    if (dialect->has_string_h && is_in_string_h(symbol))
        fputs("#include <string.h>\n", file);
    else if (symbol->type->kind == TYPE_FUNCTION)
        fprintf(file, "%s%s;\n", is_linked_by_name(symbol) || !symbol->is_defined ? "" : "static ",
                declaration_text(symbol->type, symbol_name(symbol)));
    else if (symbol->is_named_early && is_printed_as_bytes(symbol))
        refuse("define '%s' before the tables that point at it", symbol->name);
    else if (!symbol->is_defined || symbol->is_named_early)
        fprintf(file, "%s %s;\n", is_linked_by_name(symbol) ? "extern" : "static",
                variable_declaration_text(symbol));
}

static bool is_variable_to_define(const struct symbol *symbol)
{
    return symbol->is_used && symbol->is_defined && symbol->type->kind != TYPE_FUNCTION;
}

void print_unit(FILE *file)
{
    for (struct symbol *symbol = unit.symbols; symbol; symbol = symbol->next)
        if (symbol->is_defined && (symbol->is_exported || symbol->is_saved))
            use_symbol(symbol);
    for (struct symbol *symbol = unit.symbols; symbol; symbol = symbol->next)
        if (is_variable_to_define(symbol))
            walk_expression(symbol->initialiser, find_early_name, symbol);
    // C has no empty files.
    fputs("struct unnamed;\n", file);
    if (dialect->is_retried)
        fputs("#if EXTRA_USES__\n#define WIDE__(variable) { volatile char use__ = variable; }\n"
              "#else\n#define WIDE__(variable)\n#endif\n",
              file);
    print_types(file);
    for (struct symbol *symbol = unit.symbols; symbol; symbol = symbol->next)
        if (symbol->is_used)
            print_declaration(file, symbol);
    for (struct symbol *symbol = unit.symbols; symbol; symbol = symbol->next)
        if (is_variable_to_define(symbol))
            print_variable(file, symbol);
    for (struct symbol *symbol = unit.symbols; symbol; symbol = symbol->next)
        if (symbol->is_used && symbol->is_defined && symbol->type->kind == TYPE_FUNCTION)
            print_function(file, symbol);
}
