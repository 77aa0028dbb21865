; Inactive lanes do not count in a ballot or in llvm.amdgcn.icmp of an i1.

; RUN: %run_everywhere %s | FileCheck --match-full-lines %s

; KERNEL: ballot --block=2 --arg=inout:u32:0 --arg=u32:1
; CHECK: ballot: 0
define amdgpu_kernel void @ballot(ptr addrspace(1) %out, i32 %u) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %c = icmp ult i32 %id, 5
  %d = icmp eq i32 %u, 1
  %n = xor i1 %c, %d
  %m = call i64 @llvm.amdgcn.ballot.i64(i1 %n)
  %any = icmp ne i64 %m, 0
  br i1 %any, label %t, label %e
t:
  store i32 1, ptr addrspace(1) %out
  br label %e
e:
  ret void
}

; KERNEL: icmp --block=2 --arg=out:u64:1 --arg=u32:1
; CHECK: icmp: 2
define amdgpu_kernel void @icmp(ptr addrspace(1) %out, i32 %u) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %c = icmp eq i32 %id, 0
  %d = icmp eq i32 %u, 1
  %n = xor i1 %c, %d
  %m = call i64 @llvm.amdgcn.icmp.i64.i1(i1 %n, i1 false, i32 33)
  store i64 %m, ptr addrspace(1) %out
  ret void
}

; KERNEL: inverted --block=2 --arg=out:u64:1
; CHECK: inverted: 2
define amdgpu_kernel void @inverted(ptr addrspace(1) %out) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %f = uitofp i32 %id to float
  %c = call i1 @llvm.amdgcn.class.f32(float %f, i32 64)
  %n = xor i1 %c, true
  %m = call i64 @llvm.amdgcn.icmp.i64.i1(i1 %n, i1 false, i32 33)
  store i64 %m, ptr addrspace(1) %out
  ret void
}
