$(call library,song,$(wildcard song/*.c music/*.c))
$(call unit_tests,song,$(call libraries,song $(foreach part,chips capture,$(if $(wildcard $(part)/part.mk),$(part))) support))
