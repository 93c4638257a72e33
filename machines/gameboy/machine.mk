gameboy.machines := gb gbc
gameboy.processor := sm83
gb.formats := gb
gbc.formats := gbc
gameboy.sound := channels 131072 2048
gameboy.origin := 0x150
gameboy.placed := gameboy_frame=0xC000
gameboy.variables := 0xC0C0
gameboy.start := $(call kit,machines/gameboy/target/boot.s)
gameboy.bus := $(call kit,machines/gameboy/target/bus_*.s cpus/sm83/tile_*.s cpus/sm83/tune_player.s)
gameboy.replaces := $(call kit,kit/base/asset.c kit/stage/sprite.c)
gameboy.verify_extras := machines/gameboy/pack/cartridge.c

gameboy_driver := $(call kit,$(addprefix machines/gameboy/,start.c controls.c stage/*.c)) \
                  $(TILE_STAGE) $(TICK_SOUND)
gameboy_model := $(call kit,$(addprefix machines/gameboy/model/,bus.c keys.c video.c)) $(TILE_MODEL) \
                 $(TUNE_PLAYER)
gb.driver := $(gameboy_driver) $(call kit,machines/gameboy/gb.c)
gb.model := $(gameboy_model) $(call kit,machines/gameboy/model/gb.c)
gbc.driver := $(gameboy_driver) $(call kit,machines/gameboy/gbc.c)
gbc.model := $(gameboy_model) $(call kit,machines/gameboy/model/gbc.c)
