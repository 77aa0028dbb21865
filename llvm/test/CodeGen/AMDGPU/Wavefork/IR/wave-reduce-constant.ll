; The sum, difference and parity of a constant depend on the active lanes.

; RUN: opt -S -passes=instsimplify %s | FileCheck %s
; RUN: %run_everywhere %s | FileCheck --match-full-lines --check-prefix=EXEC %s

; CHECK-LABEL: @zero(
; CHECK-NEXT: ret i32 0
define i32 @zero() {
  %r = call i32 @llvm.amdgcn.wave.reduce.add.i32(i32 0, i32 0)
  ret i32 %r
}

; KERNEL: six_lanes_i32 --block=6 --arg=out:i32:4
; EXEC: six_lanes_i32: 18 -18 0 3
; CHECK-LABEL: @six_lanes_i32(
; CHECK: store i32 %add,
; CHECK: store i32 %sub,
; CHECK: store i32 %xor,
; CHECK: store i32 3,
define amdgpu_kernel void @six_lanes_i32(ptr addrspace(1) %out) {
  %add = call i32 @llvm.amdgcn.wave.reduce.add.i32(i32 3, i32 0)
  %p0 = getelementptr i32, ptr addrspace(1) %out, i32 0
  store i32 %add, ptr addrspace(1) %p0
  %sub = call i32 @llvm.amdgcn.wave.reduce.sub.i32(i32 3, i32 0)
  %p1 = getelementptr i32, ptr addrspace(1) %out, i32 1
  store i32 %sub, ptr addrspace(1) %p1
  %xor = call i32 @llvm.amdgcn.wave.reduce.xor.i32(i32 3, i32 0)
  %p2 = getelementptr i32, ptr addrspace(1) %out, i32 2
  store i32 %xor, ptr addrspace(1) %p2
  %or = call i32 @llvm.amdgcn.wave.reduce.or.i32(i32 3, i32 0)
  %p3 = getelementptr i32, ptr addrspace(1) %out, i32 3
  store i32 %or, ptr addrspace(1) %p3
  ret void
}

; KERNEL: six_lanes_i64 --block=6 --arg=out:i64:4
; EXEC: six_lanes_i64: 25769803794 -25769803794 0 4294967299
; CHECK-LABEL: @six_lanes_i64(
; CHECK: store i64 %add,
; CHECK: store i64 %sub,
; CHECK: store i64 %xor,
; CHECK: store i64 4294967299,
define amdgpu_kernel void @six_lanes_i64(ptr addrspace(1) %out) {
  %add = call i64 @llvm.amdgcn.wave.reduce.add.i64(i64 4294967299, i32 0)
  %p0 = getelementptr i64, ptr addrspace(1) %out, i32 0
  store i64 %add, ptr addrspace(1) %p0
  %sub = call i64 @llvm.amdgcn.wave.reduce.sub.i64(i64 4294967299, i32 0)
  %p1 = getelementptr i64, ptr addrspace(1) %out, i32 1
  store i64 %sub, ptr addrspace(1) %p1
  %xor = call i64 @llvm.amdgcn.wave.reduce.xor.i64(i64 4294967299, i32 0)
  %p2 = getelementptr i64, ptr addrspace(1) %out, i32 2
  store i64 %xor, ptr addrspace(1) %p2
  %or = call i64 @llvm.amdgcn.wave.reduce.or.i64(i64 4294967299, i32 0)
  %p3 = getelementptr i64, ptr addrspace(1) %out, i32 3
  store i64 %or, ptr addrspace(1) %p3
  ret void
}
