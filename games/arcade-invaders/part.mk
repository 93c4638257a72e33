$(call game_tests,arcade-invaders,midway,flow rack shots)
