# The build of a game in a folder of its own. `thump makefile` links build/thump to Thump's home,
# and names this file.

BUILD := build
THUMP_HOME := build/thump
KIT := $(THUMP_HOME)/kit

.PHONY: all play clean
all: $(BUILD)/game

include $(KIT)/mk/host.mk $(KIT)/mk/machines.mk $(KIT)/mk/game.mk

# How `thump` finds the game in this folder.
$(BUILD)/game: $(BUILD)/games/$(GAME)/machines
	@ln -sfn games/$(GAME) $@

play: all
	@$(THUMP_HOME)/bin/thump play .

clean:
	$(RM) -r $(BUILD)
