; Data that is only loaded and stored can be in AGPRs, so a large copy neither
; spills nor moves it between the two kinds of register.

; RUN: llc -global-isel=0 -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 < %s | FileCheck %s --check-prefix=CODE --implicit-check-not=v_accvgpr --implicit-check-not=Spill
; RUN: llc -global-isel=1 -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 < %s | FileCheck %s --check-prefix=CODE --implicit-check-not=v_accvgpr --implicit-check-not=Spill
; RUN: %run_everywhere %s -O2 | FileCheck --match-full-lines %s
; GPUS: gfx90a|gfx942|gfx950

; CODE: global_load_dwordx4 [[DATA:a\[[0-9:]+\]]]
; CODE: global_store_dwordx4 {{.*}}, [[DATA]]

; KERNEL: k --arg=inout:u32:0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15
; CHECK: k: 4 5 6 7 8 9 10 11 12 13 14 15 0 1 2 3
define amdgpu_kernel void @k(ptr addrspace(1) %data) "amdgpu-num-vgpr"="12" {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %p0 = getelementptr [4 x <4 x i32>], ptr addrspace(1) %data, i32 %lane
  %p1 = getelementptr <4 x i32>, ptr addrspace(1) %p0, i32 1
  %p2 = getelementptr <4 x i32>, ptr addrspace(1) %p0, i32 2
  %p3 = getelementptr <4 x i32>, ptr addrspace(1) %p0, i32 3
  %v0 = load volatile <4 x i32>, ptr addrspace(1) %p0
  %v1 = load volatile <4 x i32>, ptr addrspace(1) %p1
  %v2 = load volatile <4 x i32>, ptr addrspace(1) %p2
  %v3 = load volatile <4 x i32>, ptr addrspace(1) %p3
  store volatile <4 x i32> %v1, ptr addrspace(1) %p0
  store volatile <4 x i32> %v2, ptr addrspace(1) %p1
  store volatile <4 x i32> %v3, ptr addrspace(1) %p2
  store volatile <4 x i32> %v0, ptr addrspace(1) %p3
  ret void
}
