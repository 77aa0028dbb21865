; Loads at bytes 2 and 4 lie inside one of 16 bytes. They overlap by half a word,
; so they are not elements of one vector.

; RUN: %run_everywhere %s | FileCheck --match-full-lines %s

; KERNEL: inside --arg=out:u32:7 --arg=in:u16:1,2,3,4,5,6,7,8
; CHECK: inside: [[#0x20001]] [[#0x40003]] [[#0x60005]] [[#0x80007]] [[#0x30002]] [[#0x40003]] [[#0x60005]]
define amdgpu_kernel void @inside(ptr addrspace(1) noalias %out, ptr addrspace(1) noalias %in) {
  %at2 = getelementptr i8, ptr addrspace(1) %in, i64 2
  %at4 = getelementptr i8, ptr addrspace(1) %in, i64 4
  %at8 = getelementptr i8, ptr addrspace(1) %in, i64 8
  %all = load <4 x i32>, ptr addrspace(1) %in, align 16
  %x2 = load i32, ptr addrspace(1) %at2, align 2
  %x4 = load i32, ptr addrspace(1) %at4, align 4
  %x8 = load i32, ptr addrspace(1) %at8, align 8
  %out4 = getelementptr i32, ptr addrspace(1) %out, i64 4
  %out5 = getelementptr i32, ptr addrspace(1) %out, i64 5
  %out6 = getelementptr i32, ptr addrspace(1) %out, i64 6
  store <4 x i32> %all, ptr addrspace(1) %out
  store i32 %x2, ptr addrspace(1) %out4
  store i32 %x4, ptr addrspace(1) %out5
  store i32 %x8, ptr addrspace(1) %out6
  ret void
}

; Without the first store, the others have a gap between them.
; KERNEL: stores --arg=out:u32:8
; CHECK: stores: 1 2 1 3 1 1 1 1
define amdgpu_kernel void @stores(ptr addrspace(1) %out) {
  %out1 = getelementptr i32, ptr addrspace(1) %out, i64 1
  %out3 = getelementptr i32, ptr addrspace(1) %out, i64 3
  store <8 x i32> splat (i32 1), ptr addrspace(1) %out
  store i32 2, ptr addrspace(1) %out1
  store i32 3, ptr addrspace(1) %out3
  ret void
}
