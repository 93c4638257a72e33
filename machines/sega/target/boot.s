; Start-up, the interrupts and the mapper. All of this lies in the first bank.
#include "cpus/z80/ticks.inc"
#include "machines/sega/sega.h"

	.globl	_loop_run, _z80_entry, _z80_set_up_variables, _asset_data, sega_find_time
	.globl	_sega_frame, _sega_frame_is_changing, _sega_is_gear

	.area	_DATA
_sega_is_pal::
	.ds	1
sega_next_line::			; of the next line interrupt
	.ds	1
frame:	.ds	sizeof(struct sega_frame)
next_band:
	.ds	2
pause:	.ds	1			; 1 if it has been pressed since the last tick
until_extra_sound:
	.ds	1

	.area	_HEADER (ABS)
	.org	0
	jp	_z80_entry
	.org	0x38
	jp	_bus_interrupt
	.org	0x66
	push	hl
	ld	hl, #pause
	ld	(hl), #1
	pop	hl
	retn

	.area	_CODE
; From register 0 on: no picture and no interrupts yet, the tables of bus.h, and 8x16 sprites.
registers:
	.db	0x26, 0x82, 0xFF, 0xFF, 0xFF, 0xFF, 0xFF, 0, 0, 0, 0xFF

_bus_boot::
	ld	sp, #SEGA_STACK
	im	1
	ld	hl, #0			; no cartridge RAM, and the first bank
	ld	(SEGA_MAPPER), hl
	ld	hl, #SEGA_SECOND_BANK + 256 * SEGA_THIRD_BANK
	ld	(SEGA_MAPPER + 2), hl
	call	_z80_set_up_variables
	ld	hl, #registers
	ld	b, #11
	call	vdp_start
	; In the blank the count of lines jumps back: to 0xD5 at 60 Hz, and to 0xBA at 50.
3$:	ld	b, a
	in	a, (SEGA_PORT_LINE)
	cp	b
	jr	nc, 3$
	or	a
	jr	z, 3$
	cp	#0xC8
	sbc	a, a
	ld	(_sega_is_pal), a
	jp	_loop_run

#define VDP_CONTROL SEGA_PORT_CONTROL
#include "cpus/z80/vdp_start.inc"

_bus_start_ticks::
	set_tick_rate 779, 13
	ld	a, (_sega_is_pal)
	or	a
	jr	z, _bus_wait_for_blank
	set_tick_rate 497, 10
_bus_wait_for_blank::
	di
	in	a, (SEGA_PORT_LINE)
	cp	#SEGA_LINES + 4
	jr	nz, _bus_wait_for_blank
	in	a, (SEGA_PORT_CONTROL)
_bus_show_picture::
	call	begin_frame
	ld	a, #0x36
	set_register 0
	ld	a, #0xE2
	set_register 1
	ei
	ret

; Takes the latest sega_frame, and begins its first band.
begin_frame:
	ld	a, (_sega_frame_is_changing)
	or	a
	jr	nz, 1$
	push	bc
	push	de
	ld	hl, #_sega_frame
	ld	de, #frame
	ld	bc, #sizeof(struct sega_frame)
	ldir
	pop	de
	pop	bc
1$:	ld	hl, #frame
	ld	a, (hl)
	set_register 5
	inc	hl
	ld	a, (hl)
	set_register 9
	inc	hl
begin_band:
	ld	a, (hl)
	set_register 8
	inc	hl
	ld	a, (hl)
	set_register 10
	inc	hl
	ld	a, (hl)
	ld	(sega_next_line), a
	inc	hl
	ld	(next_band), hl
	ret

_bus_interrupt::
	push	af
	push	hl
	in	a, (SEGA_PORT_CONTROL)
	rla
	jr	c, tick
	ld	hl, (next_band)
	call	begin_band
resume:	pop	hl
	pop	af
	ei
	ret

tick:	call	begin_frame
	count_tick
	ld	hl, #_keys_live
	in	a, (SEGA_PORT_PADS)
	cpl
	note_row
	in	a, (SEGA_PORT_PADS + 1)
	cpl
	and	#15
	note_row
	push	hl
	ld	hl, #pause
	srl	(hl)
	pop	hl
	ld	a, (_sega_is_gear)
	dec	a
	jr	nz, 1$
	in	a, (SEGA_PORT_START)
	cpl
	rla
1$:	ld	a, #0
	rla
	note_row
	ei				; starting a song can outlast the blank
	call_tick_hook
	; A 50 Hz machine has only 49.7 ticks in a second, so the sound gets one more in every 166.
	ld	a, (_sega_is_pal)
	ld	hl, #until_extra_sound
	and	#1
	add	a, (hl)
	ld	(hl), a
	sub	#166
	jr	nz, resume
	ld	(hl), a
	call_tick_hook
	jr	resume

_bus_sound::
	out	(SEGA_PORT_SOUND), a
	ret

; What lies from SEGA_PAGED on is copied from its own bank. That hides code and songs, so interrupts
; wait; such a copy is never of more than a pattern.
_tile_copy::
	ex	de, hl
	ld	bc, #_asset_data
	add	hl, bc
	pop	bc
	dec	sp
	pop	af
	push	bc
	ld	c, a
	ld	a, h
	cp	#>SEGA_PAGED
	jr	nc, 1$
	ld	b, #0
	ldir
	ret
1$:	sub	#>(SEGA_PAGED - 0x8000)
	ld	h, a
	call	sega_find_time
	ld	a, #SEGA_PAGED_BANK
	ld	(SEGA_MAPPER + 3), a
	ld	b, #0
	ldir
	ld	a, #SEGA_THIRD_BANK
	ld	(SEGA_MAPPER + 3), a
	ei
	ret
