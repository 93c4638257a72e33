// Run by `thump verify` as: verify-FAMILY STEM GAME REPLAY-NAME IMAGE REPLAY-DESCRIPTOR
// An empty IMAGE is the built one.
#include "runtime/catalog.h"
#include "runtime/state.h"
#include "support/input.h"
#include "support/output.h"
#include "verify/compare.h"
#include "verify/memory.h"
#include "verify/pacing.h"
#include "verify/places.h"
#include "verify/speed.h"
#include "verify/stack.h"
#include "verify/work.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

struct board verify_board;
struct commands verify_commands;
bool verify_has_faulted;

static struct {
    const struct module *module;
    struct replay replay;
    struct symbols symbols;
    struct bytes image;
    uint32_t step;
    size_t cursor;
    char fault[256];
    double late; // seconds, as the last step began
} run;

void verify_fault(const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    if (!verify_has_faulted)
        vsnprintf(run.fault, sizeof run.fault, format, arguments);
    va_end(arguments);
    verify_has_faulted = true;
}

void verify_video_gap(uint64_t gap, unsigned least)
{
    if (gap < least)
        verify_fault("the image uses video memory too fast: %u %s after the last time, and the "
                     "picture needs %u",
                     (unsigned)gap, verify_board.units, least);
}

uint32_t verify_step(void)
{
    return run.step;
}

static uint32_t data_address(const char *name)
{
    return verify_board.data_origin + symbols_address(&run.symbols, name) % SYMBOL_DATA;
}

static uint64_t budget(void)
{
    return (uint64_t)(verify_board.units_a_second / run.module->about->rate);
}

static bool has_no_fault(struct problem *problem)
{
    return !verify_has_faulted || fail(problem, "%s", run.fault);
}

static bool start_both(struct problem *problem)
{
    work_start(&run.symbols);
    pacing_open(&run.replay, run.module->about, &run.symbols);
    sound_start(run.module, &run.symbols);
    run.module->reset(&run.replay.boot);
    board_run_to(symbols_address(&run.symbols, "loop_start"));
    stack_start();
    memcpy(board_memory(data_address("boot")), &run.replay.boot, sizeof run.replay.boot);
    // What the start-up code did to the hardware has no twin on the host.
    verify_commands.count = 0;
    return has_no_fault(problem);
}

static void begin_step(uint32_t start)
{
    verify_commands.count = 0;
    run.module->step(replay_buttons(&run.replay, ++run.step, &run.cursor), NULL);
    board_run_to(start);
    if (verify_has_faulted)
        return;
    pacing_begin_step();
    run.late = pacing_seconds_late();
    speed_note_step((double)board_time() / verify_board.units_a_second);
}

static bool run_both(struct problem *problem)
{
    const uint32_t start = symbols_address(&run.symbols, "loop_step");
    const uint32_t end = symbols_address(&run.symbols, "pace_wait");

    for (;; begin_step(start)) {
        board_run_to(end);
        pacing_end_step();
        if (!has_no_fault(problem) ||
            !compare_with_host(run.module, &verify_board, &run.symbols, problem) ||
            !sound_compare_step(problem))
            return false;
        work_end_step(run.step, state_report(run.module).phase, pacing_ticks_late(), budget());
        if (run.step == run.replay.last_step)
            return true;
    }
}

static bool read_inputs(const char *stem, const char *game, const char *image, int replay,
                        struct problem *problem)
{
    char path[PATH_MAX];

    snprintf(path, sizeof path, "%s.so", stem);
    run.module = module_open(path, problem);
    snprintf(path, sizeof path, "%s.symbols", stem);
    if (!run.module || !symbols_read(&run.symbols, path, problem))
        return false;
    snprintf(path, sizeof path, "%s.places", stem);
    if (!places_read(path, problem))
        return false;
    snprintf(path, sizeof path, "%s.image", stem);
    image = *image ? image : path;
    if (!input_read(image, &run.image, problem))
        return false;
    memory_start();
    // Only now, since the image may have come on standard input.
    dup2(replay, STDIN_FILENO);
    return replay_read(&run.replay, "-", game, run.module->about, problem) &&
           (board_load(&verify_board, run.module, &run.image, &run.symbols, problem) ||
            fail(problem, "%s: %s", image, problem->text));
}

static bool verify(char **arguments, struct problem *problem)
{
    if (!read_inputs(arguments[0], arguments[1], arguments[3], atoi(arguments[4]), problem))
        return false;
    if (!start_both(problem) || !run_both(problem))
        return fail(problem, "step %u%s: %s", run.step, run.step ? "" : " (start-up)",
                    problem->text);
    if (verify_board.check_sums && !verify_board.check_sums(&run.image, problem))
        return fail(problem, "%s: %s (every step agrees)",
                    *arguments[3] ? arguments[3] : "the image", problem->text);
    if (!replay_check(&run.replay, run.module, arguments[2], problem))
        return false;
    sound_print();
    work_print(&verify_board, budget());
    return output_flush_standard(problem) &&
           (speed_check(run.module->about->rate, run.late, problem) ||
            fail(problem, "%s; the time goes to%s", problem->text, work_blame()));
}

int main(int argc, char **argv)
{
    struct problem problem = {"this program is run by `thump verify`", true};

    return argc == 6 && verify(argv + 1, &problem) ? EXIT_SUCCESS : problem_report(&problem);
}
