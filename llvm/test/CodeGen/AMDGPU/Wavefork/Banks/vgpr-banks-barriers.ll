; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1250 -amdgpu-verify-vgpr-banks -global-isel=0 < %s | FileCheck %s
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1250 -amdgpu-verify-vgpr-banks -global-isel=1 < %s | FileCheck %s

; The store before a barrier does not run in the banks of the store after it.
; The checker covers every operand.

; CHECK-LABEL: barriers:
; CHECK:        s_barrier_signal
; CHECK:        ds_store_b128 {{.*}} /*v[
define amdgpu_kernel void @barriers(ptr addrspace(3) %p) #0 {
  %a = load volatile <64 x float>, ptr addrspace(3) %p
  %b = load volatile <64 x float>, ptr addrspace(3) %p
  %c = load volatile <64 x float>, ptr addrspace(3) %p
  %d = load volatile <64 x float>, ptr addrspace(3) %p
  %e = load volatile <64 x float>, ptr addrspace(3) %p
  store volatile <64 x float> %a, ptr addrspace(3) %p
  call void @llvm.amdgcn.s.barrier.signal(i32 -1)
  call void @llvm.amdgcn.s.barrier.wait(i16 -1)
  store volatile <64 x float> %b, ptr addrspace(3) %p
  call void @llvm.amdgcn.s.barrier.signal(i32 -1)
  call void @llvm.amdgcn.s.barrier.wait(i16 -1)
  store volatile <64 x float> %c, ptr addrspace(3) %p
  call void @llvm.amdgcn.s.barrier.signal(i32 -1)
  call void @llvm.amdgcn.s.barrier.wait(i16 -1)
  store volatile <64 x float> %d, ptr addrspace(3) %p
  call void @llvm.amdgcn.s.barrier.signal(i32 -1)
  call void @llvm.amdgcn.s.barrier.wait(i16 -1)
  store volatile <64 x float> %e, ptr addrspace(3) %p
  call void @llvm.amdgcn.s.barrier.signal(i32 -1)
  call void @llvm.amdgcn.s.barrier.wait(i16 -1)
  ret void
}

attributes #0 = { "amdgpu-flat-work-group-size"="1,128" "amdgpu-waves-per-eu"="1,1" }
