// The first screen: every bundled game playing itself, the jukebox and the options.
#ifndef FRONTENDS_DESKTOP_LAUNCHER_LAUNCHER_H
#define FRONTENDS_DESKTOP_LAUNCHER_LAUNCHER_H

#include "frontends/desktop/window/desktop.h"

void launcher_run(struct desktop *desktop);

#endif
