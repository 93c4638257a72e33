#include "lower/tests/generator/generator.h"

static const char *statement_if(bool condition, int depth, struct value *result)
{
    bool was_running = is_running;

    is_running &= condition;
    const char *statement = make_statement(depth, result);

    is_running = was_running && !result->text;
    return statement;
}

static const char *make_if(int depth, struct value *result)
{
    struct value condition = make_condition(1 + pick(2));
    const char *first = statement_if(condition.number, depth, result);

    if (pick(2))
        return text("if (%s) { %s }", condition.text, first);
    return text("if (%s) { %s } else { %s }", condition.text, first,
                statement_if(!condition.number, depth, result));
}

// The counter `k` of the loop hides the function's own.
static const char *make_loop(struct value *result)
{
    struct group *counter = &groups[GROUP_COUNTER], outer = *counter;
    int type = pick(4), first = pick(3) ? 0 : pick(250), rounds = 1 + pick(4), kind = pick(3);
    const char *body = "";

    first -= type == 1 ? first / 2 + 4 : 0;
    uint64_t start = random_state;

    counter->type = groups[type].type;
    for (int round = 0; round < rounds; round++) {
        random_state = start;
        counter->values[0] = first + (kind == 0 ? round : rounds - round - (kind == 2));
        body = make_statement(0, result);
    }
    *counter = outer;
    if (kind == 0)
        return text("for (%s k = %d; k < %d; k++) { %s }", type_name(type), first, first + rounds,
                    body);
    if (kind == 1)
        return text("{ %s k = %d; do { %s } while (--k != %d); }", type_name(type), first + rounds,
                    body, first);
    return text("for (%s k = %d; k-- > %d;) { %s }", type_name(type), first + rounds, first, body);
}

static const char *make_switch(struct value *result)
{
    struct value value = pick(2) ? make_index(1) : make_value(1);
    bool is_signed = value.type.is_signed || value.type.bits < 16, has_matched = false;
    int label = pick(3) - (is_signed ? 2 : 0);
    const char *body = "";

    for (int cases = 2 + pick(3); cases--; label += pick(4) ? 1 : 1 + pick(130)) {
        body = text("%s case %d: %s break;", body, label,
                    statement_if(value.number == label, -1, result));
        has_matched |= value.number == label;
    }
    return text("switch (%s) {%s default: %s }", value.text, body,
                statement_if(!has_matched, -1, result));
}

static const char *make_struct_assignment(void)
{
    struct value to = make_thing(1);
    int64_t low;

    mention(GROUP_LOW);
    mention(GROUP_HIGH);
    if (pick(3)) {
        struct value pair = make_pair_value(1, &low);

        store((struct place){NULL, &groups[GROUP_LOW], to.number}, low);
        store((struct place){NULL, &groups[GROUP_HIGH], to.number}, pair.number);
        return text("%spair = %s;", to.text, pair.text);
    }
    struct value from = make_index(0);

    for (int member = GROUP_LOW; member < GLOBALS; member++)
        store((struct place){NULL, mention(member), to.number}, groups[member].values[from.number]);
    return text("*(struct thing *)&%stilt = game.things[%s];", to.text, from.text);
}

static const char *make_return(int depth, struct value *result)
{
    struct value value = make_value(depth);

    if (is_running)
        *result = value;
    is_running = false;
    return text("return %s;", value.text);
}

// Below a depth of zero, it is as short as can be.
const char *make_statement(int depth, struct value *result)
{
    int kind = depth > 0 ? pick(40) : 10 + pick(30);

    end_full_expression();
    if (kind < 5)
        return make_if(depth - 1, result);
    if (kind < 7)
        return make_loop(result);
    if (kind == 7)
        return make_switch(result);
    if (kind < 10) {
        const char *first = make_statement(0, result);

        return text("%s %s", first, make_statement(depth - 1, result));
    }
    if (kind == 10 && depth >= 0)
        return make_struct_assignment();
    if (kind < 14)
        return make_return(depth + 1, result);
    return text("%s;",
                make_change(depth < 0 ? 0 : 1 + pick(2) + (depth > 0 && !pick(4)), true).text);
}

static const char *make_small_statement(int depth, bool is_test, struct value *result)
{
    if (!is_test)
        return text("%s;", make_change(depth, true).text);
    const struct value condition = make_value(depth);

    return text("if (%s) { %s }", condition.text, statement_if(condition.number, -1, result));
}

// One, or a run of smaller ones: a peephole optimiser works across the join.
const char *make_short_statement(struct value *result)
{
    const int count = pick(2) ? 1 : 2 + pick(2);
    const char *run = "";

    begin_short_statement(count > 1);
    for (int i = 0; i < count; i++) {
        const int depth = count == 1 || pick(5) == 0, kind = pick(6);

        end_full_expression();
        run = text("%s %s", run,
                   kind == 0 && i == count - 1 ? make_return(depth, result)
                                               : make_small_statement(depth, kind < 3, result));
    }
    return run + 1;
}
