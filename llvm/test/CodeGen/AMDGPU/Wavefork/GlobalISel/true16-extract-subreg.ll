; The words of a 64-bit value stay whole on their way to a 32-bit operand.

; RUN: llc -O0 -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1250 -mattr=+real-true16 -stop-after=amdgpu-isel < %s | FileCheck %s
; RUN: %run_everywhere %s | FileCheck --match-full-lines --check-prefix=EXEC %s

; 0x0102030405060708 becomes 0x0807060504030201.
; KERNEL: swap --arg=inout:u64:72623859790382856
; EXEC: swap: 578437695752307201
; CHECK-LABEL: name: swap
; CHECK-NOT: vgpr_16
; CHECK: S_ENDPGM
define amdgpu_kernel void @swap(ptr addrspace(1) %data) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %at = getelementptr i64, ptr addrspace(1) %data, i32 %lane
  %x = load i64, ptr addrspace(1) %at
  %r = call i64 @llvm.bswap.i64(i64 %x)
  store i64 %r, ptr addrspace(1) %at
  ret void
}

; CHECK-LABEL: name: to_halves
; CHECK-NOT: vgpr_16
; CHECK: V_CVT_PK_F16_F32
define <2 x half> @to_halves(<2 x float> %x) {
  %r = fptrunc <2 x float> %x to <2 x half>
  ret <2 x half> %r
}

; CHECK-LABEL: name: to_bfloats
; CHECK-NOT: vgpr_16
; CHECK: V_CVT_PK_BF16_F32
define <2 x bfloat> @to_bfloats(<2 x float> %x) {
  %r = fptrunc <2 x float> %x to <2 x bfloat>
  ret <2 x bfloat> %r
}
