; Splitting a vector shows equal constants that were hidden in it. The combines
; that then fire make operations on pairs, which must be legalized too.

; RUN: %run_everywhere %s | FileCheck --match-full-lines %s

; KERNEL: negation --arg=out:f32:4 --arg=in:f32:1,2,3,4
; CHECK: negation: -1 -2 9 20
define amdgpu_kernel void @negation(ptr addrspace(1) noalias %out, ptr addrspace(1) noalias %in) {
  %x = load <4 x float>, ptr addrspace(1) %in
  %r = fmul <4 x float> %x, <float -1.0, float -1.0, float 3.0, float 5.0>
  store <4 x float> %r, ptr addrspace(1) %out
  ret void
}

; KERNEL: scale --arg=inout:f32:1,2,3,4 --arg=u32:0
; CHECK: scale: 64 128 9 20
; KERNEL: scale --arg=inout:f32:1,2,3,4 --arg=u32:1
; CHECK: scale: 1 2 21 36
define amdgpu_kernel void @scale(ptr addrspace(1) %data, i32 %n) {
  %x = load <4 x float>, ptr addrspace(1) %data
  %c = icmp eq i32 %n, 0
  %s = select i1 %c, <4 x float> <float 64.0, float 64.0, float 3.0, float 5.0>, <4 x float> <float 1.0, float 1.0, float 7.0, float 9.0>
  %r = fmul <4 x float> %x, %s
  store <4 x float> %r, ptr addrspace(1) %data
  ret void
}

; KERNEL: choice --arg=out:u64:2 --arg=u32:0
; CHECK: choice: 4 3
; KERNEL: choice --arg=out:u64:2 --arg=u32:1
; CHECK: choice: 0 7
define amdgpu_kernel void @choice(ptr addrspace(1) %out, i32 %n) {
  %c = icmp eq i32 %n, 0
  %r = select i1 %c, <2 x i64> <i64 4, i64 3>, <2 x i64> <i64 0, i64 7>
  store <2 x i64> %r, ptr addrspace(1) %out
  ret void
}
