$(call library,capture,$(wildcard capture/*.c))
$(call unit_tests,capture,$(call libraries,capture support))
