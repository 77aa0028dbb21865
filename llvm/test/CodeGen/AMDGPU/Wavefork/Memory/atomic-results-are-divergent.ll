; Each lane of an atomic operation gets what the one before it left.

; RUN: llc -global-isel=1 -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1250 < %s | FileCheck --implicit-check-not=v_readfirstlane %s
; RUN: llc -global-isel=0 -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1250 < %s | FileCheck --implicit-check-not=v_readfirstlane %s
; RUN: opt -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1250 -passes='print<uniformity>' -disable-output %s 2>&1 | FileCheck --check-prefix=IR %s

; CHECK-LABEL: clamped:
; CHECK: v_mul_lo_u32
; IR-LABEL: 'clamped'
; IR: DIVERGENT: %old
define amdgpu_kernel void @clamped(ptr addrspace(8) %buffer, ptr addrspace(1) %out) {
  %old = call i32 @llvm.amdgcn.raw.ptr.buffer.atomic.sub.clamp.u32(i32 1, ptr addrspace(8) %buffer, i32 0, i32 0, i32 0)
  %r = call i32 @mix(i32 %old)
  store i32 %r, ptr addrspace(1) %out
  ret void
}

; CHECK-LABEL: conditional:
; CHECK: v_mul_lo_u32
; IR-LABEL: 'conditional'
; IR: DIVERGENT: %old
define amdgpu_kernel void @conditional(ptr addrspace(8) %buffer, ptr addrspace(1) %out) {
  %old = call i32 @llvm.amdgcn.struct.ptr.buffer.atomic.cond.sub.u32(i32 1, ptr addrspace(8) %buffer, i32 0, i32 0, i32 0, i32 0)
  %r = call i32 @mix(i32 %old)
  store i32 %r, ptr addrspace(1) %out
  ret void
}

; CHECK-LABEL: arrive:
; CHECK: v_mul_lo_u32
; IR-LABEL: 'arrive'
; IR: DIVERGENT: %old
define amdgpu_kernel void @arrive(ptr addrspace(3) %barrier, ptr addrspace(1) %out) {
  %old = call i64 @llvm.amdgcn.ds.atomic.barrier.arrive.rtn.b64(ptr addrspace(3) %barrier, i64 1)
  %low = trunc i64 %old to i32
  %r = call i32 @mix(i32 %low)
  store i32 %r, ptr addrspace(1) %out
  ret void
}

; Enough scalar work to be worth moving a uniform value to an SGPR.
define internal i32 @mix(i32 %x) alwaysinline {
  %a = mul i32 %x, -1640531535
  %b = lshr i32 %a, 15
  %c = xor i32 %a, %b
  %d = mul i32 %c, %a
  %e = lshr i32 %d, 24
  ret i32 %e
}
