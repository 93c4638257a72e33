$(call program,$(BUILD)/libexec/lower,$(wildcard host/lower/*.c) $(call libraries,support))
$(call program,$(BUILD)/libexec/retry-sdcc,$(wildcard host/lower/retry/*.c) $(call libraries,support))
all: $(LOWER) $(RETRY_SDCC)

$(call unit_tests,host/lower,$(addprefix host/lower/retry/,faults.c steps.c) $(call libraries,support))

$(call program,$(BUILD)/tests/random-c,$(wildcard host/lower/tests/generator/*.c) host/lower/arena.c \
    $(call libraries,support))
test-programs: $(BUILD)/tests/random-c

# See mk/prebuilt.mk.
.PHONY: $(PREBUILT)/ready
$(PREBUILT)/ready: $(foreach m,$(ALL_MACHINES),$(foreach cpu,$(call machine_value,$m,processor), \
        $(call $(cpu).library,$m) $(call $(cpu).objects,$(call machine_value,$m,start))))
	@$(sdcc_version) >$@.new && mv $@.new $@
images: $(PREBUILT)/ready
