; Start-up, the tick and the keys. The cartridge takes the BIOS's place, and never calls it.
#include "cpus/z80/ticks.inc"
#include "machines/msx/bus.h"

	.globl	_loop_run, _z80_entry, _z80_set_up_variables, _msx_tables, _msx_ring

BIOS_REGION	= 0x002B	; bit 7 is set for 50 Hz
EXPANDED_SLOTS	= 0xFCC1	; a byte for each slot, with bit 7 set if it has four of its own
INNER_SLOTS	= 0xFFFF	; reads back inverted

	; A has two bits for each 16 KB. The second pair is copied over the first and the third.
	.macro	spread_slot
	ld	b, a
	and	#0x0C
	ld	c, a
	rrca
	rrca
	or	c
	rlca
	rlca
	rlca
	rlca
	or	c
	rrca
	rrca
	xor	b
	and	#0x3F
	xor	b
	.endm

	.area	_DATA
region:	.ds	1

	.area	_HEADER (ABS)
	.org	0
	jp	_z80_entry
	.org	0x38
	jp	_bus_interrupt

	.area	_CODE
; The packer copies this to MSX_HEADER, where the BIOS finds it and runs it. Only those 16 KB of the
; cartridge are in place, so it brings in the rest. It leaves the BIOS's region in E.
_msx_header::
	.ascii	"AB"
	.dw	MSX_HEADER + 16
	.dw	0, 0, 0, 0, 0, 0
	di
	ld	a, (BIOS_REGION)
	ld	e, a
	in	a, (MSX_PORT_SLOTS)
	spread_slot
	ld	d, a
	and	#3
	add	a, #<EXPANDED_SLOTS
	ld	l, a
	ld	h, #>EXPANDED_SLOTS
	bit	7, (hl)
	jr	z, 1$
	ld	a, d			; the cartridge's slot in the last 16 KB too, to reach its register
	rlca
	rlca
	out	(MSX_PORT_SLOTS), a
	ld	a, (INNER_SLOTS)
	cpl
	spread_slot
	ld	(INNER_SLOTS), a
1$:	ld	a, d
	out	(MSX_PORT_SLOTS), a
	jp	_z80_entry

	.ifgt	. - _msx_header - (MSX_SPLIT + MSX_GAP - MSX_HEADER)
	.error	1		; the header has outgrown its gap
	.endif

_bus_boot::
	ld	sp, #MSX_STACK
	im	1
	push	de
	call	_z80_set_up_variables
	pop	de
	ld	a, e
	ld	(region), a
	ld	hl, #registers
	ld	b, #8
	call	vdp_start
	jp	_loop_run

; From register 0 on: no picture and no interrupts yet, Graphics 2 as bus.h has it, 16x16 sprites.
registers:
	.db	0x02, 0x82, 0x06, 0xFF, 0x03, 0x36, 0x07, MSX_BLACK

#define VDP_CONTROL MSX_PORT_CONTROL
#include "cpus/z80/vdp_start.inc"

_bus_start_ticks::
	set_tick_rate 779, 13
	ld	a, (region)
	rla
	jr	nc, 1$
	set_tick_rate 2207, 44
1$:	di
	call	choose_tables
	in	a, (MSX_PORT_CONTROL)
	ld	a, #0xE2
	set_register 1
	ei
	ret

choose_tables:
	ld	a, (_msx_tables + offsetof(struct msx_tables, cells))
	set_register 2
	ld	a, (_msx_tables + offsetof(struct msx_tables, sprites))
	set_register 5
	ret

	; The other bits keep the tape's motor and the Caps light off.
	.macro	note_keys row
	ld	a, #0x50 + row
	out	(MSX_PORT_KEY_ROW), a
	in	a, (MSX_PORT_KEYS)
	cpl
	note_row
	.endm

	; The other bits leave the triggers' pins free to be read, and the Kana light off.
	.macro	note_joystick number
	ld	a, #MSX_JOYSTICK_CHOICE
	out	(MSX_PORT_AY_REGISTER), a
	ld	a, #0x8F + 0x40 * number
	out	(MSX_PORT_AY_WRITE), a
	ld	a, #MSX_JOYSTICK
	out	(MSX_PORT_AY_REGISTER), a
	in	a, (MSX_PORT_AY_READ)
	cpl
	and	#0x3F
	note_row
	.endm

_bus_interrupt::
	push	af
	push	hl
	in	a, (MSX_PORT_CONTROL)
	rla
	jr	nc, 1$
	call	choose_tables
	count_tick
	ld	hl, #_keys_live
	note_keys 0
	note_keys 6
	note_keys 7
	note_keys 8
	note_joystick 0
	note_joystick 1
	call_tick_hook
1$:	pop	hl
	pop	af
	ei
	ret

_bus_ay::
	out	(MSX_PORT_AY_REGISTER), a
	cp	#MSX_MIXER
	ld	a, l
	jr	nz, 1$
	or	#MSX_SAFE_PORTS
1$:	out	(MSX_PORT_AY_WRITE), a
	ret
