; A buffer load stays before a store when its sign is extended after the store.

; RUN: %run_everywhere %s | FileCheck --match-full-lines %s

; KERNEL: byte --arg=out:i32:1 --arg=inout:i8:-5,0,0,0
; CHECK: byte: -5
; CHECK-NEXT: 7 0 0 0
define amdgpu_kernel void @byte(ptr addrspace(1) %out, ptr addrspace(1) %data) {
  %rsrc = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %data, i16 0, i64 4, i32 822243328)
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %old = call i8 @llvm.amdgcn.raw.ptr.buffer.load.i8(ptr addrspace(8) %rsrc, i32 %id, i32 0, i32 0)
  call void @llvm.amdgcn.raw.ptr.buffer.store.i8(i8 7, ptr addrspace(8) %rsrc, i32 %id, i32 0, i32 0)
  %wide = sext i8 %old to i32
  store i32 %wide, ptr addrspace(1) %out
  ret void
}

; KERNEL: short --arg=out:i32:1 --arg=inout:i16:-300,0,0,0
; CHECK: short: -300
; CHECK-NEXT: 7 0 0 0
define amdgpu_kernel void @short(ptr addrspace(1) %out, ptr addrspace(1) %data) {
  %rsrc = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %data, i16 0, i64 4, i32 822243328)
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %old = call i16 @llvm.amdgcn.raw.ptr.buffer.load.i16(ptr addrspace(8) %rsrc, i32 %id, i32 0, i32 0)
  call void @llvm.amdgcn.raw.ptr.buffer.store.i16(i16 7, ptr addrspace(8) %rsrc, i32 %id, i32 0, i32 0)
  %wide = sext i16 %old to i32
  store i32 %wide, ptr addrspace(1) %out
  ret void
}
