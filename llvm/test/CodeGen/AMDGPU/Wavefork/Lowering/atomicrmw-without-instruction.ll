; An atomicrmw that has no instruction in its address space becomes a loop.

; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1030 -global-isel=0 < %s | FileCheck %s
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1030 -global-isel=1 < %s | FileCheck %s

; CHECK-LABEL: local:
; CHECK: ds_cmpst_rtn_b32
define i32 @local(ptr addrspace(3) %p, i32 %v) {
  %r = atomicrmw usub_sat ptr addrspace(3) %p, i32 %v monotonic
  ret i32 %r
}

; CHECK-LABEL: flat:
; CHECK: flat_atomic_cmpswap
define i32 @flat(ptr %p, i32 %v) {
  %r = atomicrmw usub_sat ptr %p, i32 %v monotonic, !amdgpu.no.remote.memory !{}
  ret i32 %r
}

; CHECK-LABEL: buffer:
; CHECK: buffer_atomic_cmpswap
define i32 @buffer(ptr addrspace(8) inreg %resource, i32 %v) {
  %p = addrspacecast ptr addrspace(8) %resource to ptr addrspace(7)
  %r = atomicrmw uinc_wrap ptr addrspace(7) %p, i32 %v monotonic, !amdgpu.no.remote.memory !{}
  ret i32 %r
}
