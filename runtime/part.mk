$(call library,module,runtime/module.c runtime/about.c)
$(call library,runtime,$(filter-out runtime/module.c,$(wildcard runtime/*.c)))
RUNTIME := $(call libraries,runtime base support)
$(call unit_tests,runtime,$(RUNTIME))
