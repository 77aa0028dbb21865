; A shuffle that spreads 16-bit lanes over three or five words is an extension
; within the vector, whose operand is then widened beyond its result.

; RUN: %run_everywhere %s | FileCheck --match-full-lines %s

; KERNEL: spread --arg=out:u16:2 --arg=in:u16:11,22
; CHECK: spread: 22 44
define amdgpu_kernel void @spread(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %x = load volatile <2 x i16>, ptr addrspace(1) %in
  %wide = shufflevector <2 x i16> %x, <2 x i16> poison, <5 x i32> <i32 0, i32 poison, i32 1, i32 poison, i32 poison>
  %twice = shl <5 x i16> %wide, splat (i16 1)
  %pair = shufflevector <5 x i16> %twice, <5 x i16> poison, <2 x i32> <i32 0, i32 2>
  store <2 x i16> %pair, ptr addrspace(1) %out
  ret void
}

; KERNEL: with_zeros --arg=out:u32:5 --arg=in:u16:1,2,3,4,5,6,7,8,9,10
; CHECK: with_zeros: 1 2 3 4 5
define amdgpu_kernel void @with_zeros(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %x = load volatile <10 x i16>, ptr addrspace(1) %in, align 4
  %wide = shufflevector <10 x i16> %x, <10 x i16> zeroinitializer, <10 x i32> <i32 0, i32 10, i32 1, i32 10, i32 2, i32 10, i32 3, i32 10, i32 4, i32 10>
  store <10 x i16> %wide, ptr addrspace(1) %out, align 4
  ret void
}
