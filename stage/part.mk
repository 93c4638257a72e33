$(call library,stage,$(wildcard stage/*.c stage/host/*.c))
