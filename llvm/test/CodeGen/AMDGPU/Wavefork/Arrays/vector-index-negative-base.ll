; DEFINE: %{flags} =
; DEFINE: %{check} = llc -mtriple=amdgcn-amd-amdhsa %{flags} -filetype=obj %s -o %t.o && \
; DEFINE:   ld.lld -shared %t.o -o %t && \
; DEFINE:   llvm-amdgpu-run %t --kernel=extract --arg=in:u32:10,11,12,13,14,15,16,17,18,19,20,21,22,23,24,25 --arg=out:u32:1 --arg=i32:-2 \
; DEFINE:     | FileCheck --match-full-lines --check-prefix=EXTRACT %s
; REDEFINE: %{flags} = -mcpu=gfx900 -global-isel=0
; RUN: %{check}
; REDEFINE: %{flags} = -mcpu=gfx900 -global-isel=1
; RUN: %{check}
; REDEFINE: %{flags} = -mcpu=gfx1030 -global-isel=0
; RUN: %{check}
; REDEFINE: %{flags} = -mcpu=gfx1030 -global-isel=1
; RUN: %{check}

; The constant of an index is not folded into the register when that leaves the
; hardware a negative index.

; EXTRACT: 13
define amdgpu_kernel void @extract(ptr addrspace(1) %in, ptr addrspace(1) %out, i32 %base) {
  %v = load volatile <16 x i32>, ptr addrspace(1) %in, align 4
  %i = add i32 %base, 5
  %x = extractelement <16 x i32> %v, i32 %i
  store i32 %x, ptr addrspace(1) %out
  ret void
}
