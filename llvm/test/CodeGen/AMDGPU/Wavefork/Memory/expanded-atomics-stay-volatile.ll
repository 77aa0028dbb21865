; A volatile atomic stays volatile when it is expanded, and still writes.

; RUN: opt -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -passes='require<libcall-lowering-info>,atomic-expand' -S %s | FileCheck %s

; CHECK-LABEL: @widened(
; CHECK: atomicrmw volatile or ptr addrspace(1) %p, i32 1
define void @widened(ptr addrspace(1) %p) {
  atomicrmw volatile or ptr addrspace(1) %p, i8 1 syncscope("agent") monotonic, align 4, !amdgpu.no.fine.grained.memory !{}
  ret void
}

; CHECK-LABEL: @loop(
; CHECK: cmpxchg volatile
define void @loop(ptr addrspace(1) %p) {
  atomicrmw volatile nand ptr addrspace(1) %p, i32 1 monotonic
  ret void
}

; CHECK-LABEL: @unchanged(
; CHECK: atomicrmw volatile add
define void @unchanged(ptr addrspace(1) %p) {
  atomicrmw volatile add ptr addrspace(1) %p, i32 0 monotonic
  ret void
}
