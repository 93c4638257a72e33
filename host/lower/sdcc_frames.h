// sdcc reaches only 128 bytes of a frame from IX. For a variable beyond that it takes HL, in use or
// not, and any variable may be put there.
#ifndef LOWER_SDCC_FRAMES_H
#define LOWER_SDCC_FRAMES_H

#include "lower/tree.h"

// If a hoisted function has large arrays or structs, it keeps only those, and passes them by
// pointer to a new function that does its work. Returns whichever function now does the work.
struct symbol *split_large_frame(struct symbol *function);

#endif
