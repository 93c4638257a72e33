#include "support/input.h"

#include <ctype.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#include <zlib.h>

enum { CHUNK = 1 << 16 };

const char *input_name(const char *path)
{
    return strcmp(path, "-") ? path : "standard input";
}

static bool read_stream(gzFile file, const char *name, struct bytes *contents,
                        struct problem *problem)
{
    int count, status;

    do {
        count = gzread(file, bytes_extend(contents, CHUNK), CHUNK);
        contents->size -= (size_t)(CHUNK - (count > 0 ? count : 0));
        if (contents->size > (size_t)INPUT_LIMIT_MB << 20)
            return fail(problem, "%s: larger than the limit of %d MB", name, INPUT_LIMIT_MB);
    } while (count == CHUNK);
    gzerror(file, &status);
    if (status == Z_ERRNO)
        return fail_errno(problem, name);
    if (status != Z_OK)
        return fail(problem, "%s: offset %ld: the gzip data is cut short or damaged", name,
                    (long)gzoffset(file));
    contents->data[contents->size] = 0;
    return true;
}

bool input_read(const char *path, struct bytes *contents, struct problem *problem)
{
    gzFile file = strcmp(path, "-") ? gzopen(path, "rb") : gzdopen(dup(STDIN_FILENO), "rb");

    *contents = (struct bytes){0};
    if (!file)
        return fail_errno(problem, input_name(path));
    bool ok = read_stream(file, input_name(path), contents, problem);
    gzclose(file);
    if (!ok)
        bytes_free(contents);
    return ok;
}

bool lines_open(struct lines *lines, struct bytes *text, const char *name, struct problem *problem)
{
    char *start = (char *)text->data;
    size_t length = strlen(start);

    if (length < text->size)
        return fail(problem, "%s: offset %zu: a zero byte, so this is not text (save it as UTF-8)",
                    name, length);
    *lines = (struct lines){.next = start, .end = start + length};
    if (strncmp(start, "\xEF\xBB\xBF", 3) == 0)
        lines->next += 3;
    return true;
}

char *lines_next(struct lines *lines)
{
    char *line = lines->next;

    if (line >= lines->end)
        return NULL;
    char *end = line + strcspn(line, "\r\n");
    lines->next = end + (end[0] == '\r' && end[1] == '\n' ? 2 : 1);
    *end = 0;
    lines->number++;
    return line;
}

bool parse_decimal(const char *word, uint64_t most, uint64_t *value)
{
    char *end;

    errno = 0;
    *value = strtoull(word, &end, 10);
    return isdigit((unsigned char)*word) && !*end && !errno && *value <= most;
}
