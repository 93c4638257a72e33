$(call library,stage,$(wildcard stage/*.c))
