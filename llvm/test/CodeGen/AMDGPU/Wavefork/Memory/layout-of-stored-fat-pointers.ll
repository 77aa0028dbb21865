; A buffer fat pointer in memory keeps its size and alignment of 32 bytes.

; RUN: %run_everywhere %s | FileCheck --match-full-lines %s
; RUN: opt -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -S %s \
; RUN:   -passes=amdgpu-lower-buffer-fat-pointers | FileCheck --check-prefix=IR %s
; GPUS: gfx900|gfx1100

%record = type { i32, ptr addrspace(7), i32 }

; KERNEL: address --arg=out:u32:1 --arg=u32:1
; CHECK: address: 160
define amdgpu_kernel void @address(ptr addrspace(1) %out, i32 %i) {
  %field = getelementptr %record, ptr addrspace(1) %out, i32 %i, i32 2
  %from = ptrtoint ptr addrspace(1) %out to i32
  %to = ptrtoint ptr addrspace(1) %field to i32
  %distance = sub i32 %to, %from
  store i32 %distance, ptr addrspace(1) %out
  ret void
}

; KERNEL: copy --arg=inout:u32:0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0 --arg=in:u32:1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20,21,22,23,24
; CHECK: copy: 1 0 0 0 0 0 0 0 9 10 11 12 13 0 0 0 17 0 0 0 0 0 0 0
define amdgpu_kernel void @copy(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %all = load %record, ptr addrspace(1) %in, align 4
  store %record %all, ptr addrspace(1) %out, align 4
  ret void
}

; IR: alloca [64 x i8], align 32
define void @slots(ptr addrspace(1) %in) {
  %p = load ptr addrspace(7), ptr addrspace(1) %in
  %slots = alloca [2 x ptr addrspace(7)], addrspace(5)
  %second = getelementptr i8, ptr addrspace(5) %slots, i32 32
  store volatile ptr addrspace(7) %p, ptr addrspace(5) %second
  ret void
}
