; Lane operations on shorts, buffer accesses of bytes, a swap of doubles and
; fdot2c compile in both selectors.

; RUN: split-file %s %t
; RUN: %run_everywhere %t/lanes.ll | FileCheck --match-full-lines %t/lanes.ll
; RUN: llc -mtriple=amdgcn -mcpu=gfx700 -verify-machineinstrs < %t/old.ll | FileCheck %t/old.ll
; RUN: llc -global-isel -mtriple=amdgcn -mcpu=gfx700 -verify-machineinstrs < %t/old.ll | FileCheck %t/old.ll
; RUN: llc -mtriple=amdgcn -mcpu=gfx950 < %t/dot.ll | FileCheck %t/dot.ll
; RUN: llc -global-isel -mtriple=amdgcn -mcpu=gfx950 < %t/dot.ll | FileCheck %t/dot.ll

;--- lanes.ll
; GPUS: gfx900|gfx950|gfx1100|gfx1250
; KERNEL: six --block=2 --arg=inout:u16:1,2,3,4,5,6,7,8,9,10,11,12
; CHECK: six: 7 8 9 10 11 12 7 8 9 10 11 12
define amdgpu_kernel void @six(ptr addrspace(1) %data) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %own = getelementptr [6 x i16], ptr addrspace(1) %data, i32 %lane
  %x = load <6 x i16>, ptr addrspace(1) %own, align 4
  %r = call <6 x i16> @llvm.amdgcn.readlane(<6 x i16> %x, i32 1)
  store <6 x i16> %r, ptr addrspace(1) %own, align 4
  ret void
}

; No register has 13 words.
; KERNEL: thirteen --block=1 --arg=inout:u32:1,2,3,4,5,6,7,8,9,10,11,12,13
; CHECK: thirteen: 2 3 4 5 6 7 8 9 10 11 12 13 14
define amdgpu_kernel void @thirteen(ptr addrspace(1) %data) {
  %x = load <13 x i32>, ptr addrspace(1) %data, align 4
  %sum = add <13 x i32> %x, splat (i32 1)
  %r = call <13 x i32> @llvm.amdgcn.strict.wwm(<13 x i32> %sum)
  store <13 x i32> %r, ptr addrspace(1) %data, align 4
  ret void
}

; KERNEL: shuffle --block=2 --arg=inout:u16:1,2,3,4
; CHECK: shuffle: 3 4 1 2
define amdgpu_kernel void @shuffle(ptr addrspace(1) %data) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %own = getelementptr <2 x i16>, ptr addrspace(1) %data, i32 %lane
  %x = load <2 x i16>, ptr addrspace(1) %own
  %other = xor i32 %lane, 1
  %r = call <2 x i16> @llvm.amdgcn.wave.shuffle(<2 x i16> %x, i32 %other)
  store <2 x i16> %r, ptr addrspace(1) %own
  ret void
}

;--- old.ll
; CHECK-LABEL: short:
; CHECK: v_readfirstlane_b32
define i16 @short(i16 %x) {
  %r = call i16 @llvm.amdgcn.readfirstlane(i16 %x)
  ret i16 %r
}

; CHECK-LABEL: bytes:
; CHECK: buffer_load_dwordx4 [[BYTES:v\[[0-9:]+\]]]
; CHECK: buffer_store_dwordx4 [[BYTES]], {{.*}} offset:16
define void @bytes(ptr addrspace(8) inreg %buffer) {
  %x = call <16 x i8> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %buffer, i32 0, i32 0, i32 0)
  call void @llvm.amdgcn.raw.ptr.buffer.store(<16 x i8> %x, ptr addrspace(8) %buffer, i32 16, i32 0, i32 0)
  ret void
}

; CHECK-LABEL: swap:
; CHECK: buffer_atomic_swap_x2 v[0:1], {{.*}} glc
define double @swap(ptr addrspace(8) inreg %buffer, double %x) {
  %r = call double @llvm.amdgcn.raw.ptr.buffer.atomic.swap(double %x, ptr addrspace(8) %buffer, i32 0, i32 0, i32 0)
  ret double %r
}

;--- dot.ll
; CHECK-LABEL: dot:
; CHECK: v_dot2c_f32_bf16_e32 v2, v0, v1
define float @dot(<2 x bfloat> %a, <2 x bfloat> %b, float %c) {
  %r = call float @llvm.amdgcn.fdot2c.f32.bf16(<2 x bfloat> %a, <2 x bfloat> %b, float %c, i1 false)
  ret float %r
}
