// A kernel "k" whose only argument is a buffer that "emit" appends VGPRs to.
// It reserves s[0:3], v0 (the work-item ID) and v100. Define ITEMS as the block
// size unless that is 1, and VGPRS for more than 128.

.ifndef ITEMS
.set ITEMS, 1
.endif

.ifndef VGPRS
.set VGPRS, 128
.endif

.macro begin
  .text
  .globl k
  .type k,@function
  .p2align 8
k:
  s_load_dwordx2 s[2:3], s[0:1], 0x0
  v_lshlrev_b32 v100, 2, v0
  .set emitted, 0
.endm

.macro emit registers:vararg
  .irp register, \registers
    global_store_dword v100, \register, s[2:3] offset:emitted
    .set emitted, emitted + 4 * ITEMS
  .endr
.endm

.macro end
  s_endpgm
  .size k, . - k
  .rodata
  .p2align 6
  .amdhsa_kernel k
    .amdhsa_user_sgpr_kernarg_segment_ptr 1
    .amdhsa_next_free_vgpr VGPRS
    .amdhsa_next_free_sgpr 32
    .amdhsa_float_denorm_mode_32 3
  .end_amdhsa_kernel
.endm
