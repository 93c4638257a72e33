// The PC's driver.
#ifndef MACHINES_PC_PC_H
#define MACHINES_PC_PC_H

#include "machines/pc/bus.h"

// A key's bit is its button's, and these four are second and third choices.
enum { PC_KEY_CTRL = 0x1000, PC_KEY_Z = 0x2000, PC_KEY_X = 0x4000 };
#define PC_KEY_SHIFT 0x8000

// 0 until the first step.
extern u8 pc_is_stepping;

// Takes the joystick's present position for its centre.
void pc_find_joystick(void);

// Gives the card the colours that were chosen for the game's art. Each card has its own.
void pc_load_palette(void);

#endif
