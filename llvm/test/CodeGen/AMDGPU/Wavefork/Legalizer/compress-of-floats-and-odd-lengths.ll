; A compression may fill up with a float constant, and may have three elements.

; RUN: %run_everywhere %s | FileCheck --match-full-lines %s

; KERNEL: floats --arg=out:f32:4 --arg=in:f32:1,2,3,4 --arg=in:u32:0,1,0,1
; CHECK: floats: 2 4 9 9
define amdgpu_kernel void @floats(ptr addrspace(1) %out, ptr addrspace(1) %p, ptr addrspace(1) %q) {
  %v = load <4 x float>, ptr addrspace(1) %p, align 4
  %m = load <4 x i32>, ptr addrspace(1) %q, align 4
  %c = icmp ne <4 x i32> %m, zeroinitializer
  %r = call <4 x float> @llvm.experimental.vector.compress(<4 x float> %v, <4 x i1> %c, <4 x float> splat (float 9.0))
  store <4 x float> %r, ptr addrspace(1) %out, align 4
  ret void
}

; KERNEL: three --arg=out:u32:3 --arg=in:u32:1,2,3 --arg=in:u32:0,1,1
; CHECK: three: 2 3 9
define amdgpu_kernel void @three(ptr addrspace(1) %out, ptr addrspace(1) %p, ptr addrspace(1) %q) {
  %v = load <3 x i32>, ptr addrspace(1) %p, align 4
  %m = load <3 x i32>, ptr addrspace(1) %q, align 4
  %c = icmp ne <3 x i32> %m, zeroinitializer
  %r = call <3 x i32> @llvm.experimental.vector.compress(<3 x i32> %v, <3 x i1> %c, <3 x i32> <i32 7, i32 8, i32 9>)
  store <3 x i32> %r, ptr addrspace(1) %out, align 4
  ret void
}
