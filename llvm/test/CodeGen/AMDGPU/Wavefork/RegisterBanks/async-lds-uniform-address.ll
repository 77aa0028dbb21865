; The LDS address of an asynchronous copy is a VGPR, even if it is uniform.

; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1250 -global-isel=0 -verify-machineinstrs < %s | FileCheck %s
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1250 -global-isel=1 -verify-machineinstrs < %s | FileCheck %s

; CHECK: global_load_async_to_lds_b32 [[LDS:v[0-9]+]], {{.*}} offset:16
; CHECK: cluster_load_async_to_lds_b32 [[LDS]],
; CHECK: global_store_async_from_lds_b32 v{{.*}}, [[LDS]]
define amdgpu_kernel void @k(ptr addrspace(1) %p, ptr addrspace(3) %lds) {
  call void @llvm.amdgcn.global.load.async.to.lds.b32(ptr addrspace(1) %p, ptr addrspace(3) %lds, i32 16, i32 0)
  call void @llvm.amdgcn.cluster.load.async.to.lds.b32(ptr addrspace(1) %p, ptr addrspace(3) %lds, i32 0, i32 0, i32 1)
  call void @llvm.amdgcn.global.store.async.from.lds.b32(ptr addrspace(1) %p, ptr addrspace(3) %lds, i32 0, i32 0)
  ret void
}
