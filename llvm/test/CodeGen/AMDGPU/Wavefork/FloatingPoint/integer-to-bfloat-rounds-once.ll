; An integer that is almost halfway between two bfloats rounds to the nearer one.

; RUN: %run_everywhere %s | FileCheck --match-full-lines %s

; KERNEL: u32 --block=5 --arg=out:u16:5 --arg=in:u32:0,3,1077936129,1086324735,4294967295
; CHECK: u32: 0 16448 20097 20097 20352
define amdgpu_kernel void @u32(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %p = getelementptr i32, ptr addrspace(1) %in, i32 %id
  %x = load i32, ptr addrspace(1) %p
  %r = uitofp i32 %x to bfloat
  %q = getelementptr bfloat, ptr addrspace(1) %out, i32 %id
  store bfloat %r, ptr addrspace(1) %q
  ret void
}

; KERNEL: s32 --block=4 --arg=out:u16:4 --arg=in:i32:-3,-1077936129,-1077936128,-2147483648
; CHECK: s32: 49216 52865 52864 52992
define amdgpu_kernel void @s32(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %p = getelementptr i32, ptr addrspace(1) %in, i32 %id
  %x = load i32, ptr addrspace(1) %p
  %r = sitofp i32 %x to bfloat
  %q = getelementptr bfloat, ptr addrspace(1) %out, i32 %id
  store bfloat %r, ptr addrspace(1) %q
  ret void
}

; KERNEL: u64 --block=3 --arg=out:u16:3 --arg=in:u64:3,4629700416936869889,18446744073709551615
; CHECK: u64: 16448 24193 24448
define amdgpu_kernel void @u64(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %p = getelementptr i64, ptr addrspace(1) %in, i32 %id
  %x = load i64, ptr addrspace(1) %p
  %r = uitofp i64 %x to bfloat
  %q = getelementptr bfloat, ptr addrspace(1) %out, i32 %id
  store bfloat %r, ptr addrspace(1) %q
  ret void
}

; KERNEL: s64 --block=3 --arg=out:u16:3 --arg=in:i64:-1,-4629700416936869889,-9223372036854775808
; CHECK: s64: 49024 56961 57088
define amdgpu_kernel void @s64(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %p = getelementptr i64, ptr addrspace(1) %in, i32 %id
  %x = load i64, ptr addrspace(1) %p
  %r = sitofp i64 %x to bfloat
  %q = getelementptr bfloat, ptr addrspace(1) %out, i32 %id
  store bfloat %r, ptr addrspace(1) %q
  ret void
}
