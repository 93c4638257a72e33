GAME := trs80-invaders
MACHINES := trs80

THUMP ?= thump
THUMP_MAKEFILE ?= $(shell "$(THUMP)" makefile)
include $(THUMP_MAKEFILE)
