#include "lower/names.h"

#include "lower/arena.h"
#include "lower/dialect.h"
#include "runtime/hash.h"

#include <string.h>

// bcc and the Z80's assembler take little more.
enum { MAX_NAME_LENGTH = 48 };

static unsigned hash_of(const char *name)
{
    uint64_t hash = HASH_START;

    while (*name)
        hash = hash_add(hash, (unsigned char)*name++);
    return (unsigned)(hash >> 40);
}

// The old compilers take only short names in ASCII, and bcc keeps `asm` for itself.
static const char *plain_name(const char *name)
{
    size_t plain = strspn(name, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_");

    if (!name[plain] && plain <= MAX_NAME_LENGTH && !is_text(name, "asm"))
        return name;
    return text("%.*s_%06x", plain < MAX_NAME_LENGTH - 8 ? (int)plain : MAX_NAME_LENGTH - 8, name,
                hash_of(name));
}

bool is_linked_by_name(const struct symbol *symbol)
{
    return symbol->is_exported ||
           (!dialect->is_host && (symbol->is_saved || symbol->is_named_early));
}

const char *linked_name(const struct symbol *symbol)
{
    if (symbol->is_exported)
        return plain_name(symbol->name);
    const char *place =
        text("%s %s %d", unit.path, symbol->inside ? symbol->inside : "", symbol->place.line);

    return text("%s__%06x", plain_name(symbol->name), hash_of(place));
}

// On the host a local variable keeps its scope, and so its name, for the debugger.
static const char *choose_name(const struct symbol *symbol)
{
    static int count;

    if (symbol->is_temporary || !symbol->name)
        return text("t__%d", ++count);
    if (!dialect->is_host && (is_linked_by_name(symbol) || symbol->type->kind == TYPE_FUNCTION))
        return linked_name(symbol);
    const char *name = dialect->is_host ? symbol->name : plain_name(symbol->name);
    const struct symbol *namesake = find_global(name);
    const bool keeps_scope = dialect->is_host && !(namesake && namesake->is_declared_in_block);

    return symbol->inside || (symbol->is_local && !keeps_scope) ? text("%s__%d", name, ++count)
                                                                : name;
}

const char *symbol_name(struct symbol *symbol)
{
    if (!symbol->printed_name)
        symbol->printed_name = choose_name(symbol);
    return symbol->printed_name;
}

const char *member_name(const struct member *member)
{
    return dialect->is_host ? member->printed_name : plain_name(member->printed_name);
}

const char *record_name(struct record *record)
{
    static int count;

    if (!record->printed_name) {
        const char *keyword = record->is_union ? "union" : "struct";
        const char *name =
            text("%s %s", keyword, record->tag ? plain_name(record->tag) : "unnamed");
        bool is_free = record->tag != NULL;

        for (const struct record *other = unit.records; other; other = other->next)
            is_free &= other == record || !is_text(other->tag, record->tag ? record->tag : "");
        record->printed_name = is_free ? name : text("%s__%d", name, ++count);
    }
    return record->printed_name;
}

static const struct type *as_passed(const struct type *type)
{
    return type->kind == TYPE_RECORD && !dialect->is_host ? pointer_to(type) : type;
}

static const char *parameters_text(const struct type *function)
{
    const char *list = "";

    if (dialect->is_traditional || function->count < 0)
        return list;
    if (as_passed(function->target) != function->target)
        list = type_text(as_passed(function->target));
    for (int i = 0; i < function->count; i++)
        list =
            text("%s%s%s", list, *list ? ", " : "", type_text(as_passed(function->parameters[i])));
    return function->is_variadic ? text("%s, ...", list) : *list ? list : "void";
}

bool has_alias(const struct type *type)
{
    return !dialect->is_host && type->kind == TYPE_POINTER &&
           (type->target->kind == TYPE_ARRAY || type->target->kind == TYPE_FUNCTION);
}

const char *alias_name(const struct type *pointer)
{
    return text(pointer->target->kind == TYPE_ARRAY ? "struct row__%06x" : "function__%06x",
                hash_of(type_text(pointer->target)));
}

// `const` is left out: clang has checked it, and the pass assigns what C would initialise.
const char *declaration_text(const struct type *type, const char *name)
{
    const char *qualifier = type->is_volatile && !dialect->is_traditional ? "volatile " : "";
    const struct type *target = type->target;

    if (has_alias(type))
        return text(target->kind == TYPE_ARRAY ? "%s *%s%s" : "%s %s%s", alias_name(type),
                    qualifier, name);
    switch (usable(type)->kind) {
    case TYPE_POINTER:
        return declaration_text(
            target,
            text(target->kind == TYPE_ARRAY || target->kind == TYPE_FUNCTION ? "(*%s%s)" : "*%s%s",
                 qualifier, name));
    case TYPE_ARRAY:
        return declaration_text(target, type->count < 0 ? text("%s[]", name)
                                                        : text("%s[%d]", name, type->count));
    case TYPE_FUNCTION:
        return declaration_text(as_passed(target) == target ? target : &type_void,
                                text("%s(%s)", name, parameters_text(type)));
    default:
        return text("%s%s%s%s", qualifier,
                    type->kind == TYPE_RECORD    ? record_name(type->record)
                    : type->kind == TYPE_INTEGER ? dialect->integer_name(type)
                                                 : "void",
                    *name ? " " : "", name);
    }
}

const char *variable_declaration_text(struct symbol *variable)
{
    bool is_const = variable->type->is_const && !dialect->is_traditional;

    return declaration_text(variable->type,
                            text("%s%s", is_const ? "const " : "", symbol_name(variable)));
}

const char *type_text(const struct type *type)
{
    return declaration_text(type, "");
}
