; The background and the sprites. A row never crosses a page, so it is walked by the low byte alone.

	.include "machines/trs80/target/memory.inc"
	.globl	_asset_data

TO_SCREEN	= >(MIXED - SCREEN)
BACKGROUND_BIT	= 2		; of an address's high byte: set in BACKGROUND and clear in MIXED
PATCH_SIZE	= 7

	.area	_DATA
_trs80_patch::
height:	.ds	1
width:	.ds	1
at:	.ds	2
art:	.ds	2
skip:	.ds	1
_trs80_old_patch::
old:	.ds	PATCH_SIZE

	.area	_CODE
; What the screen shows over the text at HL, when A has the blocks there and Z says that there are
; none.
over_text:
	jr	nz, 1$
	set	BACKGROUND_BIT, h
	ld	a, (hl)
	res	BACKGROUND_BIT, h
1$:	xor	#0x80
	ret

_bus_put_background::
	ex	de, hl
	ld	hl, (at)
	ld	bc, #BACKGROUND
	add	hl, bc
	ld	a, (height)
1$:	push	af
	push	hl
	ld	a, (width)
	ld	b, a
2$:	ld	a, (de)
	cp	(hl)
	call	nz, change_background
	inc	de
	inc	l
	djnz	2$
	ld	hl, (skip)
	ld	h, b
	add	hl, de
	ex	de, hl
	pop	hl
	ld	c, #64
	add	hl, bc
	pop	af
	dec	a
	jr	nz, 1$
	ret

; Puts A in the background at HL. Text adds only its bit 7 to the mixture.
change_background:
	push	hl
	ld	c, (hl)
	ld	(hl), a
	bit	7, c
	jr	z, 1$
	ld	c, #0x80
1$:	or	a
	jp	p, 2$
	ld	a, #0x80
2$:	xor	c
	res	BACKGROUND_BIT, h
	xor	(hl)
	ld	(hl), a
	xor	#0x80
	call	p, over_text
	ld	c, a
	ld	a, h
	sub	#TO_SCREEN
	ld	h, a
	ld	(hl), c
	pop	hl
	ret

; Where each eighth of a cell's height finds its copy, within the picture.
copies:	.db	2, 2, 10, 10, 10, 18, 18, 18

; HL points at the left, the top and the picture.
_bus_place_sprite::
	ld	a, (hl)
	inc	hl
	ld	b, (hl)
	inc	hl
	sra	b
	rra
	sra	b
	rra
	ld	c, a			; the column, from -64
	sbc	a
	and	#4
	ld	b, a			; an odd block takes the next copy
	ld	a, (hl)
	and	#7
	add	#<copies
	ld	e, a
	adc	#>copies
	sub	e
	ld	d, a
	ld	a, (de)
	add	b
	ld	e, a
	ld	a, (hl)
	inc	hl
	ld	b, (hl)
	inc	hl
	sra	b
	rra
	sra	a
	sra	a
	ld	b, a			; the row, from -32
	ld	a, (hl)
	inc	hl
	ld	h, (hl)
	ld	l, a
	ld	d, #0
	add	hl, de
	ld	de, #_asset_data
	add	hl, de
	ld	e, (hl)			; rows
	inc	hl
	ld	d, (hl)			; columns
	inc	hl
	ld	a, (hl)
	inc	hl
	ld	h, (hl)
	ld	l, a			; the art

	bit	7, b
	jr	nz, above
below:	ld	a, #16
	sub	b
	cp	e
	jr	nc, 1$
	ld	e, a
1$:	ld	a, d
	ex	af, af'			; the whole width
	bit	7, c
	jr	nz, beside
right:	ld	a, #64
	sub	c
	cp	d
	jr	nc, 1$
	ld	d, a
1$:	ex	af, af'
	sub	d
	ld	(skip), a
	ld	(art), hl
	ld	(height), de
	ld	a, b
	rrca
	rrca
	ld	b, a
	and	#0xC0
	or	c
	ld	l, a
	ld	a, b
	and	#3
	ld	h, a
	ld	(at), hl
	ret

above:	dec	e
	jr	z, nothing
	ld	a, l
	add	d
	ld	l, a
	adc	h
	sub	l
	ld	h, a
	inc	b
	jr	nz, above
	jr	below

beside:	inc	hl
	dec	d
	jr	z, nothing
	inc	c
	jr	nz, beside
	jr	right

nothing:
	xor	a
	ld	(height), a
	ret

; The old sprite leaves the mixture unseen. Then the new one is mixed in and shown, and last the
; old one's characters are shown again.
_bus_move_sprite::
	ld	de, #_trs80_patch
	push	hl
	.rept	6
	ld	a, (de)
	cp	(hl)
	jr	nz, 1$
	inc	hl
	inc	de
	.endm
	pop	hl
	ret
1$:	pop	hl
	push	hl
	ld	de, #old
	.rept	PATCH_SIZE
	ldi
	.endm
	pop	de
	ld	hl, #_trs80_patch
	.rept	PATCH_SIZE
	ldi
	.endm
	ld	a, (old)
	or	a
	jr	z, mix_in
	call	take_out
	call	mix_in

show_old:
	ld	hl, (old + 2)
	ld	a, h
	or	#>MIXED
	ld	h, a
	ld	bc, (old)
1$:	push	bc
	push	hl
	sub	#TO_SCREEN
	ld	d, a
	ld	e, l
2$:	ld	a, (hl)
	xor	#0x80
	call	p, over_text
	ld	(de), a
	inc	l
	inc	e
	djnz	2$
	pop	hl
	ld	c, #64
	add	hl, bc
	ld	a, h
	pop	bc
	dec	c
	jr	nz, 1$
	ret

	; For a patch: DE is its art, HL its place in the mixture, B its width and C its height.
	.macro	open_patch patch
	ld	hl, (patch + 4)
	ld	de, #_asset_data
	add	hl, de
	ex	de, hl
	ld	hl, (patch + 2)
	set	6, h
	ld	bc, (patch)
	.endm

	; Goes on to `row`, which pushed BC and HL, with the next row if there is one.
	.macro	repeat_rows patch, row
	ld	hl, (patch + 6)
	ld	h, b
	add	hl, de
	ex	de, hl
	pop	hl
	ld	c, #64
	add	hl, bc
	pop	bc
	dec	c
	jr	nz, row
	.endm

take_out:
	open_patch old
1$:	push	bc
	push	hl
2$:	ld	a, (de)
	xor	(hl)
	ld	(hl), a
	inc	de
	inc	l
	djnz	2$
	repeat_rows old, 1$
	ret

mix_in:	ld	a, (height)
	or	a
	ret	z
	open_patch _trs80_patch
1$:	push	bc
	push	hl
	ld	a, h
	sub	#TO_SCREEN
	ld	c, a
2$:	ld	a, (de)
	xor	(hl)
	ld	(hl), a
	xor	#0x80
	call	p, over_text
	push	hl
	ld	h, c
	ld	(hl), a
	pop	hl
	inc	de
	inc	l
	djnz	2$
	repeat_rows _trs80_patch, 1$
	ret
