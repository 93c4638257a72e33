$(call unit_tests,machines/trs80,machines/trs80/pack/blocks.c machines/trs80/pack/cmd.c \
    $(call libraries,pack support))

$(call program,$(BUILD)/tests/trs80-screen,machines/trs80/tests/screen.c \
    $(call libraries,runtime base support))
emulator-programs: $(BUILD)/tests/trs80-screen
