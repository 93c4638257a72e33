; Drawing. sdcc passes a first argument in A or HL, and a second in L or DE. Offsets into zx_memory
; become addresses by setting bit 6 of their high byte.

	.area	_DATA
_zx_pen::
	.ds	1
_zx_strip::
	.ds	3

	.area	_CODE
_bus_stamp_cell::
	ld	a, h
	or	#0x58
	ld	b, a
	ld	c, l
	ld	a, (_zx_pen)
	ld	(bc), a
	ld	a, h
	add	a, a
	add	a, a
	add	a, a
	ld	h, a
_bus_put_cell::
	set	6, h
	.rept	7
	ld	a, (de)
	ld	(hl), a
	inc	de
	inc	h
	.endm
	ld	a, (de)
	ld	(hl), a
	ret

_bus_blank_cell::
	set	6, h
	xor	a
	.rept	7
	ld	(hl), a
	inc	h
	.endm
	ld	(hl), a
	ret

_bus_fill_page::
	or	#0x40
	ld	h, a
	ld	a, l
	ld	l, #0
1$:	.rept	16
	ld	(hl), a
	inc	l
	.endm
	jp	nz, 1$
	ret

_bus_slide_page::
	or	#0x40
	ld	h, a
	ld	l, #0
1$:	.rept	4
	srl	(hl)
	inc	l
	sla	(hl)
	inc	l
	.endm
	jp	nz, 1$
	ret

_bus_show_cells::
	ld	b, a
	ld	a, d
	add	a, a
	add	a, a
	add	a, a
	or	#0x40
	ld	c, a
	push	bc
	push	de
	ld	l, e
1$:	ld	d, c
	ld	h, c
	set	5, h
	.rept	7
	ld	a, (hl)
	ld	(de), a
	inc	h
	inc	d
	.endm
	ld	a, (hl)
	ld	(de), a
	inc	l
	inc	e
	djnz	1$
	pop	de
	pop	bc
	ld	c, b
	ld	b, #0
	ld	a, d
	or	#0x58
	ld	d, a
	ld	h, a
	set	5, h
	ld	l, e
	ldir
	ret

; Any rotation takes at most four steps one way or the other; they are written into the loop below.
_bus_set_rotation::
	add	a, a
	add	a, a
	ld	c, a
	ld	b, #0
	ld	hl, #rotations
	add	hl, bc
	ld	de, #rotate
	.rept	4
	ldi
	.endm
	ret

RIGHT	= 0x0F
LEFT	= 0x07
rotations:
	.db	0, 0, 0, 0
	.db	RIGHT, 0, 0, 0
	.db	RIGHT, RIGHT, 0, 0
	.db	RIGHT, RIGHT, RIGHT, 0
	.db	RIGHT, RIGHT, RIGHT, RIGHT
	.db	LEFT, LEFT, LEFT, 0
	.db	LEFT, LEFT, 0, 0
	.db	LEFT, 0, 0, 0

_bus_xor_strip::
	set	6, h
	ld	a, (_zx_strip + 1)
	ld	(mask + 1), a
	ld	a, (_zx_strip + 2)
	ld	(next_mask + 1), a
	ld	a, (_zx_strip)
	ld	b, a
line:	ld	a, (de)
	inc	de
rotate:	.db	0, 0, 0, 0
	ld	c, a
mask:	and	#0
	xor	(hl)
	ld	(hl), a
	inc	l
	ld	a, c
next_mask:
	and	#0
	xor	(hl)
	ld	(hl), a
	dec	l
	inc	h
	ld	a, h
	and	#7
	jr	z, next_row
	djnz	line
	ret
; Down a row of cells, which stays in this third of the screen unless the low byte carries.
next_row:
	ld	a, l
	add	a, #32
	ld	l, a
	jr	c, 1$
	ld	a, h
	sub	#8
	ld	h, a
1$:	djnz	line
	ret
