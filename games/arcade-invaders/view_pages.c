// Each phase's page is a list of cues, timed by the steps that the phase has run.
#include "view.h"

enum { AT_ONCE = 0, TYPED = 6 }; // Steps to a letter.
enum condition { ALWAYS, PLAIN, JOKE, FIRST_PLAYER, SECOND_PLAYER };

// Either words, or art that moves by (dx, dy) in each of its steps. Lists end with an empty cue.
struct cue {
    u8 condition;
    u16 start;
    u8 x, y;
    u16 steps;
    i16 dx, dy;
    u8 art, pictures;
    u8 pace;
    const char *words;
};

#define WORDS(text, letter_steps) .words = (text), .pace = (letter_steps)
#define STILL(handle) .art = (handle), .pictures = 1, .steps = 1
#define MOVES(handle, frames, count, across, up) \
    .art = (handle), .pictures = (frames), .steps = (count), .dx = (across), .dy = (up)

enum { TOAD = ART_ALIEN, BAT = ART_ALIEN + 2, SKULL = ART_ALIEN + 4 };
enum { MEAL = TITLE_STEPS, THEFT = INVITATION_STEPS };

// In the joke the title is misspelt, and a toad eats the wrong letters.
static const struct cue title[] = {
    {ALWAYS, 64, 96, 184, WORDS("STOP", TYPED)},
    {PLAIN, 88, 56, 160, WORDS("NIGHT MARCHERS", TYPED)},
    {JOKE, 88, 56, 160, WORDS("NIGHT MUNCHERS", TYPED)},
    {ALWAYS, 236, 32, 128, WORDS("- KNOW THE ENEMIES -", AT_ONCE)},
    {ALWAYS, 236, 60, 112, STILL(ART_SAUCER)},
    {ALWAYS, 236, 64, 96, STILL(SKULL)},
    {ALWAYS, 236, 64, 80, STILL(BAT)},
    {ALWAYS, 236, 64, 64, STILL(TOAD)},
    {ALWAYS, 236, 88, 112, WORDS("?? SAUCER", TYPED)},
    {ALWAYS, 296, 88, 96, WORDS("30 SKULL", TYPED)},
    {ALWAYS, 356, 88, 80, WORDS("20 BAT", TYPED)},
    {ALWAYS, 416, 88, 64, WORDS("10 TOAD", TYPED)},
    {JOKE, MEAL, 224, 170, MOVES(TOAD, 2, 112, -1, 0)},
    {JOKE, MEAL + 140, 112, 170, MOVES(TOAD, 2, 10, 0, -1)},
    {JOKE, MEAL + 150, 112, 160, MOVES(TOAD, 2, 80, 0, 0)},
    {JOKE, MEAL + 230, 112, 160, MOVES(TOAD, 2, 10, 0, 1)},
    {JOKE, MEAL + 256, 136, 172, WORDS("BURP!", 2)},
    {JOKE, MEAL + 270, 112, 160, WORDS("AR", TYPED)},
    {JOKE, MEAL + 320, 136, 172, WORDS("     ", AT_ONCE)},
    {JOKE, MEAL + 320, 112, 170, MOVES(TOAD, 2, 128, -1, 0)},
    {0},
};

// In the joke the saucer makes off with a letter, and pays for it with what the word now asks for.
static const struct cue invitation[] = {
    {ALWAYS, 0, 64, 136, WORDS("PRESS  START", AT_ONCE)},
    {ALWAYS, 0, 48, 104, WORDS("NO COINS NEEDED!", TYPED)},
    {ALWAYS, 96, 48, 80, WORDS("KEY 1: 1 PLAYER", TYPED)},
    {ALWAYS, 186, 48, 56, WORDS("KEY 2: 2 PLAYERS", TYPED)},
    {JOKE, THEFT, 224, SAUCER_Y, MOVES(ART_SAUCER, 1, 80, -1, 0)},
    {JOKE, THEFT + 100, 152, 136, MOVES(art_of_letter('T'), 1, 64, 0, 1)},
    {JOKE, THEFT + 164, 152, 200, WORDS(" ", AT_ONCE)},
    {JOKE, THEFT + 200, 176, SAUCER_Y, WORDS("OK!", TYPED)},
    {JOKE, THEFT + 240, 152, 200, MOVES(art_of_letter('*'), 1, 64, 0, -1)},
    {JOKE, THEFT + 304, 176, SAUCER_Y, WORDS("   ", AT_ONCE)},
    {JOKE, THEFT + 310, 144, SAUCER_Y, MOVES(ART_SAUCER, 1, 84, -2, 0)},
    {0},
};

static const struct cue credited[] = {
    {ALWAYS, 0, 64, 152, WORDS("PRESS  START", AT_ONCE)},
    {ALWAYS, 0, 48, 120, WORDS("KEY 1: 1 PLAYER", AT_ONCE)},
    {ALWAYS, 0, 48, 96, WORDS("KEY 2: 2 PLAYERS", AT_ONCE)},
    {0},
};

static const struct cue turn[] = {
    {FIRST_PLAYER, 0, 56, 136, WORDS("READY PLAYER 1", AT_ONCE)},
    {SECOND_PLAYER, 0, 56, 136, WORDS("READY PLAYER 2", AT_ONCE)},
    {0},
};

static const struct cue player_over[] = {
    {FIRST_PLAYER, 0, 32, 24, WORDS("PLAYER 1 IS FINISHED", TYPED)},
    {SECOND_PLAYER, 0, 32, 24, WORDS("PLAYER 2 IS FINISHED", TYPED)},
    {0},
};

// Two rows up from its cell, so that all of each letter is behind the red film.
static const struct cue over[] = {{ALWAYS, 0, 72, 194, WORDS("GAME  OVER", TYPED)}, {0}};

static const struct cue *const pages[PHASE_COUNT] = {
    [PHASE_TITLE] = title, [PHASE_INVITATION] = invitation,   [PHASE_CREDITED] = credited,
    [PHASE_TURN] = turn,   [PHASE_PLAYER_OVER] = player_over, [PHASE_OVER] = over,
};

static u8 holds(u8 condition)
{
    return condition == ALWAYS || condition == (game.with_jokes ? JOKE : PLAIN) ||
           condition == (game.player ? SECOND_PLAYER : FIRST_PLAYER);
}

static void show_words(const struct cue *cue, int age)
{
    if (cue->pace == AT_ONCE) {
        if (age == 0)
            view_print(cue->words, cue->x, cue->y);
        return;
    }
    for (int letter = 0; age % cue->pace == 0 && cue->words[letter]; letter++)
        if (letter * cue->pace == age)
            view_paint(art_of_letter(cue->words[letter]), (i16)(cue->x + letter * LETTER_WIDTH),
                       cue->y);
}

static void show_art(const struct cue *cue, int age)
{
    i16 x = (i16)(cue->x + age * cue->dx), y = (i16)(cue->y + age * cue->dy);

    if (age >= cue->steps)
        return;
    bitmap_clear(midway_video, x, art_width(cue->art), y, CELL_HEIGHT);
    view_paint((u8)(cue->art + age / 8 % cue->pictures), (i16)(x + cue->dx), (i16)(y + cue->dy));
}

void pages_step(void)
{
    for (const struct cue *cue = pages[game.phase]; cue && (cue->words || cue->art); cue++) {
        int age = game.phase_steps - cue->start;

        if (age < 0 || !holds(cue->condition))
            continue;
        if (cue->words)
            show_words(cue, age);
        else
            show_art(cue, age);
    }
}
