// What a machine supplies to have a stage, along with stage_columns and stage_rows.
// A picture is an offset into the asset block, where it opens with its width and height in eighths.
#ifndef STAGE_PORT_H
#define STAGE_PORT_H

#include "stage/stage.h"

// In eighths of a cell. It may be partly off the screen, but never wholly.
struct placed {
    i16 left, top;
    u16 picture; // 0: not shown
};

// What is on the screen once port_show is called.
extern struct placed stage_placed[STAGE_SPRITES];

// Sets up the screen, blank.
void port_start(void);

// Blanks every cell, and forgets the sprites.
void port_clear(void);

// Before these two, any sprite over their cells has been taken away.
// `count` characters, at least one, all printable and all on the screen.
void port_text(u8 column, u8 row, u8 colour, const char *text, u8 count);
// The top left `columns` by `rows` cells of a picture: at least one, and all on the screen.
void port_tile(u8 column, u8 row, u16 picture, u8 columns, u8 rows);

// Sprite number stage_moving has changed. Either side may be not shown.
extern u8 stage_moving;
void port_sprite(const struct placed *from, const struct placed *to);

// Ends every step.
void port_show(void);

// 3, or 1 where only the lead voice is heard. An effect borrows the last of them.
extern const u8 port_voices;

// Follows port_show: sounds the first port_voices of `voices.sound` (music/voices.h). Where the CPU
// makes the sound, see stage/cpu_sound.h.
void port_sound(void);

#endif
