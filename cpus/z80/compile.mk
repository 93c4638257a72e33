# Compiling and assembling for the Z80, with sdcc.

include $(KIT)/cpus/sdcc.mk

z80.objects = $(call target_objects,z80,.rel,$1)

# What sdcc's code calls, besides its own library.
z80.helpers := $(call kit,cpus/z80/multiply.s)

# Given IY, sdcc keeps a variable in it and then uses it for something else.
$(BUILD)/target/z80/%.rel: $(call lowered,sdcc,%.c) $(RETRY_SDCC)
	$(call require,sdcc,sdcc)
	$(call announce,sdcc)
	$(Q)$(call sdcc.compile,-mz80 --reserve-regs-iy,sdasz80)

$(BUILD)/target/z80/%.rel: %.s
	$(call require,sdasz80,sdcc)
	$(call announce,sdas)
	$(call preprocess_assembly,-fpack-struct -fshort-enums)
	$(Q)sdasz80 -o $@ $(basename $@).asm
