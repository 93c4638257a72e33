$(call unit_tests,chips/swan,chips/swan/wavetable.c chips/tests/sound.c $(call libraries,thump-sound))
