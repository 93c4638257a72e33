# A game in a folder of its own takes the kit's objects for the old machines ready-made, so that it
# compiles only its own files. It makes them itself if the kit's sources have changed since they
# were built, or its sdcc is another.

PREBUILT := $(THUMP_HOME)/target
sdcc_version = sdcc --version 2>/dev/null | cksum

ifneq ($(THUMP_HOME),$(BUILD))
has_prebuilt := $(shell [ -e $(PREBUILT)/ready ] && $(sdcc_version) | cmp -s - $(PREBUILT)/ready && \
    [ -z "$$(find $(addprefix $(KIT)/,kit cpus machines mk) $(LOWER) $(RETRY_SDCC) -type f -newer $(PREBUILT)/ready -print -quit)" ] && \
    echo yes)
endif

# $(call target_objects,PROCESSOR,EXTENSION,SOURCES)
target_objects = $(foreach stem,$(basename $3), \
    $(or $(if $(has_prebuilt),$(wildcard $(patsubst $(KIT)/%,$(PREBUILT)/$1/%$2,$(filter $(KIT)/%,$(stem))))), \
         $(BUILD)/target/$1/$(stem)$2))
