#include "player.h"

void open_menu(void)
{
    thump_module.reset(&(struct boot){.settings = {about.settings[SETTING_DIFFICULTY].initial}});
}

void start_play(u8 difficulty)
{
    thump_module.reset(&(struct boot){.settings = {difficulty}, .start = 1});
}

void start_quiet_play(u8 difficulty)
{
    start_play(difficulty);
    play_safely(0, 0);
}

void hold(u16 buttons, int ticks)
{
    while (ticks--)
        thump_module.step(buttons, NULL);
}

int hold_until(u16 buttons, enum phase phase)
{
    int ticks = 0;

    for (; game.phase != phase; ticks++) {
        assert_in_range(ticks, 0, 10000);
        hold(buttons, 1);
    }
    return ticks;
}

void play_safely(u16 buttons, int ticks)
{
    for (;; hold(buttons, 1)) {
        remove_enemies();
        place_enemy(ENEMY_COUNT - 1, game.ship_column > 8 ? 2 : 29, 2, UP_LEFT);
        if (!ticks--)
            return;
    }
}

void place_enemy(int number, u8 column, u8 row, u8 heading)
{
    u8 *enemy = ENEMY(number);

    if (enemy[COLUMN] == ABSENT)
        game.enemies_left++;
    enemy[COLUMN] = column;
    enemy[ROW] = row;
    enemy[HEADING] = heading;
}

void place_bomb(u8 column, u8 row)
{
    u8 *bomb = game.bombs + (size_t)game.bomb_count++ * BOMB_SIZE;

    bomb[COLUMN] = column;
    bomb[ROW] = row;
}

void remove_enemies(void)
{
    FOR_EACH_ENEMY (enemy)
        enemy[COLUMN] = ABSENT;
    game.enemies_left = 0;
}

static void shoot_from_close_by(void)
{
    game.shot_column = ABSENT;
    place_enemy(0, game.ship_column, 18, UP_LEFT);
    hold(BUTTON_FIRE, 1);
}

void score_a_kill(void)
{
    play_safely(0, 0);
    shoot_from_close_by();
}

void clear_level(void)
{
    hold_until(0, PHASE_PLAY);
    remove_enemies();
    shoot_from_close_by();
    assert_int_equal(game.phase, PHASE_FADE);
}

void lose_a_ship(void)
{
    hold_until(0, PHASE_PLAY);
    play_safely(0, 0);
    place_bomb(game.ship_column, 18);
    hold_until(0, PHASE_EXPLOSION);
}

size_t commands_sent(const char *what)
{
    size_t count = 0;

    for (size_t i = 0; i < thump_module.commands->count; i++)
        count += strcmp(thump_module.commands->list[i].what, what) == 0;
    return count;
}
