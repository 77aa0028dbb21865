; A sum of products of byte vectors is no dot product.

; RUN: %run_everywhere %s | FileCheck --match-full-lines %s

; KERNEL: products --arg=out:u8:4 --arg=in:u8:1,2,3,4 --arg=in:u8:5,6,7,8 --arg=in:u8:2,3,4,5 --arg=in:u8:9,8,7,6
; CHECK: products: 24 38 52 66
define amdgpu_kernel void @products(ptr addrspace(1) %out, ptr addrspace(1) %p, ptr addrspace(1) %q, ptr addrspace(1) %r, ptr addrspace(1) %s) {
  %a = load <4 x i8>, ptr addrspace(1) %p
  %b = load <4 x i8>, ptr addrspace(1) %q
  %c = load <4 x i8>, ptr addrspace(1) %r
  %d = load <4 x i8>, ptr addrspace(1) %s
  %ab = mul <4 x i8> %a, %b
  %cd = mul <4 x i8> %c, %d
  %part = add <4 x i8> %ab, %a
  %sum = add <4 x i8> %cd, %part
  store <4 x i8> %sum, ptr addrspace(1) %out
  ret void
}
