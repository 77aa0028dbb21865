; A vector whose elements are smaller than a byte is loaded and stored at any
; length, and the bytes after it stay as they are.

; RUN: %run_everywhere %s | FileCheck --match-full-lines %s

; KERNEL: nibbles --arg=inout:u32:0x76543210,0xfedcba98
; CHECK: nibbles: [[#0x98765432]] [[#0xfedcdcba]]
define amdgpu_kernel void @nibbles(ptr addrspace(1) %data) {
  %all = load <14 x i4>, ptr addrspace(1) %data, align 1
  %most = shufflevector <14 x i4> %all, <14 x i4> poison, <12 x i32> <i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13>
  store <12 x i4> %most, ptr addrspace(1) %data, align 4
  ret void
}

@shared = addrspace(3) global [8 x i8] poison

; KERNEL: bits --arg=inout:u32:0x0000ffff,0x12345678
; CHECK: bits: [[#0xffff0000]] [[#0x12345687]]
define amdgpu_kernel void @bits(ptr addrspace(1) %data) {
  %bits = load <40 x i1>, ptr addrspace(1) %data, align 4
  %inverse = xor <40 x i1> %bits, splat (i1 true)
  store volatile <40 x i1> %inverse, ptr addrspace(3) @shared, align 1
  %pairs = load volatile <20 x i2>, ptr addrspace(3) @shared, align 1
  store <20 x i2> %pairs, ptr addrspace(1) %data, align 4
  ret void
}
