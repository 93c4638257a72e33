// One sitting at a game: the session, its recording, and the player's stored scores and saved game.
// Whatever goes wrong with those is told to the player, and play goes on.
#ifndef FRONTENDS_DESKTOP_GAME_SITTING_H
#define FRONTENDS_DESKTOP_GAME_SITTING_H

#include "frontends/desktop/stored/scores.h"
#include "frontends/desktop/window/desktop.h"
#include "frontends/play/session.h"
#include "runtime/catalog.h"

struct sitting {
    struct desktop *desktop;
    const struct listing *listing;
    const struct module *module;
    struct session session;
    struct replay recording; // of every step that led to the present one
    bool keeps_no_score;

    // Private.
    void *memory;
    struct scores waiting; // earned, and not yet stored
    bool is_saved;         // and no step has been made since
};

// Starts the game with the settings of `start` and the stored high score. With `is_exact` the high
// score too is that of `start`, as a replay needs. `sitting` is not moved afterwards.
void sitting_open(struct sitting *sitting, struct desktop *desktop, const struct listing *listing,
                  const struct module *module, const struct boot *start, bool is_exact);

// Stores an unfinished run's score, and hands over the sealed recording for the caller to free.
struct replay sitting_close(struct sitting *sitting);

// As module->step. A step that is not the player's own, at full speed, keeps the run from a record.
size_t sitting_step(struct sitting *sitting, u16 buttons, int16_t *samples, bool is_own);
void sitting_rewind(struct sitting *sitting);

// From the title, with the same settings.
void sitting_restart(struct sitting *sitting);

// Goes at once to the end of a replay, which becomes the recording. `counts` is for its last run.
void sitting_follow(struct sitting *sitting, const struct replay *replay, bool counts);

void sitting_save(struct sitting *sitting);
bool sitting_load(struct sitting *sitting);

#endif
