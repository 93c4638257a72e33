// What the files of the view call in each other.
#ifndef VIEW_H
#define VIEW_H

#include "machines/midway/midway.h"
#include "rules.h"

enum { LETTER_WIDTH = 8 };

// view.c
void view_paint(u8 art, i16 x, i16 y);
void view_print(const char *text, i16 x, i16 y);

// view_status.c: the scores above the field, and the ships and credits below it.
void status_start(void);
void status_step(void);

// view_pages.c: the words and cartoons that each phase lays over the field.
void pages_step(void);

#endif
