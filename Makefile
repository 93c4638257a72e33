# docs/building.md lists the targets. Each folder declares what it builds in its part.mk.

BUILD := build
KIT := .
THUMP_HOME := $(BUILD)

.PHONY: all images check test-programs emulator-programs check-emulators clean
all:

include mk/front-door.mk
include mk/host.mk mk/parts.mk mk/machines.mk
THUMP_MAKEFILE := mk/game.mk
include $(wildcard games/*/Makefile)
FOLDERS := kit chips cpus host machines apps games examples tests bench packaging
at_any_depth = $(wildcard $(foreach depth,/ /*/ /*/*/,$(FOLDERS:=$(depth)$1)))
include $(call at_any_depth,part.mk)

# The examples' tests are the longest, so they start first.
examples_first = $(filter examples/%,$1) $(filter-out examples/%,$1)
tests_named = $(call examples_first,$(wildcard tests/$1 tests/*/$1) $(call at_any_depth,tests/$1) $(call at_any_depth,tests/*/$1))
# `make check ONLY=zx` runs the tests whose path contains "zx".
chosen = $(foreach test,$1,$(if $(findstring $(or $(ONLY),/),$(test)),$(test)))
TESTS := $(call chosen,$(call tests_named,*_test.sh) $(UNIT_TESTS))
EMULATOR_TESTS := $(call chosen,$(call tests_named,*_emulator.sh))

include mk/lint.mk

check: $(TESTS) $(if $(filter %.sh,$(TESTS)),all images test-programs)
	@ONLY=$(CASE) tests/run $(BUILD) $(TESTS)

check-emulators: all images test-programs emulator-programs
	@ONLY=$(CASE) tests/run $(BUILD) $(EMULATOR_TESTS)

clean:
	$(RM) -r $(BUILD)
