// The CPU makes the sound, so an effect is cut into pieces that leave room for the turns.
#include "machines/trs80/trs80.h"
#include "rules.h"
#include "view.h"

// A tone is two words: its period and its cycles.
#define TONE(hertz, milliseconds) TRS80_HERTZ(hertz), (u16)(1L * (hertz) * (milliseconds) / 1000)
enum { END, NEXT_TURN };

static const u16 shot[] = {TONE(2100, 3), TONE(1700, 4), TONE(1350, 4),
                           TONE(1050, 5), TONE(800, 5),  END};

static const u16 kill[] = {TONE(620, 4), TONE(310, 7), TONE(890, 3), TONE(240, 5), TONE(480, 5),
                           NEXT_TURN,    TONE(210, 5), TONE(370, 3), TONE(150, 7), END};

static const u16 wave[] = {TONE(523, 28), NEXT_TURN, TONE(698, 28),  NEXT_TURN,
                           TONE(880, 28), NEXT_TURN, TONE(1047, 28), END};

static const u16 struck[] = {TONE(410, 5), TONE(130, 8),  TONE(560, 4), TONE(95, 11),
                             NEXT_TURN,    TONE(300, 7),  TONE(85, 12), TONE(220, 10),
                             NEXT_TURN,    TONE(170, 6),  TONE(70, 15), TONE(120, 9),
                             NEXT_TURN,    TONE(105, 10), TONE(60, 17), END};

// Nothing moves any more, so these notes may fill their turns.
#define LONG_NOTE(hertz) TONE(hertz, 66), NEXT_TURN, TONE(hertz, 50), NEXT_TURN

static const u16 over[] = {TONE(410, 5),   TONE(95, 22),   TONE(300, 7),   TONE(70, 29),
                           NEXT_TURN,      NEXT_TURN,      LONG_NOTE(392), LONG_NOTE(311),
                           LONG_NOTE(262), LONG_NOTE(247), TONE(196, 260), END};

static const u16 march[] = {TONE(165, 19), TONE(147, 21), TONE(131, 23), TONE(123, 25)};

// From the least urgent. One never cuts a more urgent one short.
enum { NONE, SHOT, KILL, WAVE, STRUCK, OVER };
static const u16 *const effects[] = {0, shot, kill, wave, struck, over};

SAVED static struct {
    u8 effect;
    u8 next; // word of it
    u8 beat; // word of the march
} sound;

static void choose_effect(void)
{
    // The events with effects have neighbouring bits, in the same order.
    u8 effect = NONE;

    for (u8 events = (game.events & (EVENT_DROP - 1)) / EVENT_SHOT; events; events >>= 1)
        effect++;
    if (effect && effect >= sound.effect) {
        sound.effect = effect;
        sound.next = 0;
    }
}

static void play_effect(void)
{
    SCRATCH static const u16 *word;

    for (word = effects[sound.effect] + sound.next; *word > NEXT_TURN; word += 2) {
        trs80_tone(word[0], word[1]);
        sound.next += 2;
    }
    sound.next++;
    if (*word == END)
        sound.effect = NONE;
}

static void play_beat(void)
{
    const u16 *tone = march + sound.beat;

    trs80_tone(tone[0], tone[1]);
    sound.beat = (sound.beat + 2) & (COUNT_OF(march) - 1);
}

void sound_start(void)
{
    sound.effect = NONE;
    sound.beat = 0;
}

void sound_step(void)
{
    if (game.events > EVENT_MARCH)
        choose_effect();
    if (game.events & EVENT_MARCH)
        play_beat();
    if (sound.effect)
        play_effect();
}
