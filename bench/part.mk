# `make bench` runs every bench/*.sh, one at a time; `ONLY=chips` picks those whose path has that.
# A part may add the programs that its benchmark needs as prerequisites of `bench-programs`.
.PHONY: bench bench-programs
BENCHMARKS = $(call chosen,$(filter-out bench/lib.sh,$(wildcard bench/*.sh)))

bench: all bench-programs
	@status=0; for benchmark in $(BENCHMARKS); do \
	    THUMP_BUILD=$(abspath $(BUILD)) $$benchmark || status=1; \
	done; exit $$status
