$(call library,support,$(wildcard support/*.c))
$(call unit_tests,support,$(call libraries,support))
