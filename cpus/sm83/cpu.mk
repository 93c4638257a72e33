# Cartridges for the SM83, with sdcc. A machine gives `origin`, `variables` and `placed`, as for a Z80.
# In STEM.bin the assembly comes first, so that it stays in view while a bank is switched. The C
# follows, and then the asset block, from the symbol asset_data to code_end.

include $(KIT)/cpus/sdcc.mk

sm83.objects = $(call target_objects,sm83,.rel,$1)
sm83.library = $(BUILD)/target/sm83/$1.lib

# sdcc puts constants among the code, whatever it is told.
sm83.set_assets_apart = sed -i '/^_asset_data:/,$$ { s/^_asset_data/\t.area _ASSETS\n&/; s/^_/\t.area _C\n&/; }' $(@:.rel=.asm)

$(BUILD)/target/sm83/%.rel: $(call lowered,sdcc,%.c) $(RETRY_SDCC)
	$(call require,sdcc,sdcc)
	$(call announce,sdcc)
	$(Q)$(call sdcc.compile,-msm83 --codeseg C,$(if $(filter %-assets,$*),$(sm83.set_assets_apart) &&) sdasgb)

$(BUILD)/target/sm83/%.rel: %.s
	$(call require,sdasgb,sdcc)
	$(call announce,sdas)
	$(call preprocess_assembly,-fpack-struct -fshort-enums)
	$(Q)sdasgb -o $@ $(basename $@).asm

define sm83.library_rule
$(call sm83.library,$1): $(call sm83.objects,$(filter-out $(call machine_value,$1,replaces),$(FREESTANDING)) \
        $(call kit,cpus/sm83/sound_tick.s cpus/sm83/wait.s) $(call machine_value,$1,driver) $(call machine_value,$1,bus))
	$$(call announce,sdar)
	$$(Q)$$(RM) $$@ && sdar rcs $$@ $$^
endef
$(foreach m,$(ALL_MACHINES),$(if $(filter sm83,$(call machine_value,$m,processor)),$(eval $(call sm83.library_rule,$m))))

sm83.program = $(eval $(sm83.program_rule))
define sm83.program_rule
$1.bin $1.symbols &: $(call sm83.objects,$(call kit,cpus/sm83/start.s) $(call machine_value,$2,start) $3) $(call sm83.library,$2)
	$$(call announce,sdld)
	$$(Q)sdcc -msm83 --no-std-crt0 --code-loc $(call machine_value,$2,origin) --data-loc $(call machine_value,$2,variables) \
	    $(addprefix -Wl-g_,$(call machine_value,$2,placed)) -o $1.ihx $$^
	$$(Q)objcopy -I ihex -O binary $1.ihx $1.bin
	$$(Q)$$(sdcc.symbols) $1.noi | sort -u >$1.symbols
endef
