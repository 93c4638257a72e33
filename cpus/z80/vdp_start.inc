; For a TMS9918 or a successor, whose control port is VDP_CONTROL and whose data port is the one
; before.

	.macro	set_register number	; to A
	out	(VDP_CONTROL), a
	ld	a, #0x80 + number
	out	(VDP_CONTROL), a
	.endm

; Sets its first B registers from HL, and clears its memory. They must turn the picture off.
vdp_start:
	ld	c, #VDP_CONTROL
	in	a, (c)			; ends any command that was half sent
	ld	a, #0x80
1$:	outi
	out	(c), a
	inc	a
	inc	b
	djnz	1$
	ld	hl, #0x4000		; an address to write to, and also how many bytes there are
	out	(c), l
	out	(c), h
	xor	a
2$:	out	(VDP_CONTROL - 1), a
	djnz	2$
	dec	h
	jr	nz, 2$
	ret
