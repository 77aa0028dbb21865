; A median made of minnum and maxnum is not v_med3 if an input may be a NaN.

; RUN: %run_everywhere %s | FileCheck --match-full-lines %s

; KERNEL: med --arg=out:f32:1 --arg=in:f32:nan,5,1,0
; CHECK: med: 5
define amdgpu_kernel void @med(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %p = getelementptr <4 x float>, ptr addrspace(1) %in, i32 %id
  %v = load <3 x float>, ptr addrspace(1) %p, align 4
  %x0 = extractelement <3 x float> %v, i32 0
  %y0 = extractelement <3 x float> %v, i32 1
  %z0 = extractelement <3 x float> %v, i32 2
  %x = fadd float %x0, 1.0
  %y = fadd nnan float %y0, 0.0
  %z = fadd nnan float %z0, 0.0
  %lo = call float @llvm.minnum.f32(float %x, float %y)
  %hi = call float @llvm.maxnum.f32(float %x, float %y)
  %m = call float @llvm.minnum.f32(float %hi, float %z)
  %r = call float @llvm.maxnum.f32(float %lo, float %m)
  store float %r, ptr addrspace(1) %out
  ret void
}
