; The width of a 32-bit field counts modulo 32, for uniform values too.

; RUN: %run_everywhere %s | FileCheck --match-full-lines %s

; KERNEL: k --arg=out:i32:3 --arg=u32:0x12345f80 --arg=u32:40
; CHECK: k: 248 248 -1
define amdgpu_kernel void @k(ptr addrspace(1) %out, i32 %x, i32 %width) {
  %constant = call i32 @llvm.amdgcn.ubfe.i32(i32 %x, i32 4, i32 40)
  %variable = call i32 @llvm.amdgcn.ubfe.i32(i32 %x, i32 4, i32 %width)
  %signed = call i32 @llvm.amdgcn.sbfe.i32(i32 %x, i32 4, i32 40)
  %high = ashr i32 %signed, 3
  %a = insertelement <3 x i32> poison, i32 %constant, i32 0
  %b = insertelement <3 x i32> %a, i32 %variable, i32 1
  %c = insertelement <3 x i32> %b, i32 %high, i32 2
  store <3 x i32> %c, ptr addrspace(1) %out
  ret void
}
