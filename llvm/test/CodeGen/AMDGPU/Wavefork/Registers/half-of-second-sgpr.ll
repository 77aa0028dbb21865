; A 16-bit value comes from the low half of each word of a scalar load.

; RUN: %run_everywhere %s | FileCheck --match-full-lines %s

; KERNEL: swap --arg=out:u16:4 --arg=in:u32:0xaaaa0102,0xbbbb0304,0xcccc0506,0xdddd0708
; CHECK: swap: [[#0x0201]] [[#0x0403]] [[#0x0605]] [[#0x0807]]
define amdgpu_kernel void @swap(ptr addrspace(1) %out, ptr addrspace(4) %in) {
  %words = load <4 x i32>, ptr addrspace(4) %in
  %word0 = extractelement <4 x i32> %words, i32 0
  %half0 = trunc i32 %word0 to i16
  %swapped0 = call i16 @llvm.bswap.i16(i16 %half0)
  %out0 = getelementptr i16, ptr addrspace(1) %out, i32 0
  store volatile i16 %swapped0, ptr addrspace(1) %out0
  %word1 = extractelement <4 x i32> %words, i32 1
  %half1 = trunc i32 %word1 to i16
  %swapped1 = call i16 @llvm.bswap.i16(i16 %half1)
  %out1 = getelementptr i16, ptr addrspace(1) %out, i32 1
  store volatile i16 %swapped1, ptr addrspace(1) %out1
  %word2 = extractelement <4 x i32> %words, i32 2
  %half2 = trunc i32 %word2 to i16
  %swapped2 = call i16 @llvm.bswap.i16(i16 %half2)
  %out2 = getelementptr i16, ptr addrspace(1) %out, i32 2
  store volatile i16 %swapped2, ptr addrspace(1) %out2
  %word3 = extractelement <4 x i32> %words, i32 3
  %half3 = trunc i32 %word3 to i16
  %swapped3 = call i16 @llvm.bswap.i16(i16 %half3)
  %out3 = getelementptr i16, ptr addrspace(1) %out, i32 3
  store volatile i16 %swapped3, ptr addrspace(1) %out3
  ret void
}
