; Atomic accesses of small vectors, and element-wise atomic copies, work.

; RUN: %run_everywhere %s | FileCheck --match-full-lines %s

; KERNEL: vectors --arg=inout:u8:1,2,3,4,5,6,7,8,0,0,0,0,0,0,0,0
; CHECK: vectors: 2 1 3 4 7 8 5 6 7 8 5 6 2 1 3 4
define amdgpu_kernel void @vectors(ptr addrspace(1) %p) {
  %bytes = load atomic <2 x i8>, ptr addrspace(1) %p acquire, align 2
  %bytes.swapped = shufflevector <2 x i8> %bytes, <2 x i8> poison, <2 x i32> <i32 1, i32 0>
  store atomic <2 x i8> %bytes.swapped, ptr addrspace(1) %p release, align 2
  %p4 = getelementptr i8, ptr addrspace(1) %p, i32 4
  %halves = load atomic <2 x half>, ptr addrspace(1) %p4 acquire, align 4
  %halves.swapped = shufflevector <2 x half> %halves, <2 x half> poison, <2 x i32> <i32 1, i32 0>
  store atomic <2 x half> %halves.swapped, ptr addrspace(1) %p4 release, align 4
  %p8 = getelementptr i8, ptr addrspace(1) %p, i32 8
  %pointers = load atomic <2 x ptr addrspace(3)>, ptr addrspace(1) %p acquire, align 8
  %pointers.swapped = shufflevector <2 x ptr addrspace(3)> %pointers, <2 x ptr addrspace(3)> poison, <2 x i32> <i32 1, i32 0>
  store atomic <2 x ptr addrspace(3)> %pointers.swapped, ptr addrspace(1) %p8 release, align 8
  ret void
}

; The moves overlap, one in each direction.
; KERNEL: copies --arg=inout:u16:1,2,3,4,5,6,7,8,0,0,0,0,0,0,0,0 --arg=u32:6 --arg=u32:0
; CHECK: copies: 1 1 2 3 6 7 8 8 1 1 2 0 257 257 257 0
define amdgpu_kernel void @copies(ptr addrspace(1) %p, i32 %six, i32 %zero) {
  %p1 = getelementptr i16, ptr addrspace(1) %p, i32 1
  %p4 = getelementptr i16, ptr addrspace(1) %p, i32 4
  %p5 = getelementptr i16, ptr addrspace(1) %p, i32 5
  %p8 = getelementptr i16, ptr addrspace(1) %p, i32 8
  %p12 = getelementptr i16, ptr addrspace(1) %p, i32 12
  call void @llvm.memmove.element.unordered.atomic(ptr addrspace(1) align 2 %p1, ptr addrspace(1) align 2 %p, i32 %six, i32 2)
  call void @llvm.memmove.element.unordered.atomic(ptr addrspace(1) align 2 %p4, ptr addrspace(1) align 2 %p5, i32 %six, i32 2)
  call void @llvm.memcpy.element.unordered.atomic(ptr addrspace(1) align 2 %p8, ptr addrspace(1) align 2 %p, i32 %six, i32 2)
  call void @llvm.memset.element.unordered.atomic(ptr addrspace(1) align 2 %p12, i8 1, i32 %six, i32 2)
  call void @llvm.memset.element.unordered.atomic(ptr addrspace(1) align 4 %p, i8 9, i32 %zero, i32 4)
  ret void
}
