$(call unit_tests,games/suckshoot,$(call module_inputs,suckshoot,zx48))
$(call game_bot,suckshoot,zx48)
