// Where each of a game's functions is in its source, from the file that the build writes: a line
// "SYMBOL FILE:LINE" for each.
#ifndef VERIFY_PLACES_H
#define VERIFY_PLACES_H

#include "support/problem.h"

enum { MAX_DESCRIPTION = 256 };

bool places_read(const char *path, struct problem *problem);

// As "move_bugs (rules.c:42)", or the name alone for one of the kit's. The next call overwrites it.
const char *places_describe(const char *symbol);

#endif
