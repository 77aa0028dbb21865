; An operation on two floats picks them from their pair, with no moves.

; RUN: llc -global-isel=0 -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -verify-machineinstrs < %s | FileCheck %s
; RUN: llc -global-isel=1 -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -verify-machineinstrs < %s | FileCheck %s
; RUN: %run_everywhere %s | FileCheck --match-full-lines --check-prefix=EXEC %s

; KERNEL: repeated --block=2 --arg=inout:f32:1,2,3,4,5,6,7,8
; EXEC: repeated: 1 5 3 4 33 41 7 8
; CHECK-LABEL: {{^}}repeated:
; CHECK:     global_load_dwordx4
; CHECK-NOT: v_mov_b32
; CHECK:     v_pk_fma_f32 {{.*}} op_sel:[0,1,0] op_sel_hi:[1,1,0]
define amdgpu_kernel void @repeated(ptr addrspace(1) %data) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %own = getelementptr <4 x float>, ptr addrspace(1) %data, i32 %lane
  %all = load volatile <4 x float>, ptr addrspace(1) %own
  %x = shufflevector <4 x float> %all, <4 x float> poison, <2 x i32> <i32 0, i32 1>
  %y = shufflevector <4 x float> %all, <4 x float> poison, <2 x i32> <i32 3, i32 3>
  %z = shufflevector <4 x float> %all, <4 x float> poison, <2 x i32> <i32 2, i32 2>
  %minus.z = fneg <2 x float> %z
  %r = call <2 x float> @llvm.fma(<2 x float> %x, <2 x float> %y, <2 x float> %minus.z)
  store <2 x float> %r, ptr addrspace(1) %own
  ret void
}

; KERNEL: swapped --block=2 --arg=inout:f32:1,2,3,4,5,6,7,8
; EXEC: swapped: 4 6 3 4 40 42 7 8
; CHECK-LABEL: {{^}}swapped:
; CHECK:     global_load_dwordx4
; CHECK-NOT: _mov_b32
; CHECK:     v_pk_mul_f32 {{.*}} op_sel:[0,1] op_sel_hi:[1,0]
define amdgpu_kernel void @swapped(ptr addrspace(1) %data) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %own = getelementptr <4 x float>, ptr addrspace(1) %data, i32 %lane
  %all = load volatile <4 x float>, ptr addrspace(1) %own
  %x = shufflevector <4 x float> %all, <4 x float> poison, <2 x i32> <i32 0, i32 1>
  %y = shufflevector <4 x float> %all, <4 x float> poison, <2 x i32> <i32 3, i32 2>
  %r = fmul <2 x float> %x, %y
  store <2 x float> %r, ptr addrspace(1) %own
  ret void
}

; KERNEL: alone --block=2 --arg=inout:f32:1,2,3,4
; EXEC: alone: 1 2 4 5
; CHECK-LABEL: {{^}}alone:
; CHECK:     v_cvt_f32_u32
; CHECK-NOT: v_mov_b32
; CHECK:     v_pk_add_f32 {{.*}} op_sel_hi:[1,0]
define amdgpu_kernel void @alone(ptr addrspace(1) %data) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %own = getelementptr <2 x float>, ptr addrspace(1) %data, i32 %lane
  %x = load volatile <2 x float>, ptr addrspace(1) %own
  %number = uitofp i32 %lane to float
  %first = insertelement <2 x float> poison, float %number, i32 0
  %y = insertelement <2 x float> %first, float %number, i32 1
  %r = fadd <2 x float> %x, %y
  store <2 x float> %r, ptr addrspace(1) %own
  ret void
}

; The halves are in two pairs, so they must be moved.
; KERNEL: apart --block=2 --arg=inout:f32:1,2,3,4,5,6,7,8
; EXEC: apart: 2 6 3 4 30 42 7 8
define amdgpu_kernel void @apart(ptr addrspace(1) %data) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %own = getelementptr <4 x float>, ptr addrspace(1) %data, i32 %lane
  %all = load volatile <4 x float>, ptr addrspace(1) %own
  %x = shufflevector <4 x float> %all, <4 x float> poison, <2 x i32> <i32 0, i32 1>
  %y = shufflevector <4 x float> %all, <4 x float> poison, <2 x i32> <i32 1, i32 2>
  %r = fmul <2 x float> %x, %y
  store <2 x float> %r, ptr addrspace(1) %own
  ret void
}
