GAME := csmith
MACHINES = $(STAGE_MACHINES)
# The pass is on trial, and not the host's optimiser.
CFLAGS := -O0

THUMP ?= thump
THUMP_MAKEFILE ?= $(shell "$(THUMP)" makefile)
include $(THUMP_MAKEFILE)
