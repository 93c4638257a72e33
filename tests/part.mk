$(call program,$(BUILD)/tests/pitches,tests/pitches.c)
test-programs: $(BUILD)/tests/pitches

$(call program,$(BUILD)/tests/resume,tests/resume.c $(call libraries,runtime base support))
test-programs: $(BUILD)/tests/resume
