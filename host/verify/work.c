#include "verify/work.h"

#include "verify/places.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum { MAX_PHASES = 16, FUNCTIONS_NAMED = 5 };

struct work work;

static struct {
    const char *names[MAX_FUNCTIONS];
    size_t function_count;
    uint32_t steps, overruns, worst_step;
    uint64_t total, worst;
    uint64_t worst_spent[MAX_FUNCTIONS];
    uint64_t total_spent[MAX_FUNCTIONS];
    uint64_t blame, blamed[MAX_FUNCTIONS]; // in the steps that overran, counting their tones
    struct {
        const char *name;
        unsigned behind;
    } phases[MAX_PHASES];
} account;

static uint16_t account_for(const char *name)
{
    if (strncmp(name, "bus_wait", 8) == 0)
        return WORK_IDLE;
    if (strncmp(name, "bus_tone", 8) == 0)
        return WORK_TONES;
    if (account.function_count == MAX_FUNCTIONS)
        return WORK_UNNAMED;
    account.names[account.function_count] = name;
    return (uint16_t)account.function_count++;
}

void work_start(const struct symbols *symbols)
{
    uint16_t function = WORK_UNNAMED;
    size_t next = 0;

    account.names[WORK_IDLE] = "(waiting)";
    account.names[WORK_TONES] = "(tones)";
    account.names[WORK_UNNAMED] = "(unnamed)";
    account.function_count = WORK_UNNAMED + 1;
    for (uint32_t address = 0; address < COUNT_OF(work.function_at); address++) {
        for (; next < symbols->count && symbols->list[next].address == address; next++)
            function = account_for(symbols->list[next].name);
        work.function_at[address] = function;
    }
}

const char *work_function_at(uint16_t address)
{
    return places_describe(account.names[work.function_at[address]]);
}

static void note_lateness(const char *phase, unsigned behind)
{
    for (int i = 0; i < MAX_PHASES; i++)
        if (!account.phases[i].name || strcmp(account.phases[i].name, phase) == 0) {
            account.phases[i].name = phase;
            if (behind > account.phases[i].behind)
                account.phases[i].behind = behind;
            return;
        }
}

void work_end_step(uint32_t step, const char *phase, unsigned ticks_behind, uint64_t budget)
{
    uint64_t sum = 0;

    for (size_t i = WORK_UNNAMED; step && i < account.function_count; i++) {
        sum += work.spent[i];
        account.total_spent[i] += work.spent[i];
    }
    account.steps = step;
    account.total += sum;
    account.overruns += sum > budget;
    if (step)
        note_lateness(phase, ticks_behind);
    if (step && sum + work.spent[WORK_TONES] > budget) {
        account.blame += sum + work.spent[WORK_TONES];
        for (size_t i = WORK_TONES; i < account.function_count; i++)
            account.blamed[i] += work.spent[i];
    }
    work.spent[WORK_TONES] = 0;
    if (sum > account.worst) {
        account.worst = sum;
        account.worst_step = step;
        memcpy(account.worst_spent, work.spent, account.function_count * sizeof *work.spent);
    }
    memset(work.spent, 0, account.function_count * sizeof *work.spent);
}

// Lists the functions that took longest, and clears their entries in `spent`.
static const char *busiest(uint64_t *spent, uint64_t total)
{
    static char text[FUNCTIONS_NAMED * (MAX_DESCRIPTION + 8)];
    size_t length = 0;

    text[0] = '\0';
    for (int named = 0; named < FUNCTIONS_NAMED; named++) {
        size_t most = WORK_TONES;

        for (size_t i = most; i < account.function_count; i++)
            if (spent[i] > spent[most])
                most = i;
        if (spent[most] && 100 * spent[most] >= total)
            length += (size_t)snprintf(text + length, sizeof text - length, "%s %s %" PRIu64 "%%",
                                       named ? "," : "", places_describe(account.names[most]),
                                       100 * spent[most] / total);
        spent[most] = 0;
    }
    return text;
}

const char *work_blame(void)
{
    return busiest(account.blamed, account.blame);
}

void work_print(const struct board *board, uint64_t budget)
{
    if (account.total)
        printf("most work:%s\n", busiest(account.total_spent, account.total));
    if (account.overruns)
        printf("%u of the steps overran the machine's %" PRIu64 " %s; the worst is step %u:%s\n",
               account.overruns, budget, board->units, account.worst_step,
               busiest(account.worst_spent, account.worst));
    for (int i = 0; i < MAX_PHASES && account.phases[i].name; i++)
        printf("%s%s %u", i ? ", " : "most ticks behind: ", account.phases[i].name,
               account.phases[i].behind);
    printf("%s%u steps agree; work a step: mean %" PRIu64 ", worst %" PRIu64 " %s\n",
           account.steps ? "\n" : "", account.steps,
           account.steps ? account.total / account.steps : 0, account.worst, board->units);
}
