; A flat null that was cast from LDS is still null after it is aligned down.

; RUN: opt -mtriple=amdgcn-amd-amdhsa -passes=infer-address-spaces -S %s -o %t.ll
; RUN: FileCheck --check-prefix=IR %s < %t.ll
; RUN: %run_everywhere %t.ll -- --kernel=k --block=2 --arg=out:u32:2 --arg=in:i32:-1,36 | FileCheck --match-full-lines %s

; CHECK: 1 0
define amdgpu_kernel void @k(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %from = getelementptr i32, ptr addrspace(1) %in, i32 %id
  %to = getelementptr i32, ptr addrspace(1) %out, i32 %id
  %lds = load ptr addrspace(3), ptr addrspace(1) %from
  %flat = addrspacecast ptr addrspace(3) %lds to ptr
  %aligned = call ptr @llvm.ptrmask.p0.i64(ptr %flat, i64 -16)
  %is.null = icmp eq ptr %aligned, null
  %result = zext i1 %is.null to i32
  store i32 %result, ptr addrspace(1) %to
  ret void
}

; An access needs no test for null.
; IR-LABEL: @only_loaded(
; IR-NEXT: call ptr addrspace(3) @llvm.ptrmask.p3.i32(ptr addrspace(3) %lds, i32 -16)
define i32 @only_loaded(ptr addrspace(3) %lds) {
  %flat = addrspacecast ptr addrspace(3) %lds to ptr
  %aligned = call ptr @llvm.ptrmask.p0.i64(ptr %flat, i64 -16)
  %value = load i32, ptr %aligned
  ret i32 %value
}

; IR-LABEL: @vector(
; IR: call <2 x ptr addrspace(3)> @llvm.ptrmask.v2p3.v2i32(
define <2 x i1> @vector(<2 x ptr addrspace(3)> %lds) {
  %flat = addrspacecast <2 x ptr addrspace(3)> %lds to <2 x ptr>
  %aligned = call <2 x ptr> @llvm.ptrmask.v2p0.v2i64(<2 x ptr> %flat, <2 x i64> splat (i64 -16))
  %is.null = icmp eq <2 x ptr> %aligned, zeroinitializer
  ret <2 x i1> %is.null
}
