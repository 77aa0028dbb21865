; Five halves are loaded and widened, and five floats are narrowed and stored.
; RUN: %run_everywhere %s | FileCheck --match-full-lines %s
; KERNEL: k --arg=inout:f16:1,2,3,4,5,0,0,0 --arg=f32:0.5,0.5,0.5,0.5,0.5,0,0,0
; CHECK: k: 1.5 2.5 3.5 4.5 5.5 0 0 0

define amdgpu_kernel void @k(ptr addrspace(1) %data, <5 x float> %step) {
  %narrow = load <5 x half>, ptr addrspace(1) %data
  %wide = fpext <5 x half> %narrow to <5 x float>
  %sum = fadd <5 x float> %wide, %step
  %rounded = fptrunc <5 x float> %sum to <5 x half>
  store <5 x half> %rounded, ptr addrspace(1) %data
  ret void
}
