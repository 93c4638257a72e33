#include "frontends/play/session.h"

#include "frontends/play/record.h"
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

// If the game's own menu has chosen another record, ends the run under the old one.
static bool follow_settings(struct session *session)
{
    const struct module *module = session->history.module;
    struct boot live = record_live_settings(module, session->live);
    bool is_other = false;

    for (int i = 0; i < MOST_SETTINGS; i++)
        if (live.settings[i] != session->live.settings[i] &&
            !module->about->settings[i].is_cosmetic)
            is_other = session->has_changed_record = true;
    if (is_other)
        session_end_run(session);
    session->live = live;
    return is_other;
}

static void follow(struct session *session)
{
    struct report report = state_report(session->history.module);

    if (follow_settings(session)) {
        session->high_score = report.high_score;
        // Points that are carried over belong to neither record.
        session->is_in_run = report.score > 0;
    }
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
    session->live = *start;
    history_start(&session->history, module, 0, memory);
    follow(session);
}

size_t session_step(struct session *session, u16 buttons, int16_t *samples)
{
    size_t count = history_step(&session->history, buttons, samples);

    follow(session);
    return count;
}

void session_set_high_score(struct session *session, struct replay *recording, uint32_t score)
{
    bool counts = session->counts;
    size_t cursor = 0;

    if (score != bcd_value(recording->boot.high_score, HIGH_SCORE_BYTES)) {
        bcd_set(recording->boot.high_score, HIGH_SCORE_BYTES, score);
        session_start(session, session->history.module, &recording->boot,
                      session->history.keyframes);
        for (uint32_t step = 1; step <= recording->last_step; step++)
            session_step(session, replay_buttons(recording, step, &cursor), NULL);
        session->earned = 0;
        session->counts = counts;
    }
    session->has_changed_record = false;
}

void session_rewind(struct session *session)
{
    history_back(&session->history, REWIND_SPEED);
    session_discount(session);
    follow_settings(session);
    struct report report = state_report(session->history.module);
    session->is_in_run = !is_between_runs(&report);
    session->high_score = report.high_score;
}

void session_discount(struct session *session)
{
    session->counts = false;
}

void session_end_run(struct session *session)
{
    if (session->counts && session->score > session->earned) {
        session->earned = session->score;
        session->earned_under = session->live;
    }
    session->is_in_run = session->counts = false;
}
