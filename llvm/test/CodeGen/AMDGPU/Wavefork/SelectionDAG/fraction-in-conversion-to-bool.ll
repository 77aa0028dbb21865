; A conversion of a float to i1 drops the fraction.

; RUN: %run_everywhere %s | FileCheck --match-full-lines %s

; KERNEL: k --arg=out:u32:6 --arg=f16:1.5 --arg=f32:1.5 --arg=f64:1.5
; CHECK: k: 1 1 1 1 1 1
; KERNEL: k --arg=out:u32:6 --arg=f16:0.5 --arg=f32:0.5 --arg=f64:0.5
; CHECK: k: 0 0 0 0 0 0
define amdgpu_kernel void @k(ptr addrspace(1) %out, half %h, float %f, double %d) {
  %nh = fneg half %h
  %nf = fneg float %f
  %nd = fneg double %d
  %b0 = fptoui half %h to i1
  %b1 = fptoui float %f to i1
  %b2 = fptoui double %d to i1
  %b3 = fptosi half %nh to i1
  %b4 = fptosi float %nf to i1
  %b5 = fptosi double %nd to i1
  %z0 = zext i1 %b0 to i32
  %p0 = getelementptr i32, ptr addrspace(1) %out, i32 0
  store i32 %z0, ptr addrspace(1) %p0
  %z1 = zext i1 %b1 to i32
  %p1 = getelementptr i32, ptr addrspace(1) %out, i32 1
  store i32 %z1, ptr addrspace(1) %p1
  %z2 = zext i1 %b2 to i32
  %p2 = getelementptr i32, ptr addrspace(1) %out, i32 2
  store i32 %z2, ptr addrspace(1) %p2
  %z3 = zext i1 %b3 to i32
  %p3 = getelementptr i32, ptr addrspace(1) %out, i32 3
  store i32 %z3, ptr addrspace(1) %p3
  %z4 = zext i1 %b4 to i32
  %p4 = getelementptr i32, ptr addrspace(1) %out, i32 4
  store i32 %z4, ptr addrspace(1) %p4
  %z5 = zext i1 %b5 to i32
  %p5 = getelementptr i32, ptr addrspace(1) %out, i32 5
  store i32 %z5, ptr addrspace(1) %p5
  ret void
}
