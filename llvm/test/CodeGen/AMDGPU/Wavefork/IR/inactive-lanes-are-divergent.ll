; set.inactive and ds.permute give divergent results for uniform operands.

; RUN: %run_everywhere %s | FileCheck --match-full-lines %s

; KERNEL: inactive --block=2 --arg=out:u32:1 --arg=u32:5
; CHECK: inactive: 300
define amdgpu_kernel void @inactive(ptr addrspace(1) %out, i32 %x) {
  %filled = call i32 @llvm.amdgcn.set.inactive(i32 %x, i32 100)
  %product = mul i32 %filled, 3
  %seventh = call i32 @llvm.amdgcn.readlane(i32 %product, i32 7)
  %result = call i32 @llvm.amdgcn.strict.wwm(i32 %seventh)
  store i32 %result, ptr addrspace(1) %out
  ret void
}

; All lanes send to lane 1, and the others get 0.
; KERNEL: permute --block=3 --arg=inout:u32:0 --arg=u32:5
; CHECK: permute: 5
define amdgpu_kernel void @permute(ptr addrspace(1) %out, i32 %x) {
  %received = call i32 @llvm.amdgcn.ds.permute(i32 4, i32 %x)
  atomicrmw add ptr addrspace(1) %out, i32 %received monotonic
  ret void
}
