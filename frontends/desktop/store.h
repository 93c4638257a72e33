// The player's files, in the XDG folders. docs/stored-files.md describes them.
#ifndef FRONTENDS_DESKTOP_STORE_H
#define FRONTENDS_DESKTOP_STORE_H

#include "support/bytes.h"
#include "support/output.h"

enum store_folder { STORE_CONFIG, STORE_DATA };

// The path of a file in Thump's folder, which the caller frees.
char *store_path(enum store_folder folder, const char *name);

// Makes the folder that holds `path`, and waits until no other Thump is changing what is in it.
// Returns a descriptor to close when done, or -1.
int store_lock(const char *path, struct problem *problem);

// Like input_read, but a missing file is no failure: it leaves `text->data` NULL.
bool store_read(const char *path, struct bytes *text, struct problem *problem);

// Like output_commit, but the data is on the disk before it replaces the old file.
bool store_commit(struct output *output, struct problem *problem);

// Copies a damaged file to PATH.damaged-N, so that writing a new one cannot lose it, and
// adds that name to the problem's text.
bool store_set_aside(const char *path, struct problem *problem);

#endif
