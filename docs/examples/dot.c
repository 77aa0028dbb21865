// An intrinsic that gfx900 lacks. See ../diagnostics.md.

unsigned udot4(unsigned, unsigned, unsigned, _Bool) __asm("llvm.amdgcn.udot4");

unsigned byte_sum(unsigned bytes) { return udot4(bytes, 0x01010101, 0, 0); }
