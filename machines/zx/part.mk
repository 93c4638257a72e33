$(call unit_tests,machines/zx,machines/zx/pack/art.c machines/zx/pack/cells.c $(call toy_stage,zx48))

$(call program,$(BUILD)/tests/check-spectrum-file,machines/zx/tests/check_file.c \
    $(call libraries,support),-lspectrum)
emulator-programs: $(BUILD)/tests/check-spectrum-file
