; The offset of a copy into LDS moves both of its addresses, so two copies do
; not share a base that is made for the global ones.

; RUN: %run_everywhere %s | FileCheck --match-full-lines %s
; GPUS: gfx9.*|gfx10.*

@lds = addrspace(3) global [256 x i32] poison

; KERNEL: k --arg=out:u32:2 --arg=in:u32:11,22
; CHECK: k: 11 22
define amdgpu_kernel void @k(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %own = getelementptr i32, ptr addrspace(1) %in, i32 %id
  %far = getelementptr i8, ptr addrspace(1) %own, i64 -8192
  %first = getelementptr i32, ptr addrspace(3) @lds, i32 64
  %second = getelementptr i32, ptr addrspace(3) @lds, i32 128
  call void @copy(ptr addrspace(1) %far, ptr addrspace(3) inreg %first, ptr addrspace(3) inreg %second)
  call void @llvm.amdgcn.s.waitcnt(i32 0)
  %x = load i32, ptr addrspace(3) %first
  %y = load i32, ptr addrspace(3) %second
  %out.y = getelementptr i32, ptr addrspace(1) %out, i32 1
  store i32 %x, ptr addrspace(1) %out
  store i32 %y, ptr addrspace(1) %out.y
  ret void
}

define void @copy(ptr addrspace(1) %far, ptr addrspace(3) inreg %first, ptr addrspace(3) inreg %second) noinline {
  %a = getelementptr i8, ptr addrspace(1) %far, i64 8192
  %b = getelementptr i8, ptr addrspace(1) %far, i64 8196
  call void @llvm.amdgcn.global.load.lds(ptr addrspace(1) %a, ptr addrspace(3) %first, i32 4, i32 0, i32 0)
  call void @llvm.amdgcn.global.load.lds(ptr addrspace(1) %b, ptr addrspace(3) %second, i32 4, i32 0, i32 0)
  ret void
}
