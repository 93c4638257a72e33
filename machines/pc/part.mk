$(call unit_test,machines/pc/tests/controls_test.c,machines/pc/controls.c)
$(call unit_test,machines/pc/tests/colours_test.c,$(wildcard machines/pc/pack/*colours.c) \
    machines/pc/model/palette.c $(call libraries,pack support))
