; A wide integer becomes an infinity if it is too large, and is rounded once.

; RUN: %run_everywhere %s | FileCheck --match-full-lines %s
; GPUS: gfx900|gfx1100

; KERNEL: large --arg=out:f32:2 --arg=u32:3 --arg=u32:200
; CHECK: large: inf -inf
; KERNEL: large --arg=out:f32:2 --arg=u32:3 --arg=u32:127
; CHECK: large: inf -inf
; KERNEL: large --arg=out:f32:2 --arg=u32:3 --arg=u32:4
; CHECK: large: 48 -48
define amdgpu_kernel void @large(ptr addrspace(1) %p, i32 %x, i32 %shift) {
  %wide = zext i32 %x to i256
  %amount = zext i32 %shift to i256
  %positive = shl i256 %wide, %amount
  %negative = sub i256 0, %positive
  %a = uitofp i256 %positive to float
  %b = sitofp i256 %negative to float
  store float %a, ptr addrspace(1) %p
  %q = getelementptr float, ptr addrspace(1) %p, i32 1
  store float %b, ptr addrspace(1) %q
  ret void
}

; The first is just above a tie, the second just below one, and the third is one.
; KERNEL: once --arg=out:u16:1 --arg=u64:0x40400001,0
; CHECK: once: 20097
; KERNEL: once --arg=out:u16:1 --arg=u64:0x40bfffff,0
; CHECK: once: 20097
; KERNEL: once --arg=out:u16:1 --arg=u64:0x40400000,0
; CHECK: once: 20096
define amdgpu_kernel void @once(ptr addrspace(1) %p, <2 x i64> %words) {
  %x = bitcast <2 x i64> %words to i128
  %result = uitofp i128 %x to bfloat
  store bfloat %result, ptr addrspace(1) %p
  ret void
}
