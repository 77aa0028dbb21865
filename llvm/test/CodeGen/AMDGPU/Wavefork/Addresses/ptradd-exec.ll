; Pointer adds reach the right bytes: with carries, negative offsets and each of
; the fused forms.

; RUN: %run_everywhere %s -amdgpu-use-sdag-ptradd=1 \
; RUN:   | FileCheck --match-full-lines %s

@table = internal addrspace(3) global [64 x i32] poison

; Lane L writes 10 + L through one expression, and reads lane 3 - L's word
; through another.
; KERNEL: lds --block=4 --arg=out:u32:4 --arg=u32:40
; CHECK: lds: 13 12 11 10
define amdgpu_kernel void @lds(ptr addrspace(1) %out, i32 %bytes) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %row = getelementptr i8, ptr addrspace(3) @table, i32 %bytes
  %mine = getelementptr [3 x i32], ptr addrspace(3) %row, i32 %lane
  %before = getelementptr i8, ptr addrspace(3) %mine, i32 -32
  %value = add i32 %lane, 10
  store volatile i32 %value, ptr addrspace(3) %before
  %other = xor i32 %lane, 3
  %twice = getelementptr i64, ptr addrspace(3) @table, i32 %other
  %thrice = getelementptr i32, ptr addrspace(3) %twice, i32 %other
  %theirs = getelementptr i8, ptr addrspace(3) %thrice, i32 8
  %v = load volatile i32, ptr addrspace(3) %theirs
  %p = getelementptr i32, ptr addrspace(1) %out, i32 %lane
  store i32 %v, ptr addrspace(1) %p
  ret void
}

; KERNEL: private --block=3 --arg=out:u32:3 --arg=u32:5
; CHECK: private: 20 21 22
define amdgpu_kernel void @private(ptr addrspace(1) %out, i32 %five) {
  %a = alloca [32 x i32], addrspace(5)
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %uniform = getelementptr i32, ptr addrspace(5) %a, i32 %five
  %mine = getelementptr i32, ptr addrspace(5) %uniform, i32 %lane
  %value = add i32 %lane, 20
  store volatile i32 %value, ptr addrspace(5) %mine
  %index = add i32 %lane, 13
  %beyond = getelementptr i32, ptr addrspace(5) %a, i32 %index
  %back = getelementptr i8, ptr addrspace(5) %beyond, i32 -32
  %v = load volatile i32, ptr addrspace(5) %back
  %p = getelementptr i32, ptr addrspace(1) %out, i32 %lane
  store i32 %v, ptr addrspace(1) %p
  ret void
}

; The low halves of a uniform and of a divergent add overflow.
; KERNEL: carry --block=2 --arg=out:u64:2 --arg=u64:4294967295 --arg=u64:4294967296
; CHECK: carry: 8589934591 12884901886
define amdgpu_kernel void @carry(ptr addrspace(1) %out, i64 %base, i64 %offset) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %start = inttoptr i64 %base to ptr addrspace(1)
  %less = sub i64 %offset, 1
  %far = getelementptr i8, ptr addrspace(1) %start, i64 %less
  %uniform = getelementptr i8, ptr addrspace(1) %far, i64 1
  %negated = sub i32 0, %lane
  %wide = zext i32 %negated to i64
  %divergent = getelementptr i8, ptr addrspace(1) %uniform, i64 %wide
  %p = getelementptr i64, ptr addrspace(1) %out, i32 %lane
  store ptr addrspace(1) %divergent, ptr addrspace(1) %p
  ret void
}
