$(call library,song,$(filter-out song/tests/%,$(wildcard song/*.c song/*/*.c music/*.c machines/vectrex/*.c)))
$(call unit_tests,song,$(call libraries,song thump-sound capture support))
include machines/zx/song_tape/players.mk
