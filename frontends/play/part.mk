# What the window and the page share. It does no I/O and allocates nothing.
PLAY_SOURCES := $(wildcard frontends/play/*.c)
$(call library,play,$(PLAY_SOURCES))
$(call unit_tests,frontends/play,tests/toy.c $(call libraries,play runtime base support))
