; The stack can be saved in, and restored from, a flat pointer.

; RUN: %run_everywhere %s | FileCheck --match-full-lines %s

; The second allocation takes the place of the first.
; KERNEL: k --arg=out:i32:1 --arg=i32:5
; CHECK: k: 22
define amdgpu_kernel void @k(ptr addrspace(1) %out, i32 %n) {
  %saved = call ptr @llvm.stacksave.p0()
  %first = alloca i32, i32 %n, addrspace(5)
  store volatile i32 22, ptr addrspace(5) %first
  call void @llvm.stackrestore.p0(ptr %saved)
  %second = alloca i32, i32 %n, addrspace(5)
  %v = load volatile i32, ptr addrspace(5) %second
  store i32 %v, ptr addrspace(1) %out
  ret void
}
