$(call program,$(BUILD)/tests/pitches,tests/pitches.c)
test-programs: $(BUILD)/tests/pitches
