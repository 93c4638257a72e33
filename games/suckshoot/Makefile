GAME := suckshoot
MACHINES := vga cga ws wsc zx48 zx128 trs80

THUMP ?= thump
THUMP_MAKEFILE ?= $(shell "$(THUMP)" makefile)
include $(THUMP_MAKEFILE)
