; "Less or greater" is false for a NaN in a ballot and in llvm.amdgcn.fcmp.

; RUN: %run_everywhere %s | FileCheck --match-full-lines %s

; KERNEL: ballot_f16 --block=3 --arg=out:u64:1 --arg=in:f16:nan,2,1
; CHECK: ballot_f16: 2
define amdgpu_kernel void @ballot_f16(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %p = getelementptr half, ptr addrspace(1) %in, i32 %id
  %x = load half, ptr addrspace(1) %p
  %differs = fcmp one half %x, 1.0
  %mask = call i64 @llvm.amdgcn.ballot.i64(i1 %differs)
  store i64 %mask, ptr addrspace(1) %out
  ret void
}

; KERNEL: ballot_f32 --block=3 --arg=out:u64:1 --arg=in:f32:nan,2,1
; CHECK: ballot_f32: 2
define amdgpu_kernel void @ballot_f32(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %p = getelementptr float, ptr addrspace(1) %in, i32 %id
  %x = load float, ptr addrspace(1) %p
  %differs = fcmp one float %x, 1.0
  %mask = call i64 @llvm.amdgcn.ballot.i64(i1 %differs)
  store i64 %mask, ptr addrspace(1) %out
  ret void
}

; KERNEL: ballot_f64 --block=3 --arg=out:u64:1 --arg=in:f64:nan,2,1
; CHECK: ballot_f64: 2
define amdgpu_kernel void @ballot_f64(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %p = getelementptr double, ptr addrspace(1) %in, i32 %id
  %x = load double, ptr addrspace(1) %p
  %differs = fcmp one double %x, 1.0
  %mask = call i64 @llvm.amdgcn.ballot.i64(i1 %differs)
  store i64 %mask, ptr addrspace(1) %out
  ret void
}

; KERNEL: intrinsic --block=3 --arg=out:u64:1 --arg=in:f32:nan,2,1
; CHECK: intrinsic: 2
define amdgpu_kernel void @intrinsic(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %p = getelementptr float, ptr addrspace(1) %in, i32 %id
  %x = load float, ptr addrspace(1) %p
  %mask = call i64 @llvm.amdgcn.fcmp.i64.f32(float %x, float 1.0, i32 6)
  store i64 %mask, ptr addrspace(1) %out
  ret void
}
