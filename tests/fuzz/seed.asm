* Both ways of binding a song, among instructions.
	include "absent.i"
	org	$0000
HALF	equ	1
HISS	equ	#$40+7
pause	macro
	nop
	endm
setup_title:
	lda	#16
	sta	whole_dur
	ldd	#title_song1
	std	V1_notes
	std	V1_pos
	ldx	#soft
	stx	V1_half
	rts
record:	dw	title_song2
	db	2
	dw	soft,soft,soft,soft,soft
	fcc	"TEXT"
title_song1:
	fcb	#$1a,HALF, 128,02, HISS,%11, 0AH,(2*2)-1, #$ff
title_song2
	DB	0x10,4,&20,1,-1
soft:	2,5,8,11,15,11,6,1
	rmb	8
Song_1:	dw	$ff0c, G_2_f,G_2, $2b/$20,$27a0, $0000
note    macro pitch,len
        rept 2
        fcb pitch,\2
        endr
        endm
more_song1:
        note 26,4
        fill 3,2
size    equ *-more_song1
        fcb size,0,$ff
