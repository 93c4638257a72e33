#include "base/game.h"
#include "base/loop.h"
#include "machines/zx/zx.h"

enum { KEYS = 0x1F, FIRST_NUMBER_BUTTON = 7 };

SAVED static struct {
    u8 controls;
    u8 credit; // of the ticks taken, in steps times the tick rate
    u16 buttons;
} input;

void machine_start(void)
{
    input.controls = ZX_KEMPSTON | ZX_SINCLAIR_1;
    zx_border(ZX_BLACK);
    zx_clear(ZX_WHITE);
}

void zx_use_controls(u8 controls)
{
    input.controls = controls;
}

// The buttons of five bits that are set for keys that are down, from bit 0 on.
static u8 translate(u8 down, const u8 *buttons)
{
    u8 held = 0;

    for (down &= KEYS; down; down >>= 1, buttons++)
        if (down & 1)
            held |= *buttons;
    return held;
}

#define READ_ROW(row, ...) \
    do { \
        static const u8 buttons[5] = {__VA_ARGS__}; \
        held |= translate((u8)~zx_ports[row], buttons); \
    } while (0)

static u8 read_kempston(void)
{
    static const u8 buttons[5] = {BUTTON_RIGHT, BUTTON_LEFT, BUTTON_DOWN, BUTTON_UP, BUTTON_FIRE};
    u8 stick = zx_ports[ZX_JOYSTICK];

    return stick & stick >> 1 & 5 ? 0 : translate(stick, buttons);
}

static u8 read_chosen_controls(void)
{
    u8 held = input.controls & ZX_KEMPSTON ? read_kempston() : 0;

    if (input.controls & ZX_KEYS_ZXV)
        READ_ROW(ZX_ROW_CAPS, 0, BUTTON_LEFT, BUTTON_RIGHT, 0, BUTTON_FIRE);
    if (input.controls & ZX_SINCLAIR_1)
        READ_ROW(ZX_ROW_0, BUTTON_FIRE, BUTTON_UP, BUTTON_DOWN, BUTTON_RIGHT, BUTTON_LEFT);
    if (input.controls & ZX_SINCLAIR_2)
        READ_ROW(ZX_ROW_1, BUTTON_LEFT, BUTTON_RIGHT, BUTTON_DOWN, BUTTON_UP, BUTTON_FIRE);
    return held;
}

static u16 read_buttons(void)
{
    u8 held = read_chosen_controls();

    if (!(zx_ports[ZX_ROW_P] & 2))
        held |= BUTTON_LEFT;
    if (!(zx_ports[ZX_ROW_P] & 1))
        held |= BUTTON_RIGHT;
    if (!(zx_ports[ZX_ROW_Q] & 1))
        held |= BUTTON_UP;
    if (!(zx_ports[ZX_ROW_A] & 1))
        held |= BUTTON_DOWN;
    if (!(zx_ports[ZX_ROW_SPACE] & 1))
        held |= BUTTON_FIRE;
    if (!(zx_ports[ZX_ROW_SPACE] & 4))
        held |= BUTTON_ALT;
    if (!(zx_ports[ZX_ROW_ENTER] & 1))
        held |= BUTTON_START;
    u8 numbers = (u8)~zx_ports[ZX_ROW_1] & KEYS;
    if (!numbers || input.controls & ZX_SINCLAIR_2)
        return held;
    return (u16)(held | numbers << FIRST_NUMBER_BUTTON);
}

u16 machine_next_buttons(void)
{
    // A game faster than the tick has steps with no tick of their own, which keep the last buttons.
    if (input.credit < ZX_TICK_RATE)
        input.buttons = 0;
    while (input.credit < ZX_TICK_RATE) {
        bus_wait_tick();
        input.buttons |= read_buttons();
        input.credit += loop_rate;
    }
    input.credit -= ZX_TICK_RATE;
    return input.buttons;
}
