; On a GPU without clusters, each workgroup is a cluster of its own.

; RUN: %run_everywhere %s | FileCheck --match-full-lines %s
; GPUS: (?!gfx125).*

; KERNEL: k --grid=2,2 --arg=out:u32:4
; CHECK: k: 0 1 10 11
define amdgpu_kernel void @k(ptr addrspace(1) %out) {
  %x = call i32 @llvm.amdgcn.cluster.id.x()
  %y = call i32 @llvm.amdgcn.cluster.id.y()
  %own = call i32 @llvm.amdgcn.cluster.workgroup.id.x()
  %flat = call i32 @llvm.amdgcn.cluster.workgroup.flat.id()
  %last = call i32 @llvm.amdgcn.cluster.workgroup.max.id.y()
  %last.flat = call i32 @llvm.amdgcn.cluster.workgroup.max.flat.id()
  %ids = or i32 %own, %flat
  %limits = or i32 %last, %last.flat
  %zero = or i32 %ids, %limits
  %tens = mul i32 %y, 10
  %both = add i32 %tens, %x
  %value = add i32 %both, %zero
  %at = getelementptr [2 x i32], ptr addrspace(1) %out, i32 %y, i32 %x
  store i32 %value, ptr addrspace(1) %at
  ret void
}
