#include "verify/places.h"

#include "support/input.h"

#include <stdio.h>
#include <string.h>

static struct bytes places;

bool places_read(const char *path, struct problem *problem)
{
    return input_read(path, &places, problem);
}

const char *places_describe(const char *symbol)
{
    static char text[MAX_DESCRIPTION];
    // The pass adds a suffix to a static function's name, to tell it from those of other files.
    const char *suffix = strstr(symbol + 1, "__");
    // It adds another to the part of a function that host/lower/sdcc_frames.c splits off.
    const char *part = strstr(symbol, "__work");
    const size_t length = part ? (size_t)(part - symbol) : strlen(symbol);
    const int shown = suffix ? (int)(suffix - symbol) : (int)length;

    snprintf(text, sizeof text, "%.*s", shown, symbol);
    for (const char *line = (char *)places.data, *end; (end = strchr(line, '\n')); line = end + 1)
        if (strncmp(line, symbol, length) == 0 && line[length] == ' ')
            snprintf(text, sizeof text, "%.*s (%.*s)", shown, symbol,
                     (int)(end - line - (ptrdiff_t)length - 1), line + length + 1);
    return text;
}
