#include "frontends/desktop/game/sitting.h"

#include "frontends/desktop/stored/saves.h"

// A score that cannot be stored, as on a full disk, waits for the next try.
static void store_waiting(struct sitting *sitting)
{
    struct scores *waiting = &sitting->waiting;
    struct problem problem;
    bool is_best;

    for (; waiting->count; waiting->count--) {
        const struct record *record = &waiting->records[waiting->count - 1];

        if (!scores_offer(record, &is_best, &problem)) {
            desktop_complain(sitting->desktop, &problem);
            return;
        }
        if (is_best)
            desktop_say(sitting->desktop, "New best score: %u", record->score);
    }
}

static bool take_earned(struct sitting *sitting)
{
    struct session *session = &sitting->session;
    struct scores *waiting = &sitting->waiting;

    if (!session->earned || sitting->keeps_no_score)
        return false;
    waiting->records = reallocate(waiting->records, waiting->count + 1, sizeof *waiting->records);
    waiting->records[waiting->count++] = record_of(sitting->listing, sitting->module->about,
                                                   session->earned_under.settings, session->earned);
    session->earned = 0;
    return true;
}

static void end_run(struct sitting *sitting)
{
    session_end_run(&sitting->session);
    take_earned(sitting);
    store_waiting(sitting);
}

static uint32_t best_score(const struct sitting *sitting, const struct boot *start)
{
    struct record like = record_of(sitting->listing, sitting->module->about, start->settings, 0);
    struct scores scores;
    struct problem problem;

    if (!scores_load(&scores, &problem))
        desktop_complain(sitting->desktop, &problem);
    const struct record *best = scores_find(&scores, &like);
    uint32_t score = best ? best->score : 0;
    free(scores.records);
    return score;
}

static struct boot with_high_score(const struct sitting *sitting, struct boot start)
{
    bcd_set(start.high_score, HIGH_SCORE_BYTES, best_score(sitting, &start));
    return start;
}

static void begin(struct sitting *sitting, struct boot start)
{
    struct replay *recording = &sitting->recording;

    replay_free(recording);
    snprintf(recording->game, NAME_SIZE, "%s", sitting->listing->name);
    snprintf(recording->machine, NAME_SIZE, "%s", sitting->module->machine->name);
    recording->boot = start;
    session_start(&sitting->session, sitting->module, &start, sitting->memory);
    sitting->is_saved = false;
}

void sitting_open(struct sitting *sitting, struct desktop *desktop, const struct listing *listing,
                  const struct module *module, const struct boot *start, bool is_exact)
{
    *sitting = (struct sitting){desktop, listing, module};
    sitting->memory = reallocate(NULL, history_memory(module), 1);
    begin(sitting, is_exact ? *start : with_high_score(sitting, *start));
}

static bool write_save(struct sitting *sitting, bool counts)
{
    struct problem problem;

    replay_seal(&sitting->recording, sitting->module);
    bool ok =
        save_write(sitting->listing, sitting->module->about, &sitting->recording, counts, &problem);
    if (!ok)
        desktop_complain(sitting->desktop, &problem);
    return ok;
}

struct replay sitting_close(struct sitting *sitting)
{
    // Leaving straight after saving is only a long pause. Loading at any other time is a rewind.
    if (sitting->is_saved && sitting->session.counts)
        write_save(sitting, true);
    end_run(sitting);
    free(sitting->waiting.records);
    free(sitting->memory);
    replay_seal(&sitting->recording, sitting->module);
    return sitting->recording;
}

size_t sitting_step(struct sitting *sitting, u16 buttons, int16_t *samples, bool is_own)
{
    size_t count = session_step(&sitting->session, buttons, samples);

    replay_add(&sitting->recording, buttons);
    sitting->is_saved = false;
    if (!is_own) {
        session_discount(&sitting->session);
        sitting->session.earned = 0;
    }
    if (take_earned(sitting))
        store_waiting(sitting);
    if (sitting->session.has_changed_record && is_own && !sitting->keeps_no_score)
        session_set_high_score(&sitting->session, &sitting->recording,
                               best_score(sitting, &sitting->session.live));
    return count;
}

void sitting_rewind(struct sitting *sitting)
{
    if (sitting->session.counts && !sitting->keeps_no_score)
        desktop_say(sitting->desktop, "A rewound run sets no record");
    session_rewind(&sitting->session);
    replay_cut(&sitting->recording, sitting->session.history.step);
    sitting->is_saved = false;
}

void sitting_restart(struct sitting *sitting)
{
    end_run(sitting);
    begin(sitting, with_high_score(sitting, sitting->session.live));
}

void sitting_follow(struct sitting *sitting, const struct replay *replay, bool counts)
{
    size_t cursor = 0;

    end_run(sitting);
    begin(sitting, replay->boot);
    for (uint32_t step = 1; step <= replay->last_step; step++) {
        u16 buttons = replay_buttons(replay, step, &cursor);

        session_step(&sitting->session, buttons, NULL);
        replay_add(&sitting->recording, buttons);
    }
    sitting->session.earned = 0;
    if (!counts)
        session_discount(&sitting->session);
    sitting->is_saved = counts;
}

void sitting_save(struct sitting *sitting)
{
    sitting->is_saved = write_save(sitting, false);
    if (sitting->is_saved)
        desktop_say(sitting->desktop, "Game saved");
}

bool sitting_load(struct sitting *sitting)
{
    struct replay saved;
    struct problem problem;
    bool counts;

    if (!save_read(sitting->listing, sitting->module, &saved, &counts, &problem)) {
        desktop_complain(sitting->desktop, &problem);
        return false;
    }
    sitting_follow(sitting, &saved, counts);
    replay_free(&saved);
    return true;
}
