# Builds one game. Its Makefile sets GAME and MACHINES (the default first), and includes this.
# Its sources are every *.c beside the Makefile, and for one machine those in a folder of the
# machine's or its family's name. about.c is for the host alone.

ifndef game_rules

game_out = $(BUILD)/games/$1
packer = $(THUMP_HOME)/libexec/pack-$($1.family)
game_sources = $(sort $(wildcard $(addprefix $($1.folder),*.c $2/*.c $($2.family)/*.c)))
host_object = $(call objects,$(call game_out,$1)/$2-assets.c)

# $(call module_inputs,GAME,MACHINE): all that a module is linked from; a unit test can link it too.
module_inputs = $(call objects,$(game_sources)) $(host_object) $(THUMP_HOME)/lib/module.o \
                $(call libraries,machine-$2 $(MODULE_LIBRARIES))

# See stage_guard.c and map_guard.c in host/runtime.
STAGE_GUARD := $(foreach name,$(addprefix stage_,text text_centred tile sprite map song effect) \
    $(addprefix map_,columns rows at class_at set object_count object object_x),-Xlinker --wrap=$(name))

# The name of an image, less its extension.
image_name = $(if $(call machine_value,$2,image_name),$(shell echo $1 | $(call machine_value,$2,image_name)),$1)

# $(call value_file,FILE,VARIABLE): a rule that rewrites the file when the value has changed.
define value_file
ifneq ($$($2),$(strip $(file <$1)))
.PHONY: $1
endif
$1:
	@mkdir -p $$(@D) && echo $$($2) >$$@
endef

define game_rules
$1.folder := $2
$1.machines := $3
$1.folders := $(sort $3 $(foreach m,$3,$($m.family)))
# A sum, because make cannot spell every name that a file may have. Maps may need files elsewhere.
$1.assets := $(shell { printf '%s\0' $2assets $2loading.png; cat $(game_out)/assets.needs; } 2>/dev/null | \
    xargs -0 sh -c 'find -L "$$@" -type f ! -name ".*" -printf "%p %s %T@\n"' - 2>/dev/null | sort -u | cksum)
# The lines that decide which music is packed, and how: see host/pack/sources.h.
$1.assets += $(shell grep -sE 'SONG_|stage_(song|effect)|voices_' $2*.[ch] $2*/*.[ch] | cksum)
GAMES += $1

$(call value_file,$(game_out)/machines,$1.machines)

$(game_out)/demo.replay: $2demo.replay
	@mkdir -p $$(@D) && cp $$< $$@

# The header is touched only when a handle changes, so that new art recompiles no code.
$(game_out)/assets.h: $(game_out)/assets.stamp ;
$(game_out)/assets.stamp: $(game_out)/assets.sum $2Makefile $(call packer,$(firstword $3))
	$$(call announce,pack)
	$$(Q)$(call packer,$(firstword $3)) header $2assets $$($1.folders) >$$@
	$$(Q)$(call packer,$(firstword $3)) needs $2assets >$$(@D)/assets.needs
	@cmp -s $$@ $$(@D)/assets.h || cp $$@ $$(@D)/assets.h

$(call value_file,$(game_out)/assets.sum,$1.assets)

# So that deleting a source file relinks the game.
$1.sources := $$(sort $$(foreach m,$3,$$(call game_sources,$1,$$m)))
$(call value_file,$(game_out)/sources,$1.sources)

$1.portable := $$(filter-out $2about.c,$$($1.sources))
$$(call objects,$$($1.portable)): $(BUILD)/obj/%.o: $(call lowered,host,%.c)
	$$(compile_for_host)
$$(call objects,$$($1.portable)): private TUNING := $(LOWERED_CFLAGS)
$(call objects,$2about.c): private TUNING := -Wno-conversion

$(game_out)/checked: $(game_out)/sources
	$$(Q)$(KIT)/host/lower/check-calls $$(filter %.o,$$^) && touch $$@

# The sheets of `make art`.
.PHONY: art-$1
art-$1: $(patsubst %,$(game_out)/%.viewer,$(filter $(STAGE_MACHINES),$3))
	@mkdir -p $(BUILD)/art
	$$(Q)$(call packer,$(firstword $3)) gallery $(BUILD)/art/$1 $$^ -- $2assets $$($1.folders)

all: $(game_out)/machines $(if $(wildcard $2demo.replay),$(game_out)/demo.replay)
endef

# $(call game_includes,GAME,OBJECTS) lets them include the game's headers.
game_includes = $(eval $2: private INCLUDES := -I$(game_out) -I$($1.folder).) \
                $(eval $2: $(game_out)/assets.h)

define module_rules
$(call game_includes,$1,$(call objects,$($1.folder)about.c) $(call lowerings,$(game_sources)))
$(game_out)/$2-assets.c: $(game_out)/assets.stamp $(call packer,$2)
	$$(Q)$(call packer,$2) block $2 $($2.family) '$(call machine_value,$2,sound)' $($1.folder)assets $($1.folders) >$$@

# Renamed into place, since a running game may have the old one loaded.
$(game_out)/$2.so: $(module_inputs) $(game_out)/sources
	$$(call announce,link)
	$$(Q)$$(CC) -shared $$(HOST_LDFLAGS) -z defs $(STAGE_GUARD) -o $$@.new $$(link_inputs) -lm
	@mv $$@.new $$@

$(game_out)/$2.viewer: $(THUMP_HOME)/lib/viewer.o $(filter-out $(call objects,$(game_sources)),$(module_inputs))
	$$(Q)$$(CC) -shared $$(HOST_LDFLAGS) -z defs -o $$@ $$(link_inputs) -lm

$(game_out)/$2.so: | $(game_out)/checked
$(game_out)/checked: $(call objects,$(game_sources))
all: $(game_out)/$2.so
endef

define image_rules
$(call $3.program,$(game_out)/$2,$2,$(filter-out %about.c,$(game_sources)) $(game_out)/$2-assets.c $(game_out)/$2-boot.c)

$(game_out)/$2-boot.c: $(game_out)/$2.so
	$$(Q)$(call packer,$2) boot $$< >$$@

$(game_out)/$2.memory: $(game_out)/$2.bin $(game_out)/$2.symbols $(call packer,$2)
	$$(Q)$(call packer,$2) memory $(game_out)/$2 >$$@

$1.$2.images := $(addprefix $(BUILD)/images/$2/$(image_name).,$(call machine_value,$2,formats))
$$($1.$2.images): $(game_out)/$2.memory
	$$(call announce,pack)
	$$(Q)$(call packer,$2) image $(game_out)/$2 $$$$(echo $$(subst .,,$$(suffix $$@)) | tr A-Z a-z) '$($1.folder)' >$$@

$(game_out)/$2.places: $(call lowered,host,$(filter-out %about.c,$(game_sources))) $(game_out)/sources
	$$(Q)sed -n 's|^// Function ||p' $$^ >$$@

# The first format is the one that `thump verify` runs.
$(game_out)/$2.image: $$(firstword $$($1.$2.images)) $(game_out)/$2.places
	@ln -sfr $$< $$@

.PHONY: image-$1-$2
image-$1-$2: $(game_out)/$2.image $$($1.$2.images)
images: image-$1-$2
MEMORY_REPORTS += $(game_out)/$2.memory
endef

.PHONY: all images
images:
	@cat /dev/null $(MEMORY_REPORTS)

endif

game_makefile := $(lastword $(filter %Makefile,$(MAKEFILE_LIST)))
$(if $(shell echo '$(GAME)' | grep -Ex '[a-z0-9][a-z0-9_-]{0,39}'),, \
    $(error $(game_makefile): set GAME to a name of lower-case letters, digits and hyphens))
$(if $(filter-out %.c,$(wildcard $(game_makefile:Makefile=)*.c)), \
    $(error make cannot build a .c file with a space in its name: rename it))
unique = $(if $1,$(firstword $1) $(call unique,$(filter-out $(firstword $1),$1)))
MACHINES := $(strip $(call unique,$(MACHINES)))
$(if $(MACHINES),,$(error $(game_makefile): set MACHINES to some of: $(ALL_MACHINES)))
$(foreach m,$(filter-out $(ALL_MACHINES),$(MACHINES)), \
    $(error $(game_makefile): there is no machine '$m' (there are: $(ALL_MACHINES))))

$(eval $(call game_rules,$(GAME),$(game_makefile:Makefile=),$(MACHINES)))
$(foreach m,$(MACHINES),$(eval $(call module_rules,$(GAME),$m)))
$(foreach m,$(MACHINES),$(foreach processor,$(call machine_value,$m,processor), \
    $(eval $(call image_rules,$(GAME),$m,$(processor)))))
