# What the processors that use sdcc have in common.

# For --noinvariant, see host/lower/sdcc_stores.h. Induction only makes copies of a loop's pointer.
# 4.5's propagation mistakes the ranges of shifts and remainders, and saves under 1% of the code.
SDCC_FLAGS := --std-c11 --less-pedantic --noinvariant --noinduction --nogenconstprop

# $(call sdcc.compile,OPTIONS,ASSEMBLER) is a command. Clang has given the warnings that matter. Each
# static name gets a global twin, NAME.FILE, so that it is among the program's symbols.
sdcc.compile = report=$$($(RETRY_SDCC) $(@:.rel=.asm) $< $1 $(SDCC_FLAGS) 2>&1) || { echo "$$report" | grep -vi warning >&2; exit 1; }; \
    sed -Ei '/^;(ic:|\s)/d; s/___mulsint2slong/_signed_product/; s/^(_[A-Za-z0-9_]+):$$/&\n\1.$(subst .,_,$(subst -,_,$(subst /,_,$*)))::/' $(@:.rel=.asm) && \
    $2 -g -o $@ $(@:.rel=.asm)

# From the linker's list: C names without their underscore, and the end of the program.
sdcc.symbols = sed -nE -e 's/^DEF _([A-Za-z0-9_]+)[^ ]* 0x(.*)/\2 \1/p' \
                       -e 's/^DEF s__GSFINAL 0x(.*)/\1 code_end/p' -e 's/^DEF s__END 0x(.*)/\1 program_end/p'
