GAME := arcade-invaders
MACHINES := midway

THUMP ?= thump
THUMP_MAKEFILE ?= $(shell "$(THUMP)" makefile)
include $(THUMP_MAKEFILE)
