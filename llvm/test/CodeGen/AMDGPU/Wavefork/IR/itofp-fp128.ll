; An integer of any width above 64 converts to fp128, and an unsigned one never
; to a negative number.

; RUN: %run_everywhere %s | FileCheck --match-full-lines %s

; -(2^94 + 5).
; KERNEL: signed_96 --arg=out:u64:2 --arg=in:u32:0xfffffffb,0xffffffff,0xbfffffff
; CHECK: signed_96: 1310720 13861235228116254720
define amdgpu_kernel void @signed_96(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %x = load i96, ptr addrspace(1) %in, align 4
  %r = sitofp i96 %x to fp128
  store fp128 %r, ptr addrspace(1) %out, align 4
  ret void
}

; 2^127 + 2^14 + 1, which rounds up.
; KERNEL: unsigned_128 --arg=out:u64:2 --arg=in:u32:0x4001,0x0,0x0,0x80000000
; CHECK: unsigned_128: 1 4647151865492930560
define amdgpu_kernel void @unsigned_128(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %x = load i128, ptr addrspace(1) %in, align 4
  %r = uitofp i128 %x to fp128
  store fp128 %r, ptr addrspace(1) %out, align 4
  ret void
}

; 2^191 + 2^100.
; KERNEL: unsigned_192 --arg=out:u64:2 --arg=in:u32:0x0,0x0,0x0,0x10,0x0,0x80000000
; CHECK: unsigned_192: 2097152 4665166264002412544
define amdgpu_kernel void @unsigned_192(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %x = load i192, ptr addrspace(1) %in, align 4
  %r = uitofp i192 %x to fp128
  store fp128 %r, ptr addrspace(1) %out, align 4
  ret void
}
