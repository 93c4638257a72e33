// CGA sprites as 8086 code: an XOR instruction for each word that is not blank.
#ifndef MACHINES_PC_PACK_ROUTINES_H
#define MACHINES_PC_PACK_ROUTINES_H

#include "pack/art.h"

// Adds routines for as many of the pictures as a fixed budget allows. The pictures are in the
// block already, under their handles.
void routines_add(const struct art *pictures, size_t count, struct bytes *block);

#endif
