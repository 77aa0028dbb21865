; The library returns faults, frees memory, and takes launches from several
; threads. tools/llvm-amdgpu-library-test launches these kernels.

; REQUIRES: amdgpu-library-test, thread_support
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -filetype=obj %s -o %t.o
; RUN: ld.lld -shared %t.o -o %t
; RUN: %library_test %t | FileCheck %s --match-full-lines

; The lane after the faulting one writes nothing, and the next launch works.
; CHECK:      first lane out of bounds: out-of-bounds write of 8 bytes at offset -8 of the pair (16 bytes) at PC [[PC:0x[0-9a-f]+]] <store+{{.*}}
; CHECK-NEXT: contents: 0 0
; CHECK-NEXT: in bounds: success
; CHECK-NEXT: contents: 7 7
; Work-item 330 is in wave 1 of group 2.
; CHECK-NEXT: fields: 1 [[PC]] 2 1

; CHECK-NEXT: free inside: no allocation starts at address 0x{{[0-9a-f]+}}4
; CHECK-NEXT: free: success
; CHECK-NEXT: free again: the old buffer is already freed
; CHECK-NEXT: free the code: the code object cannot be freed
; CHECK-NEXT: old: use after free: write of 8 bytes at offset 0 of the old buffer at PC [[PC]] {{.*}}
; CHECK-NEXT: new: success
define amdgpu_kernel void @store(ptr addrspace(1) %p, i64 %first) {
  %group = call i32 @llvm.amdgcn.workgroup.id.x()
  %item = call i32 @llvm.amdgcn.workitem.id.x()
  %row = mul i32 %group, 128
  %id = add i32 %row, %item
  %start = getelementptr i64, ptr addrspace(1) %p, i64 %first
  %at = getelementptr i64, ptr addrspace(1) %start, i32 %id
  store i64 7, ptr addrspace(1) %at
  ret void
}

; CHECK-NEXT: kernarg: use after free: write of 8 bytes at offset 0 of the kernarg segment at PC {{.*}}
; CHECK-NEXT: many: out-of-bounds write of 8 bytes at offset 8 of one of many (8 bytes) at PC {{.*}}
define amdgpu_kernel void @leak(ptr addrspace(1) %p, i64 %unused) {
  %kernarg = call ptr addrspace(4) @llvm.amdgcn.kernarg.segment.ptr()
  store ptr addrspace(4) %kernarg, ptr addrspace(1) %p
  ret void
}

; The first counter is atomic. A lock guards the second, and a plain store
; instruction releases it.
; CHECK-NEXT: counters: 100000 100000
define amdgpu_kernel void @count(ptr addrspace(1) %p, i64 %rounds) {
entry:
  %guarded = getelementptr i64, ptr addrspace(1) %p, i64 1
  %lock = getelementptr i64, ptr addrspace(1) %p, i64 2
  br label %round
round:
  %n = phi i64 [ 0, %entry ], [ %next, %locked ]
  %old = atomicrmw add ptr addrspace(1) %p, i64 1 monotonic
  br label %acquire
acquire:
  %pair = cmpxchg ptr addrspace(1) %lock, i32 0, i32 1 acquire monotonic
  %won = extractvalue { i32, i1 } %pair, 1
  br i1 %won, label %locked, label %acquire
locked:
  %value = load i64, ptr addrspace(1) %guarded
  %more = add i64 %value, 1
  store i64 %more, ptr addrspace(1) %guarded
  store atomic i32 0, ptr addrspace(1) %lock release, align 4
  %next = add i64 %n, 1
  %done = icmp eq i64 %next, %rounds
  br i1 %done, label %exit, label %round
exit:
  ret void
}

; CHECK-NEXT: freed meanwhile: use after free: write of 8 bytes at offset 0 of the flag at PC {{.*}}
define amdgpu_kernel void @repeat(ptr addrspace(1) %p, i64 %value) {
  br label %loop
loop:
  store volatile i64 %value, ptr addrspace(1) %p
  br label %loop
}

define amdgpu_kernel void @await(ptr addrspace(1) %p, i64 %value) {
  br label %loop
loop:
  %seen = load volatile i64, ptr addrspace(1) %p
  %done = icmp eq i64 %seen, %value
  br i1 %done, label %exit, label %loop
exit:
  ret void
}
