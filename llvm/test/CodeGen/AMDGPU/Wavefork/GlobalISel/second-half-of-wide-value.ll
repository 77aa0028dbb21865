; Bits 16 to 31 of a 64-bit value are not the high half of a whole register.

; RUN: %run_everywhere %s | FileCheck --match-full-lines %s

; The half is 2, and the negation changes only bit 63.
; KERNEL: mixed --arg=out:f32:1 --arg=in:u64:0x4400420040003c00 --arg=f32:3
; CHECK: mixed: 9
define amdgpu_kernel void @mixed(ptr addrspace(1) %out, ptr addrspace(1) %in, float %y) {
  %x = load volatile double, ptr addrspace(1) %in
  %negated = fneg double %x
  %bits = bitcast double %negated to i64
  %shifted = lshr i64 %bits, 16
  store volatile i64 %shifted, ptr addrspace(1) %in
  %narrow = trunc i64 %shifted to i16
  %half = bitcast i16 %narrow to half
  %wide = fpext half %half to float
  %r = call float @llvm.fma.f32(float %wide, float %y, float %y)
  store float %r, ptr addrspace(1) %out
  ret void
}
