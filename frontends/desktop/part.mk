$(call library,desktop,$(filter-out %_test.c,$(wildcard frontends/desktop/*/*.c)))
DESKTOP_LIBRARIES := $(call libraries,desktop play song thump-sound capture runtime base support)
$(call unit_tests,frontends/desktop,tests/toy.c $(DESKTOP_LIBRARIES))
