; An unread operand that becomes poison loses noundef, which would make the call
; undefined.

; RUN: opt -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -passes=instcombine -S %s | FileCheck %s

; CHECK: @llvm.amdgcn.update.dpp.i32(i32 poison, i32 noundef %x,
define i32 @dpp(i32 %old, i32 %x) {
  %result = call i32 @llvm.amdgcn.update.dpp(i32 noundef %old, i32 noundef %x, i32 1, i32 15, i32 15, i1 true)
  ret i32 %result
}

; CHECK: @llvm.amdgcn.permlane16.i32(i32 poison, i32 noundef %x,
define i32 @permlane(i32 %old, i32 %x) {
  %result = call i32 @llvm.amdgcn.permlane16(i32 noundef %old, i32 noundef %x, i32 1, i32 2, i1 true, i1 true)
  ret i32 %result
}

; CHECK: @llvm.amdgcn.exp.f32(i32 0, i32 1, float noundef %x, float poison,
define void @export(float %x) {
  call void @llvm.amdgcn.exp(i32 0, i32 1, float noundef %x, float noundef %x, float %x, float %x, i1 true, i1 false)
  ret void
}
