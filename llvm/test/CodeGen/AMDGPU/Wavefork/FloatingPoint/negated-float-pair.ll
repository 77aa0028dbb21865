; A negation of two floats changes their sign bits and nothing else.

; RUN: %run_everywhere %s | FileCheck --match-full-lines %s

; A denormal and a signaling NaN.
; KERNEL: k --arg=out:u32:2 --arg=in:u32:0x80000005,0xff800001
; CHECK: k: 5 2139095041
define amdgpu_kernel void @k(ptr addrspace(1) %out, ptr addrspace(1) %in) "denormal-fp-math-f32"="preserve-sign,preserve-sign" {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %p = getelementptr <2 x float>, ptr addrspace(1) %in, i32 %id
  %x = load <2 x float>, ptr addrspace(1) %p
  %r = fneg <2 x float> %x
  store <2 x float> %r, ptr addrspace(1) %out
  ret void
}
