$(call game_tests,space-battle,zx48,rules view)
$(call game_test,space-battle,zx128,zx128)
