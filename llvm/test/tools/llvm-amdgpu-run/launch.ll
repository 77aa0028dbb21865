; IDs in three dimensions, hidden arguments, the dispatch packet and dynamic LDS.

; RUN: %run_everywhere %s -- --kernel=k --grid=2,3,4 --block=5,6,7 \
; RUN:   --dynamic-lds=16 --arg=inout:u32:0,0,0,0,0,0,0,0,0,0,0 \
; RUN:   | FileCheck %s --match-full-lines

; The greatest work-item and workgroup IDs, the number of work-items, the
; workgroups in Z, the block size in Y, the work-items in Z, and a word of LDS.
; CHECK: 4 5 6 1 2 3 5040 4 6 28 99

@dynamic = external addrspace(3) global [0 x i32]

define internal void @record(ptr addrspace(1) %out, i32 %index, i32 %value) noinline {
  %at = getelementptr i32, ptr addrspace(1) %out, i32 %index
  atomicrmw umax ptr addrspace(1) %at, i32 %value monotonic
  ret void
}

; A function gets the IDs in other registers than a kernel does.
define internal void @record_z(ptr addrspace(1) %out) noinline {
  %z = call i32 @llvm.amdgcn.workitem.id.z()
  call void @record(ptr addrspace(1) %out, i32 2, i32 %z)
  %gz = call i32 @llvm.amdgcn.workgroup.id.z()
  call void @record(ptr addrspace(1) %out, i32 5, i32 %gz)
  ret void
}

define amdgpu_kernel void @k(ptr addrspace(1) %out) {
  %x = call i32 @llvm.amdgcn.workitem.id.x()
  call void @record(ptr addrspace(1) %out, i32 0, i32 %x)
  %y = call i32 @llvm.amdgcn.workitem.id.y()
  call void @record(ptr addrspace(1) %out, i32 1, i32 %y)
  %gx = call i32 @llvm.amdgcn.workgroup.id.x()
  call void @record(ptr addrspace(1) %out, i32 3, i32 %gx)
  %gy = call i32 @llvm.amdgcn.workgroup.id.y()
  call void @record(ptr addrspace(1) %out, i32 4, i32 %gy)
  call void @record_z(ptr addrspace(1) %out)
  %count.at = getelementptr i32, ptr addrspace(1) %out, i32 6
  atomicrmw add ptr addrspace(1) %count.at, i32 1 monotonic

  %hidden = call ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %groups.at = getelementptr i8, ptr addrspace(4) %hidden, i32 8
  %groups = load i32, ptr addrspace(4) %groups.at
  call void @record(ptr addrspace(1) %out, i32 7, i32 %groups)
  %size.at = getelementptr i8, ptr addrspace(4) %hidden, i32 14
  %size = load i16, ptr addrspace(4) %size.at
  %size.wide = zext i16 %size to i32
  call void @record(ptr addrspace(1) %out, i32 8, i32 %size.wide)
  %packet = call ptr addrspace(4) @llvm.amdgcn.dispatch.ptr()
  %items.at = getelementptr i8, ptr addrspace(4) %packet, i32 20
  %items = load i32, ptr addrspace(4) %items.at
  call void @record(ptr addrspace(1) %out, i32 9, i32 %items)

  %word.at = getelementptr i32, ptr addrspace(3) @dynamic, i32 3
  store volatile i32 99, ptr addrspace(3) %word.at
  %word = load volatile i32, ptr addrspace(3) %word.at
  call void @record(ptr addrspace(1) %out, i32 10, i32 %word)
  ret void
}
