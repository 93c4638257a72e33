; Drawing on the shadow screen, at 0x6000, and showing it.

	.area	_CODE
; From the box at HL: its first attribute of the shadow in HL, its columns in C and its rows in B.
open_box:
	ld	e, (hl)
	inc	hl
	ld	a, (hl)
	inc	hl
	ld	c, (hl)
	inc	hl
	ld	b, (hl)
	rrca
	rrca
	rrca
	ld	h, a
	and	#0xE0
	or	e
	ld	l, a
	ld	a, h
	and	#3
	or	#0x78
	ld	h, a
	ret

; Runs the lines up to end_rows for each row of the box, and returns.
	.macro	each_row label
	call	open_box
label:	push	bc
	push	hl
	.endm

	.macro	end_rows label
	pop	hl
	ld	bc, #32
	add	hl, bc
	pop	bc
	djnz	label
	ret
	.endm

_bus_show_box::
	each_row show_row
	ld	b, c
	ld	e, l
	ld	a, h
	add	a, a
	add	a, a
	add	a, a
	and	#0x58
	ld	c, a
	push	hl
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
	ld	a, l
	pop	hl
	sub	l
	ld	c, a
	ld	e, l
	ld	d, h
	res	5, d
	ldir
	end_rows show_row

_bus_keep_colours::
	each_row keep_row
	ld	e, l
	ld	a, h
	add	a, #3
	ld	d, a
	ld	b, #0
	ldir
	end_rows keep_row

_bus_restore_colours::
	each_row restore_row
	ld	e, l
	ld	d, h
	inc	h
	inc	h
	inc	h
	ld	b, #0
	ldir
	end_rows restore_row

_bus_ink_box::
	ex	de, hl
	ld	d, a
	each_row ink_row
	ld	b, c
1$:	ld	a, (hl)
	and	#0xB8
	or	d
	ld	(hl), a
	inc	l
	djnz	1$
	end_rows ink_row

; Any rotation takes at most four steps one way or the other.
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

	.macro	take_operand instruction
	inc	hl
	ld	a, (hl)
	ld	(instruction + 1), a
	.endm

; The rotation, masks and sizes are written into the loops' own instructions.
_bus_xor_strips::
	ld	c, (hl)
	inc	hl
	ld	b, (hl)
	inc	hl
	ex	de, hl
	add	hl, bc
	push	hl
	ex	de, hl
	ld	e, (hl)
	inc	hl
	ld	d, (hl)
	inc	hl
	set	6, d
	push	de
	ld	a, (hl)
	add	a, a
	add	a, a
	ld	c, a
	take_operand mask
	take_operand next_mask
	take_operand strip
	take_operand gap
	inc	hl
	ld	a, (hl)
	ld	b, #0
	ld	hl, #rotations
	add	hl, bc
	ld	de, #rotate
	.rept	4
	ldi
	.endm
	pop	hl
	pop	de
strip:	ld	b, #0
	push	af
	push	hl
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
gap:	ld	hl, #0
	add	hl, de
	ex	de, hl
	pop	hl
	pop	af
	inc	l
	dec	a
	jr	nz, strip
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
	jr	gap
