#include "lower/read.h"

#include "lower/arena.h"
#include "lower/dialect.h"
#include "lower/fold.h"
#include "lower/initialisers.h"
#include "lower/type_names.h"

#include <search.h>
#include <stdlib.h>
#include <string.h>

struct declared {
    const char *id;
    const void *thing;
};

static void *everything_declared;
static struct symbol *function; // the one being read

static int by_id(const void *left, const void *right)
{
    return strcmp(((const struct declared *)left)->id, ((const struct declared *)right)->id);
}

static void remember(const cJSON *node, const void *thing)
{
    tsearch(NEW(struct declared, json_text(node, "id"), thing), &everything_declared, by_id);
}

static void *recall(const char *id)
{
    struct declared **found = tfind(&(struct declared){id}, &everything_declared, by_id);

    return found ? (void *)(*found)->thing : NULL;
}

struct symbol *declared_symbol(const char *id)
{
    return recall(id);
}

struct expression *declared_constant(const char *id)
{
    return recall(id);
}

const struct type *read_type(const cJSON *node, const char *key)
{
    const cJSON *type = json_part(node, key);
    const char *name = json_text(type, "qualType"), *plain = json_text(type, "desugaredQualType");

    return type_from_name(plain && strstr(name, "typeof") ? plain : name, NULL);
}

static int64_t value_of(const cJSON *constant)
{
    while (constant && !json_is(constant, "ConstantExpr"))
        constant = json_child(constant, 0);
    return strtoll(json_text(constant, "value"), NULL, 10);
}

static const char *tag_of(const cJSON *node)
{
    const char *name = json_text(node, "name");

    return name ? name : position_tag(here.line, json_column(node));
}

static void read_members(const cJSON *node, struct record *record)
{
    struct member **link = &record->members;

    EACH_CHILD (child, node) {
        if (!json_is(child, "FieldDecl")) {
            read_declaration(child);
            continue;
        }
        json_go_to(child);
        *link =
            NEW(struct member, .name = json_text(child, "name"), .id = json_text(child, "id"),
                .type = read_type(child, "type"), .is_bit_field = json_flag(child, "isBitfield"));
        (*link)->printed_name =
            (*link)->name ? (*link)->name : text("unnamed__%s", steady_id((*link)->id));
        if ((*link)->is_bit_field)
            (*link)->width = (unsigned)value_of(json_child(child, 0));
        link = &(*link)->next;
    }
}

static void read_record(const cJSON *node)
{
    const char *name = json_text(node, "name"), *tag = tag_of(node);
    const struct type *type = name ? find_tag(name, true) : NULL;

    if (!type)
        type = new_record(name, is_text(json_text(node, "tagUsed"), "union"));
    define_tag(tag, type);
    remember(node, type);
    if (!json_flag(node, "completeDefinition"))
        return;
    if (json_child_of_kind(node, "PackedAttr") || json_child_of_kind(node, "MaxFieldAlignmentAttr"))
        refuse("each compiler lays a struct out in its own way, and none packs it on request: "
               "keep exact bytes in an array of u8");
    type->record->place = here;
    read_members(node, type->record);
    add_record(type->record);
    // Again, since one inside it may have the same position, if both come from one macro.
    define_tag(tag, type);
}

// An enum is the smallest integer that holds its values.
static const struct type *enum_type(int64_t low, int64_t high)
{
    unsigned size = 1;

    while (size < 4 && (low < lowest_value(integer_type(size, low < 0)) ||
                        high > highest_value(integer_type(size, low < 0))))
        size *= 2;
    struct type *type = arena_copy(integer_type(size, low < 0), sizeof *type);

    type->host_name = low < 0 ? "int" : "unsigned";
    type->host_size = 4;
    return type;
}

static bool holds_sizeof(const cJSON *node)
{
    EACH_CHILD (child, node)
        if (holds_sizeof(child))
            return true;
    return json_is(node, "UnaryExprOrTypeTraitExpr");
}

// Clang's value for it would not be the host's.
static void refuse_varying_size(const cJSON *value)
{
    if (dialect->is_host && holds_sizeof(value) && !is_constant(read_expression(value)))
        refuse("this size differs from machine to machine: write the sizeof where it is needed");
}

static void read_enum(const cJSON *node)
{
    const char *tag = tag_of(node), *list = "";
    int64_t value = -1, low = 0, high = 0;

    EACH_CHILD (child, node) {
        const cJSON *given = json_child(child, 0);

        if (!json_is(child, "EnumConstantDecl"))
            continue;
        json_go_to(child);
        refuse_varying_size(given);
        value = given && json_part(given, "type") ? value_of(given) : value + 1;
        remember(child, make_constant(usable(read_type(child, "type")), value));
        low = value < low ? value : low;
        high = value > high ? value : high;
        list = text("%s%s = %lld, ", list, json_text(child, "name"), (long long)value);
    }
    struct type *type = (struct type *)enum_type(low, high);

    // So that a debugger knows the names.
    if (!function && *list) {
        const char *name = json_text(node, "name");

        type->host_name = name ? text("enum %s", name)
                               : text("enum unnamed__%s", steady_id(json_text(node, "id")));
        unit.enumerations =
            NEW(struct enumeration, text("%s {%s};", type->host_name, list), unit.enumerations);
    }
    define_tag(tag, type);
    remember(node, type);
}

static void read_typedef(const cJSON *node)
{
    const char *name = json_text(json_part(node, "type"), "qualType");
    const cJSON *part = node;

    while (part && !json_part(part, "ownedTagDecl"))
        part = json_child(part, 0);
    const char *id = json_text(json_part(part, "ownedTagDecl"), "id");

    define_typedef(json_text(node, "name"),
                   id ? type_from_name(name, recall(id)) : read_type(node, "type"));
}

static bool has_storage(const cJSON *node, const char *storage)
{
    return is_text(json_text(node, "storageClass"), storage);
}

static struct symbol *new_symbol(const cJSON *node)
{
    return NEW(struct symbol, .name = json_text(node, "name"), .type = read_type(node, "type"),
               .place = here, .is_register = has_storage(node, "register"));
}

// All declarations of one name outside functions, and those marked extern, are one symbol.
static struct symbol *declare_global(const cJSON *node)
{
    struct symbol *fresh = new_symbol(node), *symbol = find_global(fresh->name);

    if (!symbol) {
        symbol = fresh;
        symbol->is_exported = !has_storage(node, "static") && !json_flag(node, "inline");
        add_to_unit(symbol);
    } else if (fresh->type->count >= 0) {
        symbol->type = fresh->type;
    }
    symbol->is_declared_in_block |= function != NULL;
    // C makes an inline function known to other files only where it is also declared extern.
    if (symbol->type->kind == TYPE_FUNCTION && has_storage(node, "extern") &&
        json_flag(node, "inline"))
        symbol->is_exported = true;
    remember(node, symbol);
    return symbol;
}

static const cJSON *initialiser_of(const cJSON *node)
{
    return json_part(node, "init") ? json_child(node, 0) : NULL;
}

static void define_static(const cJSON *node, struct symbol *symbol)
{
    symbol->place = here;
    symbol->is_defined = true;
    // A constant needs neither mark, and gcc would refuse it in the variables' section.
    if (!symbol->type->is_const) {
        symbol->is_saved |= json_child_of_kind(node, "SectionAttr") != NULL;
        symbol->is_scratch |= json_child_of_kind(node, "NoCommonAttr") != NULL;
    }
    if (initialiser_of(node))
        symbol->initialiser = read_initialiser(initialiser_of(node), usable(symbol->type));
    add_to_unit(symbol);
}

static void define_static_local(const cJSON *node, struct symbol *symbol)
{
    symbol->inside = function->name;
    symbol->is_local = false;
    define_static(node, symbol);
}

static struct statement *read_local(const cJSON *node)
{
    struct symbol *symbol = new_symbol(node);
    struct statement *statement = new_statement(DO_DECLARE, NULL);

    usable(symbol->type);
    remember(node, symbol);
    if (has_storage(node, "static"))
        return define_static_local(node, symbol), NULL;
    symbol->is_local = true;
    if (initialiser_of(node))
        statement->value = read_initialiser(initialiser_of(node), symbol->type);
    // A constant table need not be built on the stack at each call.
    if (is_aggregate(symbol->type) && symbol->type->is_const && statement->value &&
        is_known_at_start(statement->value))
        return define_static_local(node, symbol), NULL;
    symbol->type = qualified(unqualified(symbol->type), false, symbol->type->is_volatile);
    statement->symbol = symbol;
    return statement;
}

static struct statement *read_variable(const cJSON *node)
{
    if (json_part(node, "tls") || json_child_of_kind(node, "AlignedAttr"))
        refuse("the old machines' compilers have no _Thread_local and no _Alignas: leave it out");
    if (function && !has_storage(node, "extern"))
        return read_local(node);
    struct symbol *symbol = declare_global(node);

    if (initialiser_of(node) || !has_storage(node, "extern"))
        define_static(node, symbol);
    return NULL;
}

static void read_function(const cJSON *node)
{
    struct symbol *symbol = declare_global(node), **link = &symbol->parameters;
    const cJSON *body = json_child_of_kind(node, "CompoundStmt");

    if (!body)
        return;
    function = symbol;
    here_function = symbol->name;
    symbol->place = here;
    symbol->is_defined = true;
    if (usable(symbol->type)->is_variadic)
        refuse("a function cannot take '...': pass an array and its length");
    scope_open();
    EACH_CHILD (child, node)
        if (json_is(child, "ParmVarDecl")) {
            if (symbol->type->count < 0)
                refuse("give the types of the parameters between the parentheses");
            remember(child, *link = new_symbol(child));
            (*link)->type =
                qualified(unqualified((*link)->type), false, (*link)->type->is_volatile);
            (*link)->is_local = true;
            link = &(*link)->next;
        }
    if (symbol->type->count < 0) {
        struct type *without_parameters = arena_copy(symbol->type, sizeof *symbol->type);

        without_parameters->count = 0;
        symbol->type = without_parameters;
    }
    symbol->body = read_statement(body, symbol->type->target);
    scope_close();
    add_to_unit(symbol);
    function = NULL;
    here_function = NULL;
}

struct statement *read_declaration(const cJSON *node)
{
    json_go_to(node);
    if (json_is(node, "VarDecl"))
        return read_variable(node);
    if (json_is(node, "FunctionDecl"))
        read_function(node);
    else if (json_is(node, "RecordDecl"))
        read_record(node);
    else if (json_is(node, "EnumDecl"))
        read_enum(node);
    else if (json_is(node, "TypedefDecl"))
        read_typedef(node);
    else if (json_is(node, "FileScopeAsmDecl"))
        refuse("a game is C alone, so that every machine can run it: take the assembly out");
    return NULL;
}

void read_unit(const cJSON *root)
{
    EACH_CHILD (node, root)
        if (!json_flag(node, "isImplicit"))
            read_declaration(node);
}
