# Each compiler is given a game's C as host/lower has rewritten it: $(call lowered,COMPILER,SOURCES).
# The compilers are `sdcc`, `bcc` and `host`. Machines that have the same one share its files.

LOWER := $(THUMP_HOME)/libexec/lower
RETRY_SDCC := $(THUMP_HOME)/libexec/retry-sdcc
lowered = $(addprefix $(BUILD)/lowered/$1/,$2)
lowerings = $(foreach compiler,sdcc bcc host,$(call lowered,$(compiler),$(1:.c=.stamp)))

# A warning is given once, when the file is read for the host.
host.reading = -Wall -Wextra -Wno-missing-field-initializers -Wno-sign-compare -DTHUMP_HOST \
               $(filter -Werror,$(CFLAGS)) $(filter -D% -I%,$(CPPFLAGS))
sdcc.reading := -Wno-everything
bcc.reading := -Wno-everything

# The C file is touched only when it changes, so that a new pass or header recompiles little.
define lowering_rules
$(call lowered,$1,%.c): $(call lowered,$1,%.stamp) ;
$(call lowered,$1,%.stamp): %.c $(LOWER)
	@mkdir -p $$(@D)
	$$(Q)$(LOWER) $1 $$@ $$< -I$(KIT)/kit/libc $(KIT_INCLUDES) $$(INCLUDES) $$($1.reading) \
	    -Werror=implicit-function-declaration -Werror=implicit-int -MMD -MP -MF $$(@:.stamp=.d) -MT $$@
	@cmp -s $$@ $$(@:.stamp=.c) || cp $$@ $$(@:.stamp=.c)
endef
$(foreach compiler,sdcc bcc host,$(eval $(call lowering_rules,$(compiler))))

# What gcc and clang need for the host's version. Clang has already given the warnings.
LOWERED_CFLAGS := -fwrapv -funsigned-char -fno-strict-aliasing -w -Wno-incompatible-pointer-types

-include $(shell find $(wildcard $(BUILD)/lowered) /dev/null -name '*.d')
