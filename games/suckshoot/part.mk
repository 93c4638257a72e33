$(call game_tests,suckshoot,zx48,rules)
$(call game_test,suckshoot,zx48,view,$(foreach function,clear sound sprite text_centred, \
    -Xlinker --wrap=stage_$(function)))
