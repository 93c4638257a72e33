#include "rules.h"

#include "base/bcd.h"
#include "battle.h"

SAVED struct game game;

static void begin(u8 phase)
{
    game.phase = phase;
    game.phase_ticks = 0;
}

static void fade_to(u8 phase)
{
    game.after_fade = phase;
    begin(PHASE_FADE);
}

// No game reaches four nines, which stand in for any higher score that is handed in.
static void take_high_score(void)
{
    bcd_copy(game.high_score, boot.high_score + HIGH_SCORE_BYTES - SCORE_BYTES, SCORE_BYTES);
    if (boot.high_score[0] | boot.high_score[1])
        game.high_score[0] = game.high_score[1] = 0x99;
}

void rules_start(void)
{
    take_high_score();
    game.difficulty = boot.settings[SETTING_DIFFICULTY];
    battle_new_game();
    begin(boot.start ? PHASE_PLAY : PHASE_MENU);
}

static void start_game(u8 scheme)
{
    game.scheme = scheme;
    fade_to(PHASE_PAUSE);
}

static void step_menu(u16 pressed)
{
    if (pressed & (BUTTON_5 | BUTTON_RIGHT))
        game.difficulty = game.difficulty == DIFFICULTY_COUNT ? 1 : game.difficulty + 1;
    else if (pressed & BUTTON_LEFT)
        game.difficulty = game.difficulty == 1 ? DIFFICULTY_COUNT : game.difficulty - 1;

    if (pressed & BUTTON_1)
        start_game(SCHEME_KEYBOARD);
    else if (pressed & BUTTON_2)
        start_game(SCHEME_KEMPSTON);
    else if (pressed & BUTTON_3)
        start_game(SCHEME_SINCLAIR_1);
    else if (pressed & BUTTON_4)
        start_game(SCHEME_SINCLAIR_2);
    else if (pressed & (BUTTON_FIRE | BUTTON_START))
        start_game(SCHEME_ANY);
}

static void step_fade(void)
{
    if (game.phase_ticks != FADE_ROUNDS * FADE_ROUND_TICKS)
        return;
    if (game.after_fade == PHASE_MENU) {
        game.scheme = SCHEME_ANY;
        battle_new_game();
    } else if (game.after_fade == PHASE_PAUSE && !game.enemies_left) {
        battle_next_level();
    }
    begin(game.after_fade);
}

static void step_play(void)
{
    enum outcome outcome = battle_step();

    if (outcome == BATTLE_SHIP_LOST)
        begin(PHASE_EXPLOSION);
    else if (outcome == BATTLE_LEVEL_CLEARED)
        fade_to(game.level == LEVEL_COUNT ? PHASE_WON : PHASE_PAUSE);
}

static void step_explosion(void)
{
    if (game.phase_ticks == EXPLOSION_SOUND_TICK)
        game.sounds |= SOUND_EXPLOSION;
    if (game.phase_ticks != EXPLOSION_TICKS)
        return;
    if (game.lives)
        begin(PHASE_PLAY);
    else
        fade_to(PHASE_OVER);
}

void rules_step(u16 buttons)
{
    u16 pressed = buttons & (u16)~game.buttons;

    game.buttons = buttons;
    game.sounds = 0;
    game.has_fleet_changed = 0;
    game.phase_ticks++;
    battle_run_clocks();
    if (pressed & BUTTON_ALT && shows_field(game.phase))
        game.is_muted ^= 1;

    switch (game.phase) {
    case PHASE_PAUSE:
        if (game.phase_ticks == PAUSE_TICKS)
            begin(PHASE_PLAY);
        break;
    case PHASE_PLAY:
        step_play();
        break;
    case PHASE_EXPLOSION:
        step_explosion();
        break;
    case PHASE_FADE:
        step_fade();
        break;
    case PHASE_MENU:
        step_menu(pressed);
        break;
    default:
        if (pressed & BUTTON_START)
            fade_to(PHASE_MENU);
    }
}
