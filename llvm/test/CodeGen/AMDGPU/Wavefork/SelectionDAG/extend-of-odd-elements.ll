; Three 24-bit elements are extended, although four of them are as wide as the result.
; RUN: %run_everywhere %s | FileCheck --match-full-lines %s
; KERNEL: k --arg=inout:i32:4095,3,4096,0
; CHECK: k: -8191 9 0 0

define amdgpu_kernel void @k(ptr addrspace(1) %data) {
  %words = load <3 x i32>, ptr addrspace(1) %data
  %narrow = trunc <3 x i32> %words to <3 x i24>
  %square = mul <3 x i24> %narrow, %narrow
  %wide = sext <3 x i24> %square to <3 x i32>
  store <3 x i32> %wide, ptr addrspace(1) %data
  ret void
}
