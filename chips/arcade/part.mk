$(call library,arcade,$(wildcard chips/arcade/*.c))
$(call unit_tests,chips/arcade,$(call libraries,arcade thump-sound))
