; A buffer offset may come from a 32-bit pointer that was made from 64 bits.

; RUN: %run_everywhere %s | FileCheck --match-full-lines %s
; GPUS: gfx9.*

; KERNEL: offset --arg=out:u32:1 --arg=in:u32:10,11,12,13 --arg=u64:0x100000008
; CHECK: offset: 13
define amdgpu_kernel void @offset(ptr addrspace(1) %out, ptr addrspace(1) %in, i64 %bits) {
  %base = inttoptr i64 %bits to ptr addrspace(3)
  %p = getelementptr nuw i8, ptr addrspace(3) %base, i32 4
  %offset = ptrtoint ptr addrspace(3) %p to i32
  %buffer = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc.p8.p1(ptr addrspace(1) %in, i16 0, i64 16, i32 159744)
  %r = call i32 @llvm.amdgcn.raw.ptr.buffer.load.i32(ptr addrspace(8) %buffer, i32 %offset, i32 0, i32 0)
  store i32 %r, ptr addrspace(1) %out
  ret void
}
