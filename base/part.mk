$(call library,base,$(wildcard base/*.c))
$(call unit_tests,base,$(call libraries,base))
