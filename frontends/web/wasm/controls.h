// What the cabinet needs of the player's buttons.
#ifndef FRONTENDS_WEB_WASM_CONTROLS_H
#define FRONTENDS_WEB_WASM_CONTROLS_H

#include "base/types.h"

// The actions of frontends/play/bindings.h that are held for one step.
u16 controls_take(void);

#endif
