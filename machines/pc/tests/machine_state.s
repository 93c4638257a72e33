; Prints, in binary, what a game must leave as it found it: three vectors, the video mode, the
; speaker's gate, the shift keys, and whether the timer counts through all 16 bits. Then the BIOS's
; count of ticks. It leaves Shift down, as if that were released only once the game had started.

	.text
	entry	start
start:	mov	di, #report
	xor	ax, ax
	mov	ds, ax
	cld
	xor	si, si
	movsw
	movsw
	mov	si, #8*4
	mov	cx, #4
	rep
	movsw
	mov	si, #0x449
	movsb
	in	al, 0x61
	and	al, #3
	stosb
	mov	al, [0x417]
	and	al, #0x0F
	stosb
	or	byte [0x417], #2
	mov	dx, [0x46C]
	xor	bl, bl
sample:	cli
	xor	al, al
	out	0x43, al
	in	al, 0x40
	in	al, 0x40
	sti
	or	bl, al
	mov	ax, [0x46C]
	sub	ax, dx
	cmp	ax, #2
	jb	sample
	mov	al, bl
	and	al, #0x80
	stosb
	mov	si, #0x46C
	movsw
	movsw
	push	cs
	pop	ds
	mov	dx, #report
	mov	cx, di
	sub	cx, dx
	mov	bx, #1
	mov	ah, #0x40
	int	0x21
	int	0x20
report:
