# The stand-alone sound library. It uses nothing else in the project.
THUMP_SOUND_SOURCES := $(addprefix chips/,ay.c ay_voices.c loops_avx2.c loops_baseline.c speaker.c \
                                          steps.c tables.c)
$(call library,thump-sound,$(THUMP_SOUND_SOURCES))
all: $(call libraries,thump-sound)
