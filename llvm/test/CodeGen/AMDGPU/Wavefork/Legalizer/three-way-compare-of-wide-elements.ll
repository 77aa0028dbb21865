; A three-way comparison reads all bits of elements wider than its result.

; RUN: %run_everywhere %s | FileCheck --match-full-lines %s

; KERNEL: ucmp --arg=out:i32:5 --arg=in:i64:4294967296,1,7,-1,2 --arg=in:i64:1,4294967296,7,0,3
; CHECK: ucmp: 1 -1 0 1 -1
define amdgpu_kernel void @ucmp(ptr addrspace(1) %out, ptr addrspace(1) %p, ptr addrspace(1) %q) {
  %a = load <5 x i64>, ptr addrspace(1) %p, align 8
  %b = load <5 x i64>, ptr addrspace(1) %q, align 8
  %r = call <5 x i32> @llvm.ucmp.v5i32.v5i64(<5 x i64> %a, <5 x i64> %b)
  store <5 x i32> %r, ptr addrspace(1) %out, align 4
  ret void
}

; KERNEL: scmp --arg=out:i32:5 --arg=in:i64:4294967296,1,7,-1,2 --arg=in:i64:1,4294967296,7,0,3
; CHECK: scmp: 1 -1 0 -1 -1
define amdgpu_kernel void @scmp(ptr addrspace(1) %out, ptr addrspace(1) %p, ptr addrspace(1) %q) {
  %a = load <5 x i64>, ptr addrspace(1) %p, align 8
  %b = load <5 x i64>, ptr addrspace(1) %q, align 8
  %r = call <5 x i32> @llvm.scmp.v5i32.v5i64(<5 x i64> %a, <5 x i64> %b)
  store <5 x i32> %r, ptr addrspace(1) %out, align 4
  ret void
}
