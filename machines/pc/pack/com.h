// A .COM file is loaded into one segment, after DOS's prefix, and its stack is at the top.
#ifndef MACHINES_PC_PACK_COM_H
#define MACHINES_PC_PACK_COM_H

enum { COM_ORIGIN = 0x100, COM_STACK_SIZE = 0x800, COM_END = 0x10000 - COM_STACK_SIZE };

#endif
