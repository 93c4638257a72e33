$(call unit_test,machines/zx/tests/driver_test.c,$(BUILD)/lib/module.o \
    $(call libraries,machine-zx48 $(MODULE_LIBRARIES)))

$(call program,$(BUILD)/tests/check-spectrum-file,machines/zx/tests/check_file.c \
    $(call libraries,support),-lspectrum)
emulator-programs: $(BUILD)/tests/check-spectrum-file
