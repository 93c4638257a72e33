trs80_invaders := $(call module_inputs,trs80-invaders,trs80) $(call libraries,runtime support)

$(call game_includes,trs80-invaders,$(call objects,$(wildcard games/trs80-invaders/tests/*.c)))
$(call unit_tests,games/trs80-invaders,$(trs80_invaders))
$(call program,$(BUILD)/tests/trs80-invaders-bot,games/trs80-invaders/tests/bot.c $(trs80_invaders))
test-programs: $(BUILD)/tests/trs80-invaders-bot
