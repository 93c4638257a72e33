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

_zx_restore_colours::
	each_row restore_row
	ld	e, l
	ld	d, h
	inc	h
	inc	h
	inc	h
	ld	b, #0
	ldir
	end_rows restore_row

; The ink is in D.
_zx_ink_box::
	each_row ink_row
	ld	b, c
1$:	ld	a, (hl)
	and	#0xB8
	or	d
	ld	(hl), a
	inc	l
	djnz	1$
	end_rows ink_row
