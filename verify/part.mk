# A family with images names its processor, whose runner is verify/PROCESSOR.c.
z80.runner_libs := -lz80ex
x86.runner_libs := -lx86emu

VERIFIED_FAMILIES := $(foreach family,$(FAMILIES),$(if $($(family).processor),$(family)))
$(foreach family,$(VERIFIED_FAMILIES),$(call program,$(BUILD)/libexec/verify-$(family), \
    verify/main.c verify/compare.c verify/work.c verify/$($(family).processor).c \
    $(wildcard machines/$(family)/verify/*.c) $($(family).verify_extras) \
    $(call libraries,pack runtime base support),$($($(family).processor).runner_libs)))
all: $(VERIFIED_FAMILIES:%=$(BUILD)/libexec/verify-%)
