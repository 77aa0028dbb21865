; Two bfloats may be too large for a half although their difference is not.

; RUN: opt -passes=instcombine -S %s -o %t.ll
; RUN: grep '^; KERNEL' %s >> %t.ll
; RUN: %run_everywhere %t.ll | FileCheck --match-full-lines %s

; 66048 - 65536 is 512.
; KERNEL: difference --arg=inout:u16:0x4781,0x4780
; CHECK: difference: [[#0x6000]] [[#0x4780]]
define amdgpu_kernel void @difference(ptr addrspace(1) %data) {
  %second = getelementptr bfloat, ptr addrspace(1) %data, i32 1
  %a = load bfloat, ptr addrspace(1) %data
  %b = load bfloat, ptr addrspace(1) %second
  %wide.a = fpext bfloat %a to float
  %wide.b = fpext bfloat %b to float
  %wide = fsub float %wide.a, %wide.b
  %result = fptrunc float %wide to half
  store half %result, ptr addrspace(1) %data
  ret void
}
