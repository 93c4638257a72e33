# `make lint` builds `linters` in a folder of its own, with warnings as errors.

# The games of an earlier release stay as they were.
tracked = $(shell find . \( -name build -o -name node_modules -o -name .git -o -path './tests/released/*/*' \) -prune -o -type f $1 -printf '%P\n')

.PHONY: linters lint-format lint-shell lint-scripts
linters: all images test-programs emulator-programs lint-format lint-shell lint-scripts

lint-format:
	$(Q)clang-format --dry-run --Werror $(call tracked,-name '*.[ch]')

lint-shell:
	$(Q)shellcheck -x $(call tracked,\( -name '*.sh' -o -name '*.bash' -o -perm -u+x \))

lint-scripts:
	$(Q)node_modules/.bin/eslint --max-warnings 0 .
	$(Q)node_modules/.bin/tsc

ifneq ($(filter linters,$(MAKECMDGOALS)),)
TIDIED := $(patsubst %.c,$(BUILD)/tidy/%.ok,$(call tracked,-name '*.c'))
HEADERS := $(call tracked,-name '*.h')
linters: $(TIDIED) $(UNIT_TESTS)
endif

# The game that a file belongs to is the nearest folder above it with an about.c.
game_above = $(if $(filter ./,$1),,$(if $(wildcard $1about.c),$1,$(call game_above,$(dir $(1:/=)))))

$(BUILD)/tidy/%.ok: %.c .clang-tidy $(HEADERS) | all
	$(call announce,tidy)
	$(Q)folder=$(call game_above,$(dir $<)) && mkdir -p $@.include && \
	    { [ -z "$$folder" ] || $(BUILD)/libexec/pack-$(firstword $(FAMILIES)) header $${folder}assets \
	        $(sort $(ALL_MACHINES) $(FAMILIES)) >$@.include/assets.h; } && \
	    clang-tidy --quiet $< -- $(HOST_CPPFLAGS) -I$@.include -I$$folder. $(TIDY_FLAGS) 2>$@.log || \
	    { cat $@.log; exit 1; }
	@touch $@
