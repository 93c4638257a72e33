#include "frontends/play/bindings.h"

#include <stdbool.h>
#include <string.h>

#define LETTER(letter) ((letter) - 'a' + 4)
#define DIGIT(digit) ((digit) == '0' ? 39 : (digit) - '1' + 30)

enum {
    KEY_ENTER = 40,
    KEY_BACKSPACE = 42,
    KEY_SPACE = 44,
    KEY_RIGHT = 79,
    KEY_LEFT,
    KEY_DOWN,
    KEY_UP,
    KEY_PAD_ENTER = 88,
    KEY_LEFT_SHIFT = 225,
    KEY_RIGHT_SHIFT = 229,
    STANDARD_BUTTONS = 7
};

// Each action's inputs are listed best first.
static const struct {
    uint8_t action, input;
} default_keys[] =
    {
        {0, KEY_LEFT},        {0, LETTER('a')}, {1, KEY_RIGHT},
        {1, LETTER('d')},     {2, KEY_UP},      {2, LETTER('w')},
        {3, KEY_DOWN},        {3, LETTER('s')}, {4, KEY_SPACE},
        {4, LETTER('z')},     {5, LETTER('x')}, {5, KEY_LEFT_SHIFT},
        {5, KEY_RIGHT_SHIFT}, {6, KEY_ENTER},   {6, KEY_PAD_ENTER},
        {7, DIGIT('1')},      {8, DIGIT('2')},  {9, DIGIT('3')},
        {10, DIGIT('4')},     {11, DIGIT('5')}, {ACTION_REWIND, KEY_BACKSPACE},
},
  default_pad[] = {
      {0, PAD_LEFT},
      {1, PAD_RIGHT},
      {2, PAD_UP},
      {3, PAD_DOWN},
      {4, PAD_SOUTH},
      {4, PAD_RIGHT_TRIGGER},
      {5, PAD_EAST},
      {6, PAD_START},
      {7, PAD_WEST},
      {8, PAD_NORTH},
      {9, PAD_RIGHT_SHOULDER},
      {10, PAD_LEFT_STICK},
      {11, PAD_RIGHT_STICK},
      {ACTION_REWIND, PAD_LEFT_SHOULDER},
      {ACTION_REWIND, PAD_LEFT_TRIGGER},
};

static bool has_action(const struct about *game, int action)
{
    for (int i = 0; i < BUTTON_COUNT; i++)
        if (game->controls[i].button == 1 << action && game->controls[i].name)
            return true;
    return action < STANDARD_BUTTONS || action == ACTION_REWIND;
}

static void unbind(struct bindings *bindings, enum device device, int input)
{
    for (int action = 0; action < ACTION_COUNT; action++) {
        int16_t *inputs = bindings->inputs[device][action];
        int kept = 0;

        for (int i = 0; i < MOST_BOUND; i++)
            if (inputs[i] != input)
                inputs[kept++] = inputs[i];
        while (kept < MOST_BOUND)
            inputs[kept++] = UNBOUND;
    }
}

static void add(struct bindings *bindings, const struct about *game, enum device device, int action,
                int input)
{
    int16_t *inputs = bindings->inputs[device][action];
    int count = 0;

    if (!has_action(game, action) || bindings_find(bindings, device, input) == 1 << action)
        return;
    unbind(bindings, device, input);
    while (count < MOST_BOUND - 1 && inputs[count] != UNBOUND)
        count++;
    inputs[count] = (int16_t)input;
}

static void add_own_keys(struct bindings *bindings, const struct about *game,
                         const struct control *control)
{
    int action = __builtin_ctz(control->button);

    for (const char *key = control->keys; key && *key && action < BUTTON_COUNT; key++) {
        int lower = *key | ('a' - 'A');

        if (lower >= 'a' && lower <= 'z')
            add(bindings, game, DEVICE_KEYS, action, LETTER(lower));
        else if (*key >= '0' && *key <= '9')
            add(bindings, game, DEVICE_KEYS, action, DIGIT(*key));
    }
}

void bindings_start(struct bindings *bindings, const struct about *game)
{
    memset(bindings, UNBOUND, sizeof *bindings);
    for (size_t i = 0; i < COUNT_OF(default_keys); i++)
        add(bindings, game, DEVICE_KEYS, default_keys[i].action, default_keys[i].input);
    for (size_t i = 0; i < COUNT_OF(default_pad); i++)
        add(bindings, game, DEVICE_PAD, default_pad[i].action, default_pad[i].input);
    for (int i = 0; i < BUTTON_COUNT && game->controls[i].button; i++)
        add_own_keys(bindings, game, &game->controls[i]);
}

void bindings_choose(struct bindings *bindings, const struct about *game, enum device device,
                     int action, int input)
{
    memset(bindings->inputs[device][action], UNBOUND, sizeof bindings->inputs[device][action]);
    add(bindings, game, device, action, input);
}

u16 bindings_find(const struct bindings *bindings, enum device device, int input)
{
    for (int action = 0; action < ACTION_COUNT && input != UNBOUND; action++)
        for (int i = 0; i < MOST_BOUND; i++)
            if (bindings->inputs[device][action][i] == input)
                return (u16)(1 << action);
    return 0;
}
