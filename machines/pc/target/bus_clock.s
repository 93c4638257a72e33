; The timer and the keyboard. The timer's interrupt queues each step's keys as it falls due, makes
; the noise, and passes every 32nd tick to the BIOS, which keeps the time of day.
#include "machines/pc/layout.h"

END_OF_INTERRUPT = 0x20
ESC = 0x01
LEFT_SHIFT = 0x2A
RIGHT_SHIFT = 0x36
QUEUE_MASK = 2*PC_MOST_STEPS_DUE-1

	.text
	export	_bus_wait_keys, _bus_timer_interrupt, _bus_keyboard_interrupt, restore_timer

_bus_wait_keys:
	cmp	word [pace], #0
	je	start_timer
look:	cli
	cmp	byte [wants_dos], #0
	bne	return_to_dos
	mov	bx, [taken]
	cmp	bx, [queued]
	jne	take
	sti
	hlt
	jmp	look
take:	add	word [taken], #2
	and	bx, #QUEUE_MASK
	mov	ax, queue[bx]
	sti
	ret

start_timer:
	mov	al, #100
	mul	byte [_loop_rate]
	cli
	mov	[pace], ax
	mov	byte [bios_share], #PC_TICK_DIVISOR/256
	mov	al, #0x34		; channel 0, low byte and then high, a pulse at each end
	mov	bl, #PC_TICK_DIVISOR/256
	call	set_timer
	jmp	look

restore_timer:
	mov	al, #0x36
	xor	bl, bl
set_timer:
	out	0x43, al
	xor	al, al
	out	0x40, al
	mov	al, bl
	out	0x40, al
	ret

_bus_timer_interrupt:
	push	ax
	seg	cs
	mov	ax, [pace]
	seg	cs
	sub	[until_step], ax
	jb	step_is_due
ticked:	seg	cs
	cmp	word [_pc_noise_divisor], #0
	jne	make_noise
sounded:
	seg	cs
	mov	al, [bios_share]
	dec	ax			; so that a share of 0, before the timer is started, is a whole tick
	stc
	seg	cs
	adc	[bios_phase], al
	jc	pass_to_bios
	mov	al, #END_OF_INTERRUPT
	out	0x20, al
	pop	ax
	iret

pass_to_bios:
	pop	ax
	seg	cs
	jmpf	[bios_timer]

make_noise:
	call	vary_noise
	jmp	sounded

; A game that is too far behind loses the step, but not its keys.
step_is_due:
	push	ds
	push	bx
	push	cs
	pop	ds
	add	word [until_step], #PC_TICKS_IN_100_SECONDS
	mov	bx, [queued]
	mov	ax, bx
	sub	ax, [taken]
	cmp	ax, #QUEUE_MASK
	ja	is_full
	add	word [queued], #2
	and	bx, #QUEUE_MASK
	xor	ax, ax
	xchg	ax, [pressed]
	or	ax, [held]
	mov	queue[bx], ax
is_full:
	pop	bx
	pop	ds
	jmp	ticked

_bus_keyboard_interrupt:
	push	ax
	push	bx
	push	cx
	push	ds
	push	cs
	pop	ds
	in	al, 0x60
	mov	ah, al
	in	al, 0x61		; an XT's keyboard waits for a pulse on bit 7
	or	al, #0x80
	out	0x61, al
	and	al, #0x7F
	out	0x61, al
	call	note_scan_code
	mov	al, #END_OF_INTERRUPT
	out	0x20, al
	pop	ds
	pop	cx
	pop	bx
	pop	ax
	iret

; AH is the code, with bit 7 for a release. Later keyboards wrap a cursor key in a false Shift,
; after E0h, and send Pause as a false Ctrl, after E1h.
note_scan_code:
	mov	bl, ah
	xchg	bl, [last_code]
	cmp	bl, #0xE1
	je	noted
	cmp	ah, #ESC
	jne	not_escape
	mov	[wants_dos], ah
not_escape:
	mov	al, ah
	and	al, #0x7F
	cmp	al, #RIGHT_SHIFT
	jne	one_shift
	mov	al, #LEFT_SHIFT
one_shift:
	cmp	al, #LEFT_SHIFT
	jne	find_key
	cmp	bl, #0xE0
	je	noted
find_key:
	mov	bx, #_pc_scan_codes
	mov	cx, #1
next_key:
	cmp	al, [bx]
	je	found_key
	inc	bx
	shl	cx, #1
	jnz	next_key
noted:	ret
found_key:
	or	[held], cx
	test	ah, ah
	js	released
	or	[pressed], cx
	ret
released:
	xor	[held], cx
	ret

	.data
until_step:	.word	PC_TICKS_IN_100_SECONDS-1

	.bss
pace:		.blkw	1		; steps in 100 seconds
held:		.blkw	1
pressed:	.blkw	1		; since the last step
queued:		.blkw	1		; these two count in bytes, and wrap
taken:		.blkw	1
queue:		.blkw	PC_MOST_STEPS_DUE
bios_share:	.blkb	1		; of a BIOS tick that one of the timer's is, in 256ths
bios_phase:	.blkb	1
last_code:	.blkb	1
wants_dos:	.blkb	1
