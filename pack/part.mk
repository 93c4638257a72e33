$(call library,pack,$(filter-out pack/main.c,$(wildcard pack/*.c)))
$(foreach family,$(FAMILIES),$(call program,$(BUILD)/libexec/pack-$(family),pack/main.c \
    $(wildcard machines/$(family)/pack/*.c) $($(family).pack_extras) \
    $(call libraries,pack song music runtime base support)))
