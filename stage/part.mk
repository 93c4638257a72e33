$(call library,stage,$(wildcard stage/*.c) runtime/stage_guard.c)
