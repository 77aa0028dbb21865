; A branch on whether some lane is false is taken if the lanes differ.

; RUN: %run_everywhere %s | FileCheck --match-full-lines %s

; KERNEL: neg --block=2 --arg=inout:u32:0
; CHECK: neg: 1
define amdgpu_kernel void @neg(ptr addrspace(1) %out) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %c = icmp eq i32 %id, 0
  %z = zext i1 %c to i32
  %m = call i64 @llvm.amdgcn.icmp.i64.i32(i32 %z, i32 0, i32 32)
  %any = icmp ne i64 %m, 0
  br i1 %any, label %t, label %e
t:
  store i32 1, ptr addrspace(1) %out
  br label %e
e:
  ret void
}
