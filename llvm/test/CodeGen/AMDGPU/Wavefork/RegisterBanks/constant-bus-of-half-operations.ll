; Folding the modifiers of uniform halves must not put too many SGPRs into one
; instruction.

; RUN: %run_everywhere %s | FileCheck --match-full-lines %s

; KERNEL: modified --arg=out:f32:2 --arg=u32:0x4000 --arg=u32:0xc700 --arg=u32:0x4200
; CHECK: modified: -17 -2
define amdgpu_kernel void @modified(ptr addrspace(1) %out, i32 %a.bits, i32 %b.bits, i32 %c.bits) {
  %a.low = trunc i32 %a.bits to i16
  %b.low = trunc i32 %b.bits to i16
  %c.low = trunc i32 %c.bits to i16
  %a = bitcast i16 %a.low to half
  %b = bitcast i16 %b.low to half
  %c = bitcast i16 %c.low to half
  %x = fneg half %a
  %y = call half @llvm.fabs(half %b)
  %z = fneg half %c
  %sum = call half @llvm.fma(half %x, half %y, half %z)
  %median = call half @llvm.amdgcn.fmed3(half %x, half %y, half %z)
  %sum.wide = fpext half %sum to float
  %median.wide = fpext half %median to float
  %second = getelementptr float, ptr addrspace(1) %out, i32 1
  store float %sum.wide, ptr addrspace(1) %out
  store float %median.wide, ptr addrspace(1) %second
  ret void
}
