; A 32-bit ballot of true, which clang makes for read_exec_lo, works in wave64.

; RUN: %run_everywhere %s | FileCheck --match-full-lines %s
; GPUS: gfx900|gfx1100

; KERNEL: low --arg=out:u32:1 --block=5
; CHECK: low: 31
define amdgpu_kernel void @low(ptr addrspace(1) %p) {
  %mask = call i32 @llvm.amdgcn.ballot.i32(i1 true)
  store i32 %mask, ptr addrspace(1) %p
  ret void
}
