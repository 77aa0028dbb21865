; Elements that share bytes are unpacked, also when the vector ends on a byte.

; RUN: %run_everywhere %s | FileCheck --match-full-lines %s

; KERNEL: twelve --arg=out:u32:6 --arg=in:u8:1,240,255,3,0,128,5,96,0
; CHECK: twelve: 1 4095 3 2048 5 6
define amdgpu_kernel void @twelve(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %v = load <6 x i12>, ptr addrspace(1) %in, align 1
  %r = zext <6 x i12> %v to <6 x i32>
  store <6 x i32> %r, ptr addrspace(1) %out, align 4
  ret void
}

; KERNEL: six --arg=out:u32:12 --arg=in:u8:116,109,223,120,174,239,124,239,255
; CHECK: six: 52 53 54 55 56 57 58 59 60 61 62 63
define amdgpu_kernel void @six(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %v = load <12 x i6>, ptr addrspace(1) %in, align 1
  %r = zext <12 x i6> %v to <12 x i32>
  store <12 x i32> %r, ptr addrspace(1) %out, align 4
  ret void
}
