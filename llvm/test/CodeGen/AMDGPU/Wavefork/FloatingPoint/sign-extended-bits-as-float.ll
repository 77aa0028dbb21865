; An SDWA operand of floating-point type cannot extend a sign.

; RUN: %run_everywhere %s | FileCheck --match-full-lines %s

; With their signs extended, the first elements are NaNs.
; KERNEL: word --block=2 --arg=inout:u32:0xff81,1
; CHECK: word: 1 0
define amdgpu_kernel void @word(ptr addrspace(1) %data) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %at = getelementptr i32, ptr addrspace(1) %data, i32 %lane
  %x = load volatile i32, ptr addrspace(1) %at
  %low = trunc i32 %x to i16
  %wide = sext i16 %low to i32
  %number = bitcast i32 %wide to float
  %nan = fcmp uno float %number, 0.0
  %r = zext i1 %nan to i32
  store i32 %r, ptr addrspace(1) %at
  ret void
}

; KERNEL: byte --block=2 --arg=inout:u32:0x81,1
; CHECK: byte: 1 0
define amdgpu_kernel void @byte(ptr addrspace(1) %data) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %at = getelementptr i32, ptr addrspace(1) %data, i32 %lane
  %x = load volatile i32, ptr addrspace(1) %at
  %low = trunc i32 %x to i8
  %wide = sext i8 %low to i16
  %number = bitcast i16 %wide to half
  %nan = fcmp uno half %number, 0.0
  %r = zext i1 %nan to i32
  store i32 %r, ptr addrspace(1) %at
  ret void
}
