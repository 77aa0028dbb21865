; Narrow wave reductions, and moves of odd types between lanes, keep their values.

; RUN: %run_everywhere %s | FileCheck --match-full-lines %s

; The six lanes hold -2 to 3. Lane 4 holds 2, and 2 * 0x10100000101 as an i48.
; KERNEL: k --block=6 --arg=out:i64:4
; CHECK: k: 65535 -2 3 2207613190658
define amdgpu_kernel void @k(ptr addrspace(1) %out) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %value = sub i32 %lane, 2
  %x = trunc i32 %value to i16
  %umax = call i16 @llvm.amdgcn.wave.reduce.umax(i16 %x, i32 0)
  %r0 = zext i16 %umax to i64
  %min = call i16 @llvm.amdgcn.wave.reduce.min(i16 %x, i32 0)
  %r1 = sext i16 %min to i64
  %byte = trunc i32 %value to i8
  %sum = call i8 @llvm.amdgcn.wave.reduce.add(i8 %byte, i32 0)
  %r2 = zext i8 %sum to i64
  %wide = zext i32 %value to i64
  %spread = mul i64 %wide, 1103806595329
  %odd = trunc i64 %spread to i48
  %read = call i48 @llvm.amdgcn.readlane(i48 %odd, i32 4)
  %r3 = zext i48 %read to i64
  store i64 %r0, ptr addrspace(1) %out
  %p1 = getelementptr i64, ptr addrspace(1) %out, i32 1
  store i64 %r1, ptr addrspace(1) %p1
  %p2 = getelementptr i64, ptr addrspace(1) %out, i32 2
  store i64 %r2, ptr addrspace(1) %p2
  %p3 = getelementptr i64, ptr addrspace(1) %out, i32 3
  store i64 %r3, ptr addrspace(1) %p3
  ret void
}
