$(call game_tests,trs80-invaders,trs80,rules)
