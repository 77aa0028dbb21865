; A pointer comes through an atomic store and load.

; RUN: %run_everywhere %s -global-isel=1 | FileCheck --match-full-lines %s

; KERNEL: pointers --arg=out:u32:1 --arg=lds:8
; CHECK: pointers: 7
define amdgpu_kernel void @pointers(ptr addrspace(1) %out, ptr addrspace(3) %slot) {
  store atomic volatile ptr addrspace(1) %out, ptr addrspace(3) %slot monotonic, align 8
  %p = load atomic volatile ptr addrspace(1), ptr addrspace(3) %slot monotonic, align 8
  store i32 7, ptr addrspace(1) %p
  ret void
}
