#include "cli/request.h"
#include "cli/window_commands.h"
#include "frontends/desktop/desktop.h"
#include "frontends/play/latch.h"

bool command_play(int argc, char **argv, struct problem *problem)
{
    static struct picture picture;
    static int16_t samples[MOST_STEP_SAMPLES];
    struct request request;
    struct bindings bindings;
    struct latch latch = {0};

    if (!request_open(&request, argc, argv, GAME_OPTIONS, problem))
        return false;
    const struct module *module = request.module;
    struct desktop *desktop = desktop_open_for(module->about->title, module->machine, problem);
    if (!desktop)
        return false;
    bindings_start(&bindings, module->about);
    module->reset(&request.replay.boot);
    for (struct event event = {0}; event.kind != EVENT_QUIT && event.intent != INTENT_BACK;) {
        event = desktop_next(desktop, module->about->rate);
        latch_hold(&latch, devices_held(&desktop->devices, &bindings) & (u16)~HOLD_REWIND);
        if (event.kind == EVENT_STEP)
            desktop_play(desktop, samples, module->step(latch_take(&latch), samples));
        if (event.kind == EVENT_DRAW) {
            module->draw(&picture);
            desktop_show_game(desktop, &picture, module->machine->pixel_aspect);
        }
    }
    desktop_close(desktop);
    replay_free(&request.replay);
    return true;
}
