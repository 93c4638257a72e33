#include "frontends/play/session.h"

#include "runtime/state.h"

#include <string.h>

static bool is_phase(const struct report *report, const char *phase)
{
    return report->phase && strcmp(report->phase, phase) == 0;
}

static bool is_between_runs(const struct report *report)
{
    return is_phase(report, "over") || is_phase(report, "won") || is_phase(report, "title") ||
           is_phase(report, "menu");
}

static void follow(struct session *session)
{
    struct report report = state_report(session->history.module);

    if (!session->is_in_run && is_phase(&report, "play")) {
        session->is_in_run = session->counts = true;
        session->score = 0;
    }
    if (session->is_in_run && report.score > session->score)
        session->score = report.score;
    // The game's own best may be an earlier run's, so it matters only when this run raises it.
    if (report.high_score > session->high_score && report.high_score > session->score)
        session->score = report.high_score;
    session->high_score = report.high_score;
    if (is_between_runs(&report))
        session_end_run(session);
}

void session_start(struct session *session, const struct module *module, const struct boot *start,
                   void *memory)
{
    module->reset(start);
    struct report report = state_report(module);
    memset(session, 0, sizeof *session);
    session->high_score = report.high_score;
    history_start(&session->history, module, 0, memory);
    follow(session);
}

size_t session_step(struct session *session, u16 buttons, int16_t *samples)
{
    size_t count = history_step(&session->history, buttons, samples);

    follow(session);
    return count;
}

void session_rewind(struct session *session)
{
    history_back(&session->history, REWIND_SPEED);
    struct report report = state_report(session->history.module);
    session->is_in_run = !is_between_runs(&report);
    session->high_score = report.high_score;
    session_discount(session);
}

void session_discount(struct session *session)
{
    session->counts = false;
}

void session_end_run(struct session *session)
{
    if (session->counts && session->score > session->earned)
        session->earned = session->score;
    session->is_in_run = session->counts = false;
}
