$(call library,cli,$(filter-out cli/main.c cli/window_main.c,$(wildcard cli/*.c)))
CLI_LIBRARIES := $(call libraries,cli song thump-sound runtime capture base support)
$(call program,$(BUILD)/bin/thump,cli/main.c $(CLI_LIBRARIES))
all: $(BUILD)/bin/thump

$(call program,$(BUILD)/libexec/thump-window,cli/window_main.c $(CLI_LIBRARIES) $(call libraries,desktop play))
all: $(BUILD)/libexec/thump-window
