// Usage: random-c SEED COUNT SUMS-FILE [short] >list.c
// Writes random statements for ../random, and the sum of its variables after each of its steps.
#include "lower/tests/generator/generator.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define DESCRIBE(lvalue, count, bits, is_signed) {#lvalue, {bits, is_signed}, count},

struct group groups[GROUPS];
int64_t pool_values[POOL_SIZE];
uint64_t random_state;
bool is_short, is_running, is_undefined;

int pick(int count)
{
    random_state = random_state * 6364136223846793005U + 1442695040888963407U;
    return (int)((random_state >> 33) % (uint64_t)count);
}

int pick_type(void)
{
    return "0000001112223333445"[pick(19)] - '0';
}

const char *type_name(int type)
{
    return (const char *[]){"u8", "i8", "u16", "i16", "u32", "i32"}[type];
}

void store(struct place place, int64_t number)
{
    place.group->is_written = true;
    if (is_running)
        place.group->values[place.index] = converted(number, place.group->type);
}

struct group *mention(int group)
{
    is_undefined |= groups[group].is_reserved;
    groups[group].is_mentioned = groups[group].is_used = true;
    return &groups[group];
}

void end_full_expression(void)
{
    for (int i = 0; i < GROUPS; i++)
        groups[i].is_used = groups[i].is_reserved = false;
}

static void add_local(int index, const char *name, int type, int64_t value, const char *declaration)
{
    groups[index] = (struct group){
        name, groups[type].type, 1, declaration, {converted(value, groups[type].type)}};
}

// As rules_step does, and then the function's own declarations.
static void fill(u16 step)
{
    static const struct group globals[GLOBALS] = {EACH_GROUP(DESCRIBE)};

    memcpy(groups, globals, sizeof globals);
    for (struct group *group = groups; group < groups + GLOBALS; group++)
        for (int i = 0; i < group->count; i++)
            group->values[i] = converted(pool_values[next_choice(&step)], group->type);
    int n = next_choice(&step) % ELEMENTS;

    add_local(GROUP_N, "n", 0, n, NULL);
    add_local(GROUP_Y, "y", 3, pool_values[next_choice(&step)], NULL);
    add_local(GROUP_COUNTER, "k", 0, 130, "u8 k = 130;");
    add_local(THING_POINTER, "thing", 3, n, "struct thing *thing = &game.things[n];");
    add_local(LOCAL_ARRAY, "row[i]", 0, groups[GROUP_G].values[0], "u8 row[4] = {g, 200, n};");
    groups[LOCAL_ARRAY].values[1] = 200;
    groups[LOCAL_ARRAY].values[2] = n;
    for (int type = 0; type < TYPES; type++) {
        const char *name = type_name(type);

        add_local(LOCALS + type, text("x%s", name), type, groups[type].values[1],
                  text("%s x%s = game.%ss[1];", name, name, name));
        // A compiler that knows a variable's value takes other paths than it does for a constant.
        if (is_short && pick(5) == 0) {
            const int64_t known = round_number(groups[type].type.bits);

            add_local(LOCALS + type, text("x%s", name), type, known,
                      text("%s x%s = (%s)0x%XUL;", name, name, name, (uint32_t)known));
        }
        add_local(POINTERS + type, text("p%s", name), 3, n,
                  text("%s *p%s = game.%ss + n;", name, name, name));
    }
}

// What has changed in a local is added to the result.
static const char *make_ending(struct value *result)
{
    const char *sum = NULL;
    int64_t number = 0;

    for (int i = LOCALS; i < GROUPS; i++) {
        const struct group *local = &groups[i];
        const char *term = local->name;

        if (!local->is_written)
            continue;
        number ^= local->values[0];
        if (i == LOCAL_ARRAY) {
            term = "row[0] ^ row[1] ^ row[2] ^ row[3]";
            number ^= local->values[1] ^ local->values[2] ^ local->values[3];
        } else if (i >= POINTERS) {
            term = text("(%s - game.%ss)", term, type_name(i - POINTERS));
        } else if (local->type.bits == 32) {
            term = text("%s ^ %s >> 16", term, term);
            number ^= local->values[0] >> 16;
        }
        sum = sum ? text("%s ^ %s", sum, term) : term;
    }
    if (!result->text)
        result->number = number;
    return text("return %s;", sum ? sum : "0");
}

static const char *make_body(u16 step, uint32_t *sum)
{
    struct value result = {0};

    fill(step);
    is_running = true;
    const char *body = is_short ? make_short_statement(&result) : make_statement(1, &result);

    body = text("%s %s", body, make_ending(&result));
    for (int i = GROUPS; i-- > LOCALS;)
        if (groups[i].is_mentioned && groups[i].declaration)
            body = text("%s %s", groups[i].declaration, body);
    *sum = (uint32_t)converted(result.number, groups[GROUP_Y].type);
    for (const struct group *group = groups; group < groups + GLOBALS; group++)
        for (int i = 0; i < group->count; i++)
            *sum = *sum * 31 + (uint32_t)group->values[i];
    return body;
}

static void print_statement(int number, FILE *sums_file)
{
    uint32_t sums[RUNS];
    const char *body;

    do {
        uint64_t start = random_state;

        is_undefined = false;
        for (int run = 0; run < RUNS; run++) {
            random_state = start;
            body = make_body((u16)(number * RUNS + run), &sums[run]);
        }
    } while (is_undefined);
    printf("static i16 s%d(u8 n, i16 y) { %s }\n", number, body);
    for (int run = 0; run < RUNS; run++)
        fprintf(sums_file, "%u\n", sums[run]);
}

int main(int argc, char **argv)
{
    FILE *sums = argc == 4 || argc == 5 ? fopen(argv[3], "w") : NULL;

    if (!sums)
        return EXIT_FAILURE;
    int count = atoi(argv[2]);

    is_short = argc == 5;
    random_state = strtoull(argv[1], NULL, 10) * 0x9E3779B97F4A7C15U;
    printf("#include \"rules.h\"\n#pragma clang diagnostic ignored \"-Weverything\"\nconst i32 "
           "pool[] = {");
    for (int i = 0; i < POOL_SIZE; i++) {
        pool_values[i] = converted(awkward_number(), (struct type){32, true});
        printf("0x%XUL, ", (uint32_t)pool_values[i]);
    }
    puts("};");
    for (int i = 0; i < count; i++)
        print_statement(i, sums);
    printf("i16 (*const statements[])(u8, i16) = {");
    for (int i = 0; i < count; i++)
        printf("s%d, ", i);
    puts("};");
    return fclose(sums) == 0 && fflush(stdout) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
