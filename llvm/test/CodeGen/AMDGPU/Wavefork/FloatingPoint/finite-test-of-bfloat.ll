; A test for a finite bfloat does not become a class test, which lacks that type.

; RUN: %run_everywhere %s | FileCheck --match-full-lines %s

; KERNEL: k --block=3 --arg=out:u32:3 --arg=in:bf16:1,inf,nan
; CHECK: k: 1 0 0
define amdgpu_kernel void @k(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %p = getelementptr bfloat, ptr addrspace(1) %in, i32 %id
  %x = load bfloat, ptr addrspace(1) %p
  %ordered = fcmp ord bfloat %x, %x
  %abs = call bfloat @llvm.fabs.bf16(bfloat %x)
  %bounded = fcmp une bfloat %abs, 0xR7F80
  %finite = and i1 %ordered, %bounded
  %r = zext i1 %finite to i32
  %q = getelementptr i32, ptr addrspace(1) %out, i32 %id
  store i32 %r, ptr addrspace(1) %q
  ; A type that is not legal brings one more round of combines.
  %bytes = load volatile <3 x i8>, ptr addrspace(1) %in, align 1
  ret void
}
