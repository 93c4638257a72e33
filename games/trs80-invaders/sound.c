// The CPU makes the sound, so an effect is cut into pieces that leave room for the turns.
#include "machines/trs80/trs80.h"
#include "rules.h"
#include "view.h"

#define TONE(hertz, milliseconds) TRS80_HERTZ(hertz), (u16)(1L * (hertz) * (milliseconds) / 1000)

// A piece is what one turn plays. Its 0 ends the list for trs80_tones, and then comes a word that
// says whether the effect goes on.
#define THEN 0, 1
#define END 0, 0

static const u16 shot[] = {TONE(2100, 3), TONE(1700, 4), TONE(1350, 4),
                           TONE(1050, 5), TONE(800, 5),  END};

static const u16 kill[] = {TONE(620, 4), TONE(310, 7), TONE(890, 3), TONE(240, 5),
                           TONE(480, 5), TONE(150, 7), END};

static const u16 wave[] = {TONE(523, 28), THEN, TONE(698, 28),  THEN,
                           TONE(880, 28), THEN, TONE(1047, 28), END};

#define CRASH \
    TONE(410, 5), TONE(130, 8), TONE(560, 4), TONE(95, 11), THEN, TONE(300, 7), TONE(85, 12), \
        TONE(220, 10), THEN, TONE(170, 6), TONE(70, 15), TONE(120, 9), THEN, TONE(105, 10), \
        TONE(60, 17)

static const u16 struck[] = {CRASH, END};

// Nothing moves any more, so a note may outlast its turn.
#define LONG_NOTE(hertz) TONE(hertz, 170), THEN, THEN, THEN

static const u16 over[] = {
    CRASH,          THEN,           THEN,           THEN,           LONG_NOTE(392),
    LONG_NOTE(311), LONG_NOTE(262), LONG_NOTE(247), TONE(196, 400), END};

static const u16 march[] = {TONE(165, 19), END, TONE(147, 21), END,
                            TONE(131, 23), END, TONE(123, 25), END};

// From the least urgent. One never cuts a more urgent one short.
enum { WAVE = 1, STRUCK, OVER };
static const u16 *const long_effects[] = {0, wave, struck, over};

SAVED u8 sound_effect;
SAVED static u8 words_played, beat;

static void begin_long_effect(void)
{
    u8 effect = game.events & EVENT_OVER ? OVER : game.events & EVENT_STRUCK ? STRUCK : WAVE;

    if (effect >= sound_effect) {
        sound_effect = effect;
        words_played = 0;
    }
}

static void play_long_effect(void)
{
    const u16 *effect = long_effects[sound_effect];
    const u16 *after = trs80_tones(effect + words_played);

    words_played = (u8)(after + 1 - effect);
    if (!*after)
        sound_effect = 0;
}

void sound_step(void)
{
    if (game.events & EVENT_MARCH) {
        trs80_tones(march + beat);
        beat = (beat + 4) & (COUNT_OF(march) - 1);
    }
    if (game.events & (EVENT_WAVE | EVENT_STRUCK | EVENT_OVER))
        begin_long_effect();
    if (sound_effect)
        play_long_effect();
    else if (game.events & EVENT_KILL)
        trs80_tones(kill);
    else if (game.events & EVENT_SHOT)
        trs80_tones(shot);
}
