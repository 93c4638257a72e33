$(call library,music,$(wildcard music/*.c))
