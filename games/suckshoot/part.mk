$(call game_tests,suckshoot,zx48,rules)
