; An element of a vector division is a NaN if both of its operands are zero.

; RUN: %run_everywhere %s | FileCheck --match-full-lines %s

; KERNEL: fdiv --arg=out:u32:2 --arg=f32:1 --arg=f32:2 --arg=i32:1 --arg=i32:1
; CHECK: fdiv: 1056964608 2143289344
define amdgpu_kernel void @fdiv(ptr addrspace(1) %out, float %x, float %y, i32 %m, i32 %n) {
  %a = insertelement <2 x float> zeroinitializer, float %x, i32 0
  %b = insertelement <2 x float> zeroinitializer, float %y, i32 0
  %q = fdiv <2 x float> %a, %b
  %c0 = icmp ne i32 %m, 0
  %c1 = icmp ne i32 %n, 0
  %first = insertelement <2 x i1> poison, i1 %c0, i32 0
  %c = insertelement <2 x i1> %first, i1 %c1, i32 1
  %s = select <2 x i1> %c, <2 x float> %q, <2 x float> zeroinitializer
  %bits = bitcast <2 x float> %s to <2 x i32>
  %r = and <2 x i32> %bits, splat (i32 u0x7fc00000)
  store <2 x i32> %r, ptr addrspace(1) %out
  ret void
}
