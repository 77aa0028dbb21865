; The volatile atomics of a wave are not merged into one.

; RUN: opt -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -passes=amdgpu-atomic-optimizer -S %s | FileCheck --implicit-check-not=ballot %s

; CHECK: atomicrmw volatile add ptr addrspace(1) %p, i32 1
define amdgpu_kernel void @global(ptr addrspace(1) %p) {
  atomicrmw volatile add ptr addrspace(1) %p, i32 1 monotonic
  ret void
}

; CHECK: @llvm.amdgcn.raw.ptr.buffer.atomic.add.i32(i32 1,
define amdgpu_kernel void @buffer(ptr addrspace(8) %p) {
  call i32 @llvm.amdgcn.raw.ptr.buffer.atomic.add(i32 1, ptr addrspace(8) %p, i32 0, i32 0, i32 -2147483648)
  ret void
}
