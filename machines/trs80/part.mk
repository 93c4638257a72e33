$(call unit_tests,machines/trs80,machines/trs80/pack/blocks.c machines/trs80/pack/cmd.c \
    $(call libraries,pack support))
