; DEFINE: %{flags} =
; DEFINE: %{check} = llc -mtriple=amdgcn-amd-amdhsa %{flags} -filetype=obj %s -o %t.o && \
; DEFINE:   ld.lld -shared %t.o -o %t && \
; DEFINE:   llvm-amdgpu-run %t --kernel=extract --arg=in:u64:10,11,12,13,14,15,16,17 --arg=out:u64:1 --arg=u32:1 \
; DEFINE:     | FileCheck --match-full-lines --check-prefix=EXTRACT %s && \
; DEFINE:   llvm-amdgpu-run %t --kernel=insert --arg=in:u64:10,11,12,13,14,15,16,17 --arg=out:u64:8 --arg=u32:1 \
; DEFINE:     | FileCheck --match-full-lines --check-prefix=INSERT %s
; REDEFINE: %{flags} = -mcpu=gfx900 -global-isel=0
; RUN: %{check}
; REDEFINE: %{flags} = -mcpu=gfx900 -global-isel=1
; RUN: %{check}
; REDEFINE: %{flags} = -mcpu=gfx1030 -global-isel=0
; RUN: %{check}
; REDEFINE: %{flags} = -mcpu=gfx1030 -global-isel=1
; RUN: %{check}

; A uniform index into 64-bit elements in VGPRs keeps its constant part.

; The second use keeps the extract from becoming a load.
; EXTRACT: 30
define amdgpu_kernel void @extract(ptr addrspace(1) noalias %in, ptr addrspace(1) noalias %out, i32 %base) {
  %v = load volatile <8 x i64>, ptr addrspace(1) %in, align 8
  %i = add i32 %base, 2
  %x = extractelement <8 x i64> %v, i32 %i
  %last = extractelement <8 x i64> %v, i32 7
  %sum = add i64 %x, %last
  store i64 %sum, ptr addrspace(1) %out
  ret void
}

; INSERT: 10 11 12 99 14 15 16 17
define amdgpu_kernel void @insert(ptr addrspace(1) noalias %in, ptr addrspace(1) noalias %out, i32 %base) {
  %v = load volatile <8 x i64>, ptr addrspace(1) %in, align 8
  %i = add i32 %base, 2
  %w = insertelement <8 x i64> %v, i64 99, i32 %i
  store <8 x i64> %w, ptr addrspace(1) %out, align 8
  ret void
}
