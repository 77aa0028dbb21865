; The range of a 16-bit result says nothing about the rest of its register.

; RUN: %run_everywhere %s | FileCheck --match-full-lines %s

; KERNEL: k --arg=out:u32:1 --arg=in:u32:0x12340005
; CHECK: k: 5
define amdgpu_kernel void @k(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %p = getelementptr i32, ptr addrspace(1) %in, i32 %id
  %x = load volatile i32, ptr addrspace(1) %p
  %low = trunc i32 %x to i16
  %first = call noundef range(i16 0, 256) i16 @llvm.amdgcn.readfirstlane.i16(i16 %low)
  %r = zext i16 %first to i32
  store i32 %r, ptr addrspace(1) %out
  ret void
}
