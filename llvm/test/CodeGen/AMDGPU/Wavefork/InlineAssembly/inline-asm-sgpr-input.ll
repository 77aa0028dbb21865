; An input that asks for SGPRs gets them, even if the VALU computed it.

; RUN: llc -global-isel=0 -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -verify-machineinstrs < %s | FileCheck %s
; RUN: llc -global-isel=1 -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -verify-machineinstrs < %s | FileCheck %s
; RUN: llc -global-isel=0 -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -mattr=+real-true16 -verify-machineinstrs < %s | FileCheck %s
; RUN: llc -global-isel=1 -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -mattr=+real-true16 -verify-machineinstrs < %s | FileCheck %s
; RUN: %run_everywhere %s | FileCheck --match-full-lines --check-prefix=EXEC %s

; KERNEL: single --arg=out:f32:1 --arg=f32:1 --arg=f32:2
; EXEC: single: 3
; CHECK-LABEL: {{^}}single:
; CHECK: v_readfirstlane_b32 [[S:s[0-9]+]], v
; CHECK: s_mov_b32 s{{[0-9]+}}, [[S]]
define amdgpu_kernel void @single(ptr addrspace(1) %out, float %a, float %b) {
  %x = fadd float %a, %b
  %r = call float asm "s_mov_b32 $0, $1", "=s,s"(float %x)
  store float %r, ptr addrspace(1) %out
  ret void
}

; KERNEL: pair --arg=out:f64:1 --arg=f64:1 --arg=f64:2
; EXEC: pair: 3
; CHECK-LABEL: {{^}}pair:
; CHECK-COUNT-2: v_readfirstlane_b32
; CHECK: s_mov_b64 s[{{.*}}], s[
define amdgpu_kernel void @pair(ptr addrspace(1) %out, double %a, double %b) {
  %x = fadd double %a, %b
  %r = call double asm "s_mov_b64 $0, $1", "=s,s"(double %x)
  store double %r, ptr addrspace(1) %out
  ret void
}

; KERNEL: tied --arg=out:f32:1 --arg=f32:1 --arg=f32:2
; EXEC: tied: -3
define amdgpu_kernel void @tied(ptr addrspace(1) %out, float %a, float %b) {
  %x = fadd float %a, %b
  %r = call float asm "s_bitset1_b32 $0, 31", "=s,0"(float %x)
  store float %r, ptr addrspace(1) %out
  ret void
}

; KERNEL: named --arg=out:f32:1 --arg=f32:1 --arg=f32:2
; EXEC: named: 3
define amdgpu_kernel void @named(ptr addrspace(1) %out, float %a, float %b) {
  %x = fadd float %a, %b
  %r = call float asm "s_mov_b32 $0, s20", "=s,{s20}"(float %x)
  store float %r, ptr addrspace(1) %out
  ret void
}

; KERNEL: named_pair --arg=out:u64:1 --arg=f32:1 --arg=f32:1 --arg=u64:4294967297
; EXEC: named_pair: 5368709121
define amdgpu_kernel void @named_pair(ptr addrspace(1) %out, float %a, float %b, i64 %c) {
  %sum = fadd float %a, %b
  %bits = bitcast float %sum to i32
  %wide = zext i32 %bits to i64
  %x = xor i64 %wide, %c
  %r = call i64 asm "s_mov_b64 $0, s[20:21]", "=s,{s[20:21]}"(i64 %x)
  store i64 %r, ptr addrspace(1) %out
  ret void
}

; "s" takes the first lane of a divergent value; "r" keeps them all.
; KERNEL: divergent --block=3 --arg=inout:u32:10,20,30
; EXEC: divergent: 20 30 40
define amdgpu_kernel void @divergent(ptr addrspace(1) %data) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %p = getelementptr i32, ptr addrspace(1) %data, i32 %id
  %x = load i32, ptr addrspace(1) %p
  %first = call i32 asm "s_mov_b32 $0, $1", "=s,s"(i32 %x)
  %own = call i32 asm "v_mov_b32 $0, $1", "=v,r"(i32 %x)
  %r = add i32 %first, %own
  store i32 %r, ptr addrspace(1) %p
  ret void
}

; CHECK-LABEL: {{^}}other_widths:
; CHECK: ; use s{{[0-9]+}} s[{{[0-9:]+}}]
define void @other_widths(half %a, <4 x i32> %b) {
  %x = fadd half %a, %a
  call void asm sideeffect "; use $0 $1", "s,s"(half %x, <4 x i32> %b)
  ret void
}

; CHECK-LABEL: {{^}}either_bank:
; CHECK-NOT: v_readfirstlane
; CHECK: ; use v0 v0
define void @either_bank(i32 %x) noinline optnone {
  call void asm sideeffect "; use $0 $1", "r,sv"(i32 %x, i32 %x)
  ret void
}
