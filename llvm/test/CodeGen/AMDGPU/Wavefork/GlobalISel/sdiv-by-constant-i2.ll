; A signed division of two bits by a constant is compiled in finite time. The
; limit on CPU time turns an endless loop into a failure.

; RUN: %python -c "import os, resource, sys; resource.setrlimit(resource.RLIMIT_CPU, (20, 20)); os.execvp(sys.argv[1], sys.argv[1:])" \
; RUN:   llc -global-isel -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -filetype=null %s
; RUN: %run_everywhere %s | FileCheck --match-full-lines %s

; KERNEL: k --grid=4 --block=4 --arg=out:i32:8
; CHECK: k: 0 1 0 0 1 -1 0 0
define amdgpu_kernel void @k(ptr addrspace(1) %out) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %x = trunc i32 %lane to i2
  %quotient = sdiv i2 %x, -2
  ; With the same operands, the two would be merged and not use a magic number.
  %y = add i2 %x, 1
  %remainder = srem i2 %y, -2
  %q = sext i2 %quotient to i32
  %r = sext i2 %remainder to i32
  %at = getelementptr [2 x i32], ptr addrspace(1) %out, i32 %lane
  %at1 = getelementptr i32, ptr addrspace(1) %at, i32 1
  store i32 %q, ptr addrspace(1) %at
  store i32 %r, ptr addrspace(1) %at1
  ret void
}
