; Bits above the 16 of a stride do not reach the flags of a buffer resource.

; RUN: %run_everywhere %s | FileCheck --match-full-lines %s
; GPUS: gfx1250

; KERNEL: resource --arg=out:u32:4 --arg=u32:0xffff0004
; CHECK: resource: 0 0 0 16384
define amdgpu_kernel void @resource(ptr addrspace(1) %out, i32 %x) {
  %stride = trunc i32 %x to i16
  %r = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc.p8.p1(ptr addrspace(1) null, i16 %stride, i64 0, i32 0)
  %bits = ptrtoint ptr addrspace(8) %r to i128
  store i128 %bits, ptr addrspace(1) %out
  ret void
}
