#include "view.h"

#include "assets.h"

enum { SCREEN_THIRDS = 3 };

SAVED static struct {
    u8 phase;
    u8 fade_tick, fade_ink;
} view;

static void use_scheme(void)
{
    static const u8 controls[] = {
        [SCHEME_ANY] = ZX_KEYS_ZXV | ZX_KEMPSTON | ZX_SINCLAIR_1,
        [SCHEME_KEYBOARD] = ZX_KEYS_ZXV,
        [SCHEME_KEMPSTON] = ZX_KEMPSTON,
        [SCHEME_SINCLAIR_1] = ZX_SINCLAIR_1,
        [SCHEME_SINCLAIR_2] = ZX_SINCLAIR_2,
    };

    zx_use_controls(controls[game.scheme]);
}

// Begins whatever follows a fade, which leaves the screen empty.
static void begin_screen(void)
{
    use_scheme();
    view.fade_tick = 0;
    view.fade_ink = ZX_WHITE;
    if (shows_field(game.phase)) {
        field_draw();
        panel_draw();
        music_begin(game.level & 1);
    } else {
        page_begin();
    }
}

// A round is too much for one tick, so it shifts a third of the screen at a time.
static void fade(void)
{
    if (view.fade_tick < SCREEN_THIRDS)
        zx_slide_third(view.fade_tick);
    else if (view.fade_tick == SCREEN_THIRDS)
        zx_paint(view.fade_ink--);
    if (++view.fade_tick == FADE_ROUND_TICKS)
        view.fade_tick = 0;
}

static void sound_effects(void)
{
    if (game.sounds & SOUND_SHOT)
        zx_effect(TONES_SHOT);
    if (game.sounds & SOUND_MARCH)
        zx_effect(TONES_MARCH);
    if (game.sounds & SOUND_EXPLOSION)
        zx_effect(TONES_EXPLOSION);
}

void view_start(void)
{
    view.phase = game.phase;
    begin_screen();
    if (!shows_field(game.phase))
        while (page_update()) {
        }
}

// It goes by the phase that the step began in, so that a level's last shot is seen to hit.
void view_step(void)
{
    if (shows_field(view.phase)) {
        field_update();
        panel_update();
    } else if (view.phase != PHASE_FADE) {
        page_update();
    } else if (game.phase == PHASE_FADE) {
        fade();
    } else {
        begin_screen();
    }
    music_step(view.phase == PHASE_PLAY && game.phase == PHASE_PLAY && !game.is_muted);
    sound_effects();
    view.phase = game.phase;
}
