battle_tests := games/space-battle/tests
battle_module = $(call module_inputs,space-battle,$1)

$(call game_includes,space-battle,$(call objects,$(wildcard $(battle_tests)/*.c)))
$(foreach test,rules view, \
    $(call unit_test,$(battle_tests)/$(test)_test.c,$(battle_tests)/player.c $(call battle_module,zx48)))
$(call unit_test,$(battle_tests)/zx128_test.c,$(battle_tests)/player.c $(call battle_module,zx128))

$(call program,$(BUILD)/tests/space-battle-bot,$(battle_tests)/bot.c $(call battle_module,zx48) \
    $(call libraries,runtime base support))
test-programs: $(BUILD)/tests/space-battle-bot

.PHONY: space-battle-demo
space-battle-demo: $(BUILD)/tests/space-battle-bot
	$< games/space-battle/demo.replay
