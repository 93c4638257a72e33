; Ports and memory. Arguments are words, from 2[bx] on.
#include "machines/swan/map.h"

	.text
	export	_bus_out, _bus_out_word, _bus_fill, _bus_copy, _bus_put_text, _bus_put_sprites

_bus_out:
	mov	bx, sp
	mov	dl, 2[bx]
	xor	dh, dh
	mov	al, 4[bx]
	out	dx, al
	ret

_bus_out_word:
	mov	bx, sp
	mov	dl, 2[bx]
	xor	dh, dh
	mov	ax, 4[bx]
	out	dx, ax
	ret

_bus_fill:
	mov	bx, sp
	push	di
	mov	di, 2[bx]
	mov	ax, 4[bx]
	mov	cx, 6[bx]
	rep
	stosw
	pop	di
	ret

_bus_copy:
	mov	bx, sp
	push	si
	push	di
	mov	di, 2[bx]
	mov	si, 4[bx]
	add	si, #_asset_data
	mov	cx, 6[bx]
copy:	seg	cs			; not repeated, since an interrupt could lose the prefix
	lodsw
	stosw
	loop	copy
	pop	di
	pop	si
	ret

_bus_put_text:
	mov	bx, sp
	push	si
	push	di
	mov	di, 2[bx]
	mov	si, 6[bx]
	mov	cl, 8[bx]
	xor	ch, ch
letter:	lodsb
	xor	ah, ah
	add	ax, 4[bx]
	stosw
	loop	letter
	pop	di
	pop	si
	ret

; DX and BP are the cell's left and top. The arguments' places then hold the picture's far edges.
#define RIGHT 2[bx]
#define BOTTOM 4[bx]
#define LEFT 6[bx]
_bus_put_sprites:
	mov	bx, sp
	push	si
	push	di
	push	bp
	mov	di, 2[bx]
	mov	si, 4[bx]
	add	si, #_asset_data
	mov	bp, 8[bx]
	seg	cs
	lodsw
	mov	cl, ah
	xor	ah, ah
	xor	ch, ch
	add	ax, LEFT
	mov	RIGHT, ax
	add	cx, bp
	mov	BOTTOM, cx
row:	mov	dx, LEFT
cell:	seg	cs
	lodsw
	cmp	ax, #SWAN_BLANK
	je	next
	lea	cx, 7[bp]
	cmp	cx, #SWAN_HEIGHT + 7
	jae	next
	mov	cx, dx
	add	cx, #7
	cmp	cx, #SWAN_WIDTH + 7
	jae	next
	stosw
	mov	ax, bp
	mov	ah, dl
	stosw
	test	di, #SWAN_SPRITES_SIZE - 1
	jz	full
next:	add	dx, #8
	cmp	dx, RIGHT
	jl	cell
	add	bp, #8
	cmp	bp, BOTTOM
	jl	row
full:	mov	ax, di
	pop	bp
	pop	di
	pop	si
	ret
