; A pointer from LDS stays flat, and so do its users, if a mask may clear its
; high word.

; RUN: opt -mtriple=amdgcn-amd-amdhsa -passes=infer-address-spaces -S %s | FileCheck %s

; CHECK-LABEL: @any_mask(
; CHECK: %masked = call ptr @llvm.ptrmask.p0.i64(ptr %flat, i64 %mask)
; CHECK: %field = getelementptr i8, ptr %masked, i64 4
; CHECK: load i8, ptr %field
define i8 @any_mask(ptr addrspace(3) %lds, i64 %mask) {
  %flat = addrspacecast ptr addrspace(3) %lds to ptr
  %masked = call ptr @llvm.ptrmask.p0.i64(ptr %flat, i64 %mask)
  %field = getelementptr i8, ptr %masked, i64 4
  %value = load i8, ptr %field
  ret i8 %value
}

; CHECK-LABEL: @low_bits(
; CHECK: load i8, ptr addrspace(3)
define i8 @low_bits(ptr addrspace(3) %lds) {
  %flat = addrspacecast ptr addrspace(3) %lds to ptr
  %masked = call ptr @llvm.ptrmask.p0.i64(ptr %flat, i64 -16)
  %field = getelementptr i8, ptr %masked, i64 4
  %value = load i8, ptr %field
  ret i8 %value
}
