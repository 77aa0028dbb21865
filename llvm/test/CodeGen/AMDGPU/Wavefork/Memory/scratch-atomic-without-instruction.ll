; Atomics on scratch that have no instruction are expanded.
; RUN: %run_everywhere %s | FileCheck --match-full-lines %s
; KERNEL: k --arg=out:u32:1 --arg=u32:0
; CHECK: k: 4294967047

define amdgpu_kernel void @k(ptr addrspace(1) %out, i32 %index) {
  %words = alloca [2 x i32], align 4, addrspace(5)
  %at = getelementptr i32, ptr addrspace(5) %words, i32 %index
  store volatile i32 255, ptr addrspace(5) %at
  %whole = atomicrmw nand ptr addrspace(5) %at, i32 255 monotonic
  %byte = atomicrmw add ptr addrspace(5) %at, i8 5 monotonic
  %pair = cmpxchg ptr addrspace(5) %at, i8 5, i8 7 monotonic monotonic
  %result = load volatile i32, ptr addrspace(5) %at
  store i32 %result, ptr addrspace(1) %out
  ret void
}
