; Start-up and the 50 Hz interrupt. Nothing here or elsewhere calls the ROM.

	.globl	_loop_run, _bus_tone, _z80_set_up_variables

; Interrupt mode 2 reads its vector from an address whose low byte is whatever the bus holds, so a
; table of 257 equal bytes sends every case to the same place.
VECTORS	= 0xFE00
HANDLER	= 0xFDFD

; The ports at each of the last 128 ticks. Five pages hold two ports each, so that the handler steps
; from one to the next with a single instruction.
RECORD	= 0x5B00

	.area	_DATA
_zx_ports::
	.ds	9
_zx_tick_newest::
	.ds	2
_zx_tick_taken::
	.ds	2

	.area	_CODE
_bus_boot::
	ld	sp, #HANDLER
	call	_z80_set_up_variables
	ld	hl, #RECORD
	ld	(_zx_tick_newest), hl
	ld	(_zx_tick_taken), hl
	ld	hl, #VECTORS
	ld	de, #VECTORS + 1
	ld	bc, #256
	ld	(hl), #<HANDLER
	ldir
	ld	a, #0xC3
	ld	(HANDLER), a
	ld	hl, #_bus_interrupt
	ld	(HANDLER + 1), hl
	ld	a, #>VECTORS
	ld	i, a
	im	2
	jp	_loop_run

	.macro	record_row select
	ld	a, #select
	in	a, (0xFE)
	ld	(hl), a
	.endm

; It lengthens any tone that it interrupts, so it only stores the ports: 400 T-states in all.
_bus_interrupt::
	push	af
	push	hl
	ld	hl, (_zx_tick_newest)
	inc	l
	res	7, l
	ld	(_zx_tick_newest), hl
	record_row 0xFE
	inc	h
	record_row 0xFD
	inc	h
	record_row 0xFB
	inc	h
	record_row 0xF7
	inc	h
	record_row 0xEF
	set	7, l
	record_row 0xDF
	dec	h
	record_row 0xBF
	dec	h
	record_row 0x7F
	dec	h
	; In the top border an absent joystick reads 255, and not stray bytes of the picture.
	xor	a
	in	a, (0x1F)
	ld	(hl), a
	pop	hl
	pop	af
	ei
	ret

; For as long as the tone lasts, the interrupt only counts: 100 T-states.
_bus_pure_tone::
	ld	bc, #count_tick
	ld	(HANDLER + 1), bc
	call	_bus_tone
	ld	hl, #_bus_interrupt
	ld	(HANDLER + 1), hl
	ret

count_tick:
	push	af
	ld	a, (_zx_tick_newest)
	inc	a
	and	#0x7F
	ld	(_zx_tick_newest), a
	pop	af
	ei
	ret

	.macro	take_port number
	ld	a, (hl)
	ld	(_zx_ports + number), a
	.endm

_bus_wait_halted::
	halt
_bus_wait_tick::
	ei
	ld	hl, (_zx_tick_taken)
	ld	a, (_zx_tick_newest)
	cp	l
	jr	z, _bus_wait_halted
_bus_take_tick::
	inc	l
	res	7, l
	ld	(_zx_tick_taken), hl
	take_port 0
	inc	h
	take_port 1
	inc	h
	take_port 2
	inc	h
	take_port 3
	inc	h
	take_port 4
	set	7, l
	take_port 5
	dec	h
	take_port 6
	dec	h
	take_port 7
	dec	h
	take_port 8
	ret
