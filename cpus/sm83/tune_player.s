; stage/parts/tune_player.h, in place of tune_player.c. It reads through the machine's asset_byte,
; which must leave BC and HL alone.
#include "stage/parts/tune_player.h"

	.globl	_asset_byte, _asset_word, _backend_put

; A stream is these bytes, and then a stack with three for each call.
; wait, left, next (two), register with WORDS, number, bytes on the stack
WORDS	= 0x80
SIZE	= 7 + 3 * TUNE_DEEPEST

	.area	_DATA
_tune::	.ds	sizeof(struct tune)
song_streams:
	.ds	SIZE * TUNE_CHANNELS_STREAMS
effect_streams:
	.ds	SIZE * TUNE_EFFECT_STREAMS

	.area	_CODE
registers:
	.db	WORDS + 4, 10, WORDS + 6, WORDS + 0, 8, WORDS + 2, 9

_tune_start_song::
	ld	hl, #song_streams
	ld	bc, #TUNE_CHANNELS_STREAMS * 256 + TUNE_AT_SONG
	jr	start_streams

_tune_start_effect::
	ld	hl, #effect_streams
	ld	bc, #TUNE_EFFECT_STREAMS * 256 + TUNE_AT_EFFECT

; Starts B streams from HL on. DE is the tune, and C where its offsets are.
start_streams:
	xor	a
1$:	push	bc
	push	af
	push	de
	push	hl
	ld	l, c
	ld	h, #0
	add	hl, de
	ld	e, l
	ld	d, h
	call	_asset_word
	pop	hl
	pop	de
	ld	a, #1
	ld	(hl+), a
	xor	a
	ld	(hl+), a
	ld	a, c
	add	a, e
	ld	(hl+), a
	ld	a, b
	adc	a, d
	ld	(hl+), a
	pop	af
	push	hl
	ld	c, a
	ld	b, #0
	ld	hl, #registers
	add	hl, bc
	ld	a, (hl)
	pop	hl
	ld	(hl+), a
	ld	a, c
	ld	(hl+), a
	ld	(hl), b
	ld	c, #SIZE - 6
	add	hl, bc
	pop	bc
	inc	a
	inc	c
	inc	c
	dec	b
	jr	nz, 1$
	ret

_tune_song_frame::
	ld	hl, #song_streams
	ld	de, #SIZE
	.rept	TUNE_CHANNELS_STREAMS - 1
	dec	(hl)
	call	z, play_value
	add	hl, de
	.endm
	dec	(hl)
	ret	nz
_tune_play_value::
play_value:
	push	hl
	call	read_value
	ld	a, (hl+)
	and	#WORDS - 1
	ld	c, a
	ld	a, (hl)
	cp	#TUNE_EFFECT_STREAMS
	jr	nc, 1$
	ld	hl, #_tune + offsetof(struct tune, song)
	call	keep_value
	ld	a, (_tune + offsetof(struct tune, is_borrowed))
	or	a
	jr	nz, played
1$:	ld	a, c
	call	_backend_put
played:	pop	hl
	ld	de, #SIZE
	ret

_tune_effect_frame::
	ld	hl, #effect_streams
	ld	de, #SIZE
	.rept	TUNE_EFFECT_STREAMS - 1
	dec	(hl)
	call	z, effect_value
	add	hl, de
	.endm
	dec	(hl)
	ret	nz
effect_value:
	push	hl
	call	read_value
	inc	hl
	ld	a, (hl)
	ld	hl, #_tune + offsetof(struct tune, effect)
	call	keep_value
	jr	played

; Stores DE as word A of the array at HL.
keep_value:
	add	a, a
	add	a, l
	ld	l, a
	adc	a, h
	sub	l
	ld	h, a
	ld	(hl), e
	inc	hl
	ld	(hl), d
	ret

	; Reads the byte at BC in the asset block, and passes it.
	.macro	fetch
	ld	d, b
	ld	e, c
	inc	bc
	call	_asset_byte
	.endm

; Returns the next value of the stream at HL in DE, with HL at the stream's register.
_tune_read_value::
read_value:
	inc	hl
	dec	(hl)
	jr	z, leave_call
	inc	hl
	ld	a, (hl+)
	ld	c, a
	ld	a, (hl-)
	ld	b, a
	dec	hl
token:	dec	hl
	fetch
	inc	(hl)
	cp	#TUNE_HOLD
	jr	c, value
	cp	#TUNE_CALL
	jr	nc, enter_call
	and	#TUNE_COUNT_MASK
	ld	(hl), a
	fetch
value:	ld	de, #4
	add	hl, de
	bit	7, (hl)
	jr	z, 1$
	push	af
	fetch
	pop	de
1$:	ld	e, a
	dec	hl
	ld	(hl), b
	dec	hl
	ld	a, c
	ld	(hl+), a
	inc	hl
	ret

leave_call:
	push	hl
	ld	de, #5
	add	hl, de
	ld	a, (hl)
	ld	e, a
	sub	#3
	ld	(hl), a
	add	hl, de
	ld	a, (hl-)
	ld	b, (hl)
	dec	hl
	ld	c, (hl)
	pop	hl
	ld	(hl), a
	jr	token

enter_call:
	dec	(hl)
	inc	hl
	and	#TUNE_COUNT_MASK
	push	af
	fetch
	push	af
	fetch
	pop	de
	ld	e, d
	ld	d, a
	pop	af
	jr	z, 2$
	dec	(hl)
	jr	z, 2$			; it ends its own caller, so there is nothing to come back to
	push	af
	push	de
	push	hl
	ld	a, (hl)
	ld	de, #5
	add	hl, de
	inc	(hl)
	inc	(hl)
	inc	(hl)
	ld	e, (hl)
	add	hl, de
	ld	(hl-), a
	ld	(hl), b
	dec	hl
	ld	(hl), c
	pop	hl
	pop	de
	pop	af
2$:	ld	(hl), a
	ld	a, c
	add	a, e
	ld	c, a
	ld	a, b
	adc	a, d
	ld	b, a
	jr	token
