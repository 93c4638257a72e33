$(call program,$(BUILD)/tests/pitches,tests/pitches.c)
test-programs: $(BUILD)/tests/pitches

$(call program,$(BUILD)/tests/resume,tests/resume.c $(call libraries,runtime base support))
test-programs: $(BUILD)/tests/resume

$(call program,$(BUILD)/tests/watch-model,tests/watch_model.c $(call libraries,runtime base support))
emulator-programs: $(BUILD)/tests/watch-model

game_inputs = $(call module_inputs,$1,$2) $(call libraries,runtime base support)

# $(call game_test,GAME,MACHINE,NAME,EXTRA LINKER FLAGS): games/GAME/tests/NAME_test.c, linked with
# the game on that machine and with the player.c that its tests share.
game_test = $(call unit_test,games/$1/tests/$3_test.c, \
                $(wildcard games/$1/tests/player.c) $(call game_inputs,$1,$2),$4)

# $(call game_tests,GAME,MACHINE,NAMES): those tests, and the game's bot.
game_tests = $(call game_includes,$1,$(call objects,$(wildcard games/$1/tests/*.c))) \
             $(foreach name,$3,$(call game_test,$1,$2,$(name))) \
             $(call program,$(BUILD)/tests/$1-bot,games/$1/tests/bot.c tests/bot.c $(game_inputs)) \
             $(eval test-programs: $(BUILD)/tests/$1-bot)

# `make demo-GAME` records games/GAME/demo.replay again.
demo-%: $(BUILD)/tests/%-bot
	$< >$(BUILD)/tests/$*.replay && mv $(BUILD)/tests/$*.replay games/$*/demo.replay
