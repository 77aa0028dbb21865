; llvm.amdgcn.icmp and llvm.amdgcn.fcmp give a mask of either width in either
; wave size, compare booleans, and see the sign that fneg has changed.

; RUN: %run_everywhere %s | FileCheck --match-full-lines %s

; KERNEL: masks --block=4 --arg=out:u64:6
; CHECK: masks: 12 3 10 14 15 14
define amdgpu_kernel void @masks(ptr addrspace(1) %out) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %a = call i64 @llvm.amdgcn.icmp(i32 %id, i32 1, i32 34)
  store i64 %a, ptr addrspace(1) %out

  %short = trunc i32 %id to i16
  %b = call i32 @llvm.amdgcn.icmp(i16 %short, i16 2, i32 40)
  %b64 = zext i32 %b to i64
  %out1 = getelementptr i64, ptr addrspace(1) %out, i32 1
  store i64 %b64, ptr addrspace(1) %out1

  %odd = trunc i32 %id to i1
  %c = call i64 @llvm.amdgcn.icmp(i1 %odd, i1 false, i32 33)
  %out2 = getelementptr i64, ptr addrspace(1) %out, i32 2
  store i64 %c, ptr addrspace(1) %out2

  %real = uitofp i32 %id to float
  %d = call i64 @llvm.amdgcn.fcmp(float %real, float 0.5, i32 2)
  %out3 = getelementptr i64, ptr addrspace(1) %out, i32 3
  store i64 %d, ptr addrspace(1) %out3

  %negated = fneg float %real
  %bits = bitcast float %negated to i32
  %e = call i64 @llvm.amdgcn.icmp(i32 %bits, i32 0, i32 40)
  %out4 = getelementptr i64, ptr addrspace(1) %out, i32 4
  store i64 %e, ptr addrspace(1) %out4

  %f = call i32 @llvm.amdgcn.fcmp(float %negated, float 0.0, i32 4)
  %f64 = zext i32 %f to i64
  %out5 = getelementptr i64, ptr addrspace(1) %out, i32 5
  store i64 %f64, ptr addrspace(1) %out5
  ret void
}
