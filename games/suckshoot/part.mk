SUCKSHOOT_INPUTS := $(call module_inputs,suckshoot,zx48) $(call libraries,runtime support)
$(call unit_tests,games/suckshoot,$(SUCKSHOOT_INPUTS))

# It prints demo.replay.
$(call program,$(BUILD)/tests/suckshoot-bot,games/suckshoot/tests/bot.c $(SUCKSHOOT_INPUTS))
test-programs: $(BUILD)/tests/suckshoot-bot
