; Start-up, the tick and the keys. Nothing here or elsewhere calls the ROM or DOS.

	.include "machines/trs80/target/memory.inc"
	.globl	_loop_run, _loop_rate, _z80_set_up_variables

_trs80_screen	== SCREEN

VIDEO_WAITS	= 0x20		; of MODE_PORT; only a Model III shows it again at CASSETTE_PORT
USUAL_MODE	= 0x28
TICK_MASK	= 0x04

; With no tick, 9/10 of one is counted out in turns of 26 T-states, and the rest left for the game.
COUNTED_TICK	= 1535

	.area	_DATA
_trs80_is_model_3::
	.ds	1
_trs80_clock::
credit:	.ds	1		; of the ticks taken, in steps times the tick rate
tick_rate:
	.ds	1
newest:	.ds	2
taken:	.ds	1
idle:	.ds	2		; the routine that waits for a tick

	.area	_CODE
_bus_boot::
	ld	sp, #STACK
	call	_z80_set_up_variables
	ld	hl, #RECORD
	ld	(newest), hl
	ld	hl, #_bus_wait_first
	ld	(idle), hl

	; Mode 2 reads its vector from an address whose low byte is whatever the bus holds.
	ld	hl, #VECTORS
	ld	a, h
	ld	i, a
	im	2
1$:	ld	(hl), #<HANDLER
	inc	l
	jr	nz, 1$
	inc	h
	ld	(hl), #<HANDLER

	xor	a
	out	(CASSETTE_PORT), a
	out	(MODE_PORT), a
	in	a, (CASSETTE_PORT)
	ld	b, a
	ld	a, #USUAL_MODE
	out	(MODE_PORT), a
	in	a, (CASSETTE_PORT)
	xor	b
	and	#VIDEO_WAITS
	ld	(_trs80_is_model_3), a
	ld	hl, #_bus_interrupt_1
	ld	b, #40
	jr	z, 2$
	xor	a
	out	(NMI_PORT), a
	ld	a, #TICK_MASK
	out	(MASK_PORT), a
	ld	hl, #_bus_interrupt_3
	ld	b, #30
2$:	ld	a, #0xC3
	ld	(HANDLER), a
	ld	(HANDLER + 1), hl
	ld	a, b
	ld	(tick_rate), a
	jp	_loop_run

	; Into A: the row of digits, over a bit for either Shift.
	.macro	read_other_keys
	ld	a, (SHIFT_KEYS)
	add	#0xFF
	ld	a, (DIGIT_KEYS)
	rla
	.endm

; These lengthen any tone that they interrupt, so they only store the keys: 210 T-states in all.
_bus_interrupt_3::
	push	af
	in	a, (MODE_PORT)
	jr	record_keys
not_a_tick:
	ld	a, (DISK_STATUS)
	jr	resume
_bus_interrupt_1::
	push	af
	ld	a, (INTERRUPTS)
	rla
	jr	nc, not_a_tick
record_keys:
	push	hl
	ld	hl, (newest)
	read_other_keys
	ld	(hl), a
	inc	l
	ld	a, (ARROW_KEYS)
	ld	(hl), a
	inc	l
	ld	(newest), hl
	pop	hl
resume:	pop	af
	ei
	ret

; C is the credit, B the tick rate, DE the keys and HL the oldest tick that has not been taken.
_bus_next_keys::
	ld	bc, (credit)
	ld	a, c
	sub	b
	jr	nc, without_a_tick
	ld	de, #0
	ld	hl, (taken)
	ld	h, #>RECORD
1$:	call	_bus_wait_tick
	ld	a, (hl)
	or	d
	ld	d, a
	inc	l
	ld	a, (hl)
	or	e
	ld	e, a
	inc	l
	ld	a, (_loop_rate)
	add	c
	ld	c, a
	sub	b
	jr	c, 1$
	ld	(credit), a
	ld	a, l
	ld	(taken), a
	ret

; A game faster than the tick has such steps.
without_a_tick:
	ld	(credit), a
	read_other_keys
	ld	d, a
	ld	a, (ARROW_KEYS)
	ld	e, a
	ret

_bus_wait_tick::
	ld	a, (newest)
	cp	l
	ret	nz
	ld	iy, (idle)
	jp	(iy)

; EI takes effect one instruction late, so no tick can slip in between the test and the HALT.
_bus_wait_halted::
	di
	ld	a, (newest)
	cp	l
	jr	nz, 1$
	ei
	halt
1$:	ei
	jr	_bus_wait_tick

; A Model I has its tick only with the Expansion Interface: allow it the time of three.
_bus_wait_first::
	push	bc
	ld	bc, #_bus_wait_halted
	ld	(idle), bc
	ld	bc, #2 * COUNTED_TICK
	ei
1$:	ld	a, (newest)
	cp	l
	jr	nz, 2$
	dec	bc
	ld	a, b
	or	c
	jr	nz, 1$
	ld	bc, #_bus_wait_counting
	ld	(idle), bc
2$:	pop	bc
	jr	_bus_wait_tick

_bus_wait_counting::
	push	bc
	ld	bc, #COUNTED_TICK
1$:	dec	bc
	ld	a, b
	or	c
	jr	nz, 1$
	pop	bc
	push	af
	jp	record_keys
