; An fp128 converts to an integer of more than 64 and fewer than 128 bits.

; RUN: %run_everywhere %s | FileCheck --match-full-lines %s
; GPUS: gfx900|gfx1100

; These are -5.5 and 3 * 2^69.
; KERNEL: convert --arg=inout:i64:0,-4611298990334410752
; CHECK: convert: -5 -1
; KERNEL: convert --arg=inout:i64:0,0x4045800000000000
; CHECK: convert: 0 96
define amdgpu_kernel void @convert(ptr addrspace(1) %p) {
  %x = load fp128, ptr addrspace(1) %p, align 8
  %result = fptosi fp128 %x to i96
  %wide = sext i96 %result to i128
  store i128 %wide, ptr addrspace(1) %p, align 8
  ret void
}
