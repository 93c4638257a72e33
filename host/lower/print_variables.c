#include "lower/print.h"

#include "lower/arena.h"
#include "lower/dialect.h"
#include "lower/fold.h"
#include "lower/initialisers.h"
#include "lower/names.h"

enum { ITEMS_A_LINE = 16 };

static const char *scalar_text(const struct expression *value)
{
    struct address address;

    if (dialect->is_host || is_constant(value))
        return dialect->is_host ? expression_text(value) : plain_text(value);
    if (!address_in_pointer(value, &address))
        refuse("this value is not known before the game starts: assign it in a function");
    if (!address.symbol)
        return plain_text(make_constant(value->type, address.offset));
    const char *name = symbol_name(address.symbol);

    // The cast is for a function of another kind, which sdcc would refuse.
    if (address.symbol->type->kind == TYPE_FUNCTION)
        return dialect->is_traditional ? name : text("(void *)&%s", name);
    return cast_text(value->type,
                     text("((%s *)&%s + %d)", type_text(&type_u8), name, (int)address.offset));
}

static void print_initialiser(FILE *file, const struct type *type, const struct expression *value);

// What is zero at the end is left out.
static void print_items(FILE *file, const struct type *type, const struct expression *list)
{
    const struct member *member = type->record ? type->record->members : NULL;
    int count = list ? list->count : 0;

    while (count && is_all_zero(list->items[count - 1]))
        count--;
    if (count && member && type->record->is_union)
        fprintf(file, ".%s = ", member_name(member = list->member));
    for (int i = 0; i < count || i == 0; i++) {
        while (member && !holds_value(member))
            member = member->next;
        print_initialiser(file, member ? member->type : type->target,
                          count ? list->items[i] : NULL);
        if (i + 1 < count)
            fputs(i % ITEMS_A_LINE == ITEMS_A_LINE - 1 || !member ? ",\n" : ", ", file);
        member = member ? member->next : NULL;
    }
}

static void print_initialiser(FILE *file, const struct type *type, const struct expression *value)
{
    if (!is_aggregate(type)) {
        fputs(value ? scalar_text(value) : "0", file);
        return;
    }
    if (value && value->operation != OP_LIST)
        refuse("this value is not known before the game starts: write it out in braces");
    fputc('{', file);
    print_items(file, type, value);
    fputc('}', file);
}

bool is_printed_as_bytes(const struct symbol *variable)
{
    return !dialect->is_host && !variable->is_local && variable->is_defined &&
           (variable->initialiser || variable->type->is_const) && has_shared_bytes(variable->type);
}

// Each byte is a number, or the first of the two of an address.
struct image {
    uint8_t *bytes;
    const struct expression **addresses;
};

static void add_part(struct expression *part, struct expression *value, void *context)
{
    struct image *image = context;
    struct address address;
    unsigned first_bit = is_bit_field(part) ? part->member->first_bit : 0;
    unsigned width = is_bit_field(part) ? part->member->width : 8 * part->type->size;

    address_of_lvalue(part, &address);
    if (!is_constant(value))
        image->addresses[address.offset] = value;
    for (unsigned bit = 0; is_constant(value) && bit < width; bit++)
        image->bytes[address.offset + (first_bit + bit) / 8] |=
            (uint8_t)((value->low >> bit & 1) << (first_bit + bit) % 8);
}

static void print_as_bytes(FILE *file, struct symbol *variable, const char *name)
{
    unsigned size = size_of(variable->type, dialect->layout);
    struct image image = {arena_zeroed(size), arena_zeroed(size * sizeof(void *))};

    each_part(make_symbol(variable), variable->initialiser, add_part, &image);
    for (int is_value = 0; is_value < 2; is_value++) {
        fputs(is_value ? text("} %s = {", name) : "struct {", file);
        for (unsigned at = 0, end; at < size; at = end) {
            const struct expression *address = image.addresses[at];

            for (end = at + (address ? 2 : 1); !address && end < size && !image.addresses[end];)
                end++;
            const struct type *type = address ? address->type : array_of(&type_u8, (int)(end - at));

            if (!is_value)
                fprintf(file, "%s;\n", declaration_text(type, text("at%u", at)));
            else if (address)
                fprintf(file, "%s,\n", scalar_text(address));
            else
                for (unsigned i = at; i < end; i++)
                    fprintf(file, "%s%u%s\n", i == at ? "{" : "", image.bytes[i],
                            i + 1 < end ? "," : "},");
        }
    }
    fputs("};\n", file);
}

void print_variable(FILE *file, struct symbol *variable)
{
    const struct type *type = variable->type;
    const char *name = symbol_name(variable);
    bool is_const = type->is_const && !dialect->is_traditional;

    here = variable->place;
    print_place(file, here);
    if (dialect->is_host && (variable->is_saved || variable->is_scratch))
        fprintf(file, "__attribute__((section(\"thump_%s\"))) ",
                variable->is_saved ? "saved" : "scratch");
    fputs(is_linked_by_name(variable) ? "" : "static ", file);
    if (is_printed_as_bytes(variable)) {
        print_as_bytes(file, variable, text("%s%s", is_const ? "const " : "", name));
        return;
    }
    fputs(variable_declaration_text(variable), file);
    if (is_const || !is_all_zero(variable->initialiser)) {
        fputs(" = ", file);
        print_initialiser(file, type, variable->initialiser);
    }
    fputs(";\n", file);
}
