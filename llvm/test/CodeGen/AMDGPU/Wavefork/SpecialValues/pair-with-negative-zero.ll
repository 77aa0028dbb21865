; A pair of halves keeps the sign of a constant zero in either place.

; RUN: %run_everywhere %s | FileCheck --match-full-lines %s

; KERNEL: pairs --arg=out:u16:8 --arg=in:u32:0x40003c00
; CHECK: pairs: 15360 32768 32768 16384 15360 32768 32768 16384
define amdgpu_kernel void @pairs(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %uniform = load i32, ptr addrspace(1) %in
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %divergent = add i32 %uniform, %id
  %u.bits = trunc i32 %uniform to i16
  %u.low = bitcast i16 %u.bits to half
  %a = insertelement <2 x half> splat (half -0.0), half %u.low, i32 0
  store volatile <2 x half> %a, ptr addrspace(1) %out
  %b = call <2 x half> @high_half(i32 %divergent)
  %out.1 = getelementptr i32, ptr addrspace(1) %out, i32 1
  store volatile <2 x half> %b, ptr addrspace(1) %out.1
  %c = call <2 x half> @low_half(half %u.low)
  %out.2 = getelementptr i32, ptr addrspace(1) %out, i32 2
  store volatile <2 x half> %c, ptr addrspace(1) %out.2
  %d = call <2 x bfloat> @high_bfloat(i32 %divergent)
  %out.3 = getelementptr i32, ptr addrspace(1) %out, i32 3
  store volatile <2 x bfloat> %d, ptr addrspace(1) %out.3
  ret void
}

define <2 x half> @low_half(half %x) {
  %r = insertelement <2 x half> splat (half -0.0), half %x, i32 0
  ret <2 x half> %r
}

define <2 x half> @high_half(i32 %word) {
  %high = lshr i32 %word, 16
  %bits = trunc i32 %high to i16
  %x = bitcast i16 %bits to half
  %r = insertelement <2 x half> splat (half -0.0), half %x, i32 1
  ret <2 x half> %r
}

define <2 x bfloat> @high_bfloat(i32 %word) {
  %high = lshr i32 %word, 16
  %bits = trunc i32 %high to i16
  %x = bitcast i16 %bits to bfloat
  %r = insertelement <2 x bfloat> splat (bfloat -0.0), bfloat %x, i32 1
  ret <2 x bfloat> %r
}
