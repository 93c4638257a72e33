#include "battle.h"

#include "base/bcd.h"

enum {
    FIRST_LIVES = 5,
    FIRST_SHIP_COLUMN = 15,
    FIRST_ENEMY_COLOUR = 6,
    LAST_ENEMY_COLOUR = 7,
    POINTS = 0x05,
    MARCH_TICKS = 3,
    TURN_TICKS = 200
};

// Each is indexed by the difficulty, from 1.
static const u8 floor_rows[DIFFICULTY_COUNT + 1] = {0, 18, 18, 19, 19, 19};
static const u8 bombs_at_once[DIFFICULTY_COUNT + 1] = {0, 1, 5, 1, 5, 5};
static const u8 refills_lives[DIFFICULTY_COUNT + 1] = {0, 0, 0, 0, 1, 0};

void battle_new_game(void)
{
    game.score[0] = game.score[1] = 0;
    game.lives = FIRST_LIVES;
    game.level = 0;
    game.next_heading = 0;
    game.shot_column = ABSENT;
    battle_next_level();
}

static void line_up_enemies(void)
{
    u8 *enemy = game.enemies;
    u8 heading = HEADING_DOWN | HEADING_RIGHT;

    for (u8 row = 2; row <= 11; row += 3, heading ^= HEADING_RIGHT)
        for (u8 column = 3; column <= 27; column += 6, enemy += ENEMY_SIZE) {
            enemy[COLUMN] = column;
            enemy[ROW] = row;
            enemy[HEADING] = heading;
        }
    game.enemies_left = ENEMY_COUNT;
    game.enemy_colour = FIRST_ENEMY_COLOUR;
}

void battle_next_level(void)
{
    game.level++;
    if (refills_lives[game.difficulty])
        game.lives = FIRST_LIVES;
    game.ship_column = FIRST_SHIP_COLUMN;
    game.wreck_ticks = 0;
    game.bomb_count = 0;
    FOR_EACH_BOMB (bomb)
        bomb[COLUMN] = ABSENT;
    line_up_enemies();
}

void battle_run_clocks(void)
{
    if (++game.march_ticks == MARCH_TICKS) {
        game.march_ticks = 0;
        game.is_march_due = 1;
    }
    if (++game.turn_ticks == TURN_TICKS) {
        game.turn_ticks = 0;
        game.is_turn_due = 1;
    }
}

// The busiest loop of the game. It looks at one axis so as to fit a Z80's registers.
static u8 *first_in_column(u8 column, u8 *enemy)
{
    // The list ends in a spare entry, which stops the search.
    game.enemies[ENEMIES_SIZE] = column;
    while (*enemy != column)
        enemy += ENEMY_SIZE;
    return enemy;
}

// Only the first in the list goes, however many share the cell.
static u8 destroy_enemy_at(u8 column, u8 row)
{
    u8 *enemy = game.enemies;

    for (;; enemy += ENEMY_SIZE) {
        enemy = first_in_column(column, enemy);
        if (enemy == game.enemies + ENEMIES_SIZE)
            return 0;
        if (enemy[ROW] == row)
            break;
    }
    enemy[COLUMN] = ABSENT;
    game.enemies_left--;
    game.has_fleet_changed = 1;
    return 1;
}

static void add_points(void)
{
    bcd_add(game.score, SCORE_BYTES, POINTS);
    u8 hundreds = game.score[0] & 15;
    if (!game.score[1] && (hundreds == 0 || hundreds == 5))
        game.lives++;
    if (bcd_is_less(game.high_score, game.score, SCORE_BYTES))
        bcd_copy(game.high_score, game.score, SCORE_BYTES);
}

// The shot flies on after a hit.
static void move_shot(void)
{
    if (game.shot_column == ABSENT) {
        if (!(game.buttons & BUTTON_FIRE))
            return;
        game.shot_column = game.ship_column;
        game.shot_row = SHIP_ROW;
        game.sounds |= SOUND_SHOT;
    }
    if (--game.shot_row < TOP_ROW) {
        game.shot_column = ABSENT;
    } else if (destroy_enemy_at(game.shot_column, game.shot_row)) {
        game.wreck_ticks = WRECK_TICKS;
        game.wreck_column = game.shot_column;
        game.wreck_row = game.shot_row;
        add_points();
    }
}

static void move_ship(void)
{
    if (game.buttons & BUTTON_RIGHT) {
        if (game.ship_column != RIGHT_COLUMN)
            game.ship_column++;
    } else if (game.buttons & BUTTON_LEFT && game.ship_column != LEFT_COLUMN) {
        game.ship_column--;
    }
}

static void turn_enemies(void)
{
    game.is_turn_due = 0;
    FOR_EACH_ENEMY (enemy)
        if (enemy[COLUMN] != ABSENT) {
            enemy[HEADING] = game.next_heading;
            game.next_heading = (u8)(game.next_heading + 1) & (HEADING_COUNT - 1);
        }
    game.has_fleet_changed = 1;
}

static void drop_bomb(u8 row)
{
    u8 *bomb = game.bombs;

    if (game.bomb_count == bombs_at_once[game.difficulty])
        return;
    while (bomb[COLUMN] != ABSENT)
        bomb += BOMB_SIZE;
    bomb[COLUMN] = game.ship_column;
    bomb[ROW] = row;
    game.bomb_count++;
}

// An axis that stands on the limit it is heading for turns round instead of moving.
static void march_enemy(u8 *enemy)
{
    u8 heading = enemy[HEADING];

    if (heading & HEADING_RIGHT) {
        if (enemy[COLUMN] == RIGHT_COLUMN)
            heading ^= HEADING_RIGHT;
        else
            enemy[COLUMN]++;
    } else if (enemy[COLUMN] == LEFT_COLUMN) {
        heading ^= HEADING_RIGHT;
    } else {
        enemy[COLUMN]--;
    }
    if (heading & HEADING_DOWN) {
        if (enemy[ROW] == game.floor_row)
            heading ^= HEADING_DOWN;
        else
            enemy[ROW]++;
    } else if (enemy[ROW] == TOP_ROW) {
        heading ^= HEADING_DOWN;
    } else {
        enemy[ROW]--;
    }
    enemy[HEADING] = heading;
}

static void remove_bomb(u8 *bomb)
{
    bomb[COLUMN] = ABSENT;
    game.bomb_count--;
    game.has_fleet_changed = 1;
}

static void march(void)
{
    game.is_march_due = 0;
    game.floor_row = floor_rows[game.difficulty];
    game.has_fleet_changed = 1;
    game.sounds |= SOUND_MARCH;
    if (++game.enemy_colour > LAST_ENEMY_COLOUR)
        game.enemy_colour = 1;
    FOR_EACH_ENEMY (enemy)
        if (enemy[COLUMN] != ABSENT) {
            march_enemy(enemy);
            if (enemy[COLUMN] == game.ship_column)
                drop_bomb(enemy[ROW]);
        }
    FOR_EACH_BOMB (bomb)
        if (bomb[COLUMN] != ABSENT && ++bomb[ROW] > SHIP_ROW)
            remove_bomb(bomb);
}

static u8 crash_ship(void)
{
    if (destroy_enemy_at(game.ship_column, SHIP_ROW))
        return 1;
    FOR_EACH_BOMB (bomb)
        if (bomb[COLUMN] == game.ship_column && bomb[ROW] == SHIP_ROW) {
            remove_bomb(bomb);
            return 1;
        }
    return 0;
}

// A tick is two passes of the original's loop. All that the tick sets off happens in the first, so
// the second has only the shot to move.
enum outcome battle_step(void)
{
    if (game.wreck_ticks)
        game.wreck_ticks--;
    move_shot();
    if (!game.enemies_left)
        return BATTLE_LEVEL_CLEARED;
    move_ship();
    if (game.is_turn_due)
        turn_enemies();
    if (game.is_march_due)
        march();
    if (crash_ship()) {
        game.lives--;
        return BATTLE_SHIP_LOST;
    }
    move_shot();
    return game.enemies_left ? BATTLE_GOES_ON : BATTLE_LEVEL_CLEARED;
}
