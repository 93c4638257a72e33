$(call library,capture,$(wildcard capture/*.c))
$(call unit_tests,capture,tests/toy.c $(call libraries,capture runtime base support))
