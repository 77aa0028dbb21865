; An addend that a float has no room for still breaks a tie in an fma of bfloat.

; RUN: %run_everywhere %s | FileCheck --match-full-lines %s

; 1.0625 * 1.0625 lies halfway between 0x3f90 and 0x3f91. The addend is 2^-30.
; KERNEL: scalar --arg=inout:u16:0x3f88,0x3080
; CHECK: scalar: [[#0x3f91]] [[#0x3080]]
define amdgpu_kernel void @scalar(ptr addrspace(1) %data) {
  %second = getelementptr bfloat, ptr addrspace(1) %data, i32 1
  %x = load bfloat, ptr addrspace(1) %data
  %z = load bfloat, ptr addrspace(1) %second
  %r = call contract bfloat @llvm.fma(bfloat %x, bfloat %x, bfloat %z)
  store bfloat %r, ptr addrspace(1) %data
  ret void
}

; The elements are a negative tie with a tiny addend, a tie with none, a tie
; that the addend moves down from the even neighbor, and an infinity.
; KERNEL: vector --arg=out:u16:4 --arg=in:u16:0xbf88,0x3f88,0x3f88,0x7f80,0x3f88,0x3f88,0x3f98,0x3f80,0x8d80,0,0x8d80,0x3f80
; CHECK: vector: [[#0xbf91]] [[#0x3f90]] [[#0x3fa1]] [[#0x7f80]]
define amdgpu_kernel void @vector(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %second = getelementptr <4 x bfloat>, ptr addrspace(1) %in, i32 1
  %third = getelementptr <4 x bfloat>, ptr addrspace(1) %in, i32 2
  %x = load <4 x bfloat>, ptr addrspace(1) %in
  %y = load <4 x bfloat>, ptr addrspace(1) %second
  %z = load <4 x bfloat>, ptr addrspace(1) %third
  %r = call <4 x bfloat> @llvm.fma(<4 x bfloat> %x, <4 x bfloat> %y, <4 x bfloat> %z)
  store <4 x bfloat> %r, ptr addrspace(1) %out
  ret void
}
