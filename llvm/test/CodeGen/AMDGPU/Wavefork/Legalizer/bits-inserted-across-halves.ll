; Booleans that are inserted across the middle of a vector land at their index.

; RUN: %run_everywhere %s | FileCheck --match-full-lines %s

; KERNEL: k --arg=out:u32:8 --arg=in:u32:1,0,0,0,1,0,1,1 --arg=in:u32:1,0,1
; CHECK: k: 1 0 0 1 0 1 1 1
define amdgpu_kernel void @k(ptr addrspace(1) %out, ptr addrspace(1) %p, ptr addrspace(1) %q) {
  %x = load <8 x i32>, ptr addrspace(1) %p, align 4
  %y = load <3 x i32>, ptr addrspace(1) %q, align 4
  %a = trunc <8 x i32> %x to <8 x i1>
  %b = trunc <3 x i32> %y to <3 x i1>
  %v = call <8 x i1> @llvm.vector.insert.v8i1.v3i1(<8 x i1> %a, <3 x i1> %b, i64 3)
  %r = zext <8 x i1> %v to <8 x i32>
  store <8 x i32> %r, ptr addrspace(1) %out, align 4
  ret void
}
