ARCADE_TESTS := games/arcade-invaders/tests
ARCADE_INPUTS := $(call module_inputs,arcade-invaders,midway) $(call libraries,runtime support)
$(call game_includes,arcade-invaders,$(call objects,$(wildcard $(ARCADE_TESTS)/*.c)))
$(call unit_tests,games/arcade-invaders,$(ARCADE_TESTS)/table.c $(ARCADE_INPUTS))

# It prints demo.replay.
$(call program,$(BUILD)/libexec/arcade-invaders-bot,$(ARCADE_TESTS)/bot.c $(ARCADE_INPUTS))
test-programs: $(BUILD)/libexec/arcade-invaders-bot
