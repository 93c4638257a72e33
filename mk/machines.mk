# Reads every machines/FAMILY/machine.mk (docs/adding-a-machine.md lists what one sets), and the
# toolchains that they name.

# Paths and patterns inside the kit, which is this tree or an installed copy.
kit = $(patsubst ./%,%,$(wildcard $(addprefix $(KIT)/,$1)))

# For a tile machine's driver and model. The twins are apart because a bus has them in assembly.
TILE_TWINS := $(call kit,kit/stage/tiles/list.c kit/stage/tiles/copy.c)
TILE_STAGE := $(filter-out $(TILE_TWINS),$(call kit,kit/stage/tiles/*.c))
TILE_MODEL := $(TILE_TWINS) $(call kit,chips/video/tiles.c)

# For a bitmap machine: see the headers in kit/stage/parts.
PLACING := $(call kit,kit/stage/parts/place.c kit/stage/parts/placing.c)
DIRTY_CELLS := $(PLACING) $(call kit,kit/stage/parts/dirty.c)
GRID := $(call kit,kit/stage/parts/grid.c kit/stage/parts/grid_shift.c)
CELL_MAP := $(GRID) $(call kit,kit/stage/parts/cell_map.c)
# What cpus/z80/bitmap_*.inc stand in for.
Z80_BITMAP_TWINS := $(call kit,kit/stage/sprite.c kit/stage/tile.c kit/stage/parts/grid_shift.c)

# For a machine's driver: see kit/stage/sound_backend.h. A Z80's bus has the player in assembly,
# and then only the model has it in C.
TUNE_PLAYER := $(call kit,kit/stage/parts/tune_player.c)
TICK_SOUND := $(call kit,kit/stage/parts/tick_sound.c)
AY_SOUND := $(TICK_SOUND) $(call kit,kit/stage/parts/ay_sound.c)
CPU_SOUND := $(call kit,kit/stage/parts/cpu_sound.c)

FAMILIES := $(patsubst $(KIT)/machines/%/machine.mk,%,$(wildcard $(KIT)/machines/*/machine.mk))
include $(call kit,machines/*/machine.mk)
ALL_MACHINES := $(foreach family,$(FAMILIES),$($(family).machines))
$(foreach family,$(FAMILIES),$(foreach m,$($(family).machines),$(eval $m.family := $(family))))

# A machine's variable, or else its family's.
machine_value = $(or $($1.$2),$($($1.family).$2))

# For a portable game's Makefile.
STAGE_MACHINES := $(strip $(foreach m,$(ALL_MACHINES),$(if $(call machine_value,$m,lacks_stage),,$m)))

# What every image may draw on, besides its machine's driver. The linker takes what is used.
FREESTANDING := $(call kit,kit/base/*.c kit/music/*.c kit/stage/*.c)

# $(call require,COMMAND,PACKAGE) is a recipe line.
require = @command -v $1 >/dev/null || { echo "thump: $1 is missing: install the package $2" >&2; exit 1; }

# $(call preprocess_assembly,CLANG-OPTIONS) is a recipe's lines, which make the target's .asm file.
define preprocess_assembly
$(call require,clang,clang)
$(Q)$(KIT)/cpus/preprocess-assembly $< $(basename $@).asm $@ $(KIT_INCLUDES) $(INCLUDES) $1
endef

include $(KIT)/mk/lower.mk $(KIT)/mk/prebuilt.mk

# Each cpus/PROCESSOR/cpu.mk defines $(call PROCESSOR.program,STEM,MACHINE,SOURCES), which makes STEM.bin
# and STEM.symbols, and $(call PROCESSOR.objects,SOURCES).
include $(call kit,$(sort $(foreach family,$(FAMILIES),$($(family).processor:%=cpus/%/cpu.mk))))

MODULE_LIBRARIES := stage music base thump-sound
