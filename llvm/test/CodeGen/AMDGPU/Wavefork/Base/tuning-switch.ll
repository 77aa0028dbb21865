; With tuning off, code still compiles and gives the same values.

; RUN: %run_everywhere %s -O2 -amdgpu-tuning=0 | FileCheck --match-full-lines %s
; GPUS: gfx942|gfx1100

; KERNEL: k --block=2 --arg=inout:u32:1,2
; CHECK: k: 2 4
define amdgpu_kernel void @k(ptr addrspace(1) %data) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %at = getelementptr i32, ptr addrspace(1) %data, i32 %lane
  %x = load i32, ptr addrspace(1) %at
  %twice = add i32 %x, %x
  store i32 %twice, ptr addrspace(1) %at
  ret void
}
