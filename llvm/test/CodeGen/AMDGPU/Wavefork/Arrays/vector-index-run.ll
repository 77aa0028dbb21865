; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -global-isel=0 < %s | FileCheck --check-prefix=REGS %s
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -global-isel=1 < %s | FileCheck --check-prefix=REGS %s
; DEFINE: %{flags} =
; DEFINE: %{check} = llc -mtriple=amdgcn-amd-amdhsa %{flags} -filetype=obj %s -o %t.o && \
; DEFINE:   ld.lld -shared %t.o -o %t && \
; DEFINE:   llvm-amdgpu-run %t --kernel=rows --block=4 --arg=in:u32:10,11,12,13,14,15,16,17,18,19,20,21,22,23,24,25,26,27,28,29 --arg=out:u32:4 --arg=u32:8 \
; DEFINE:     | FileCheck --match-full-lines --check-prefix=ROWS %s && \
; DEFINE:   llvm-amdgpu-run %t --kernel=bytes --block=4 --arg=in:u32:10,11,12,13,14,15,16,17,18 --arg=out:u32:4 --arg=u32:13 \
; DEFINE:     | FileCheck --match-full-lines --check-prefix=BYTES %s
; REDEFINE: %{flags} = -mcpu=gfx900 -global-isel=0
; RUN: %{check}
; REDEFINE: %{flags} = -mcpu=gfx900 -global-isel=1
; RUN: %{check}
; REDEFINE: %{flags} = -mcpu=gfx1030 -global-isel=0
; RUN: %{check}
; REDEFINE: %{flags} = -mcpu=gfx1030 -global-isel=1
; RUN: %{check}
; REDEFINE: %{flags} = -mcpu=gfx1201 -global-isel=0
; RUN: %{check}
; REDEFINE: %{flags} = -mcpu=gfx1201 -global-isel=1
; RUN: %{check}

; Vectors that are split into register tuples keep their values.

; REGS-COUNT-2: .amdhsa_group_segment_fixed_size 0{{[[:space:]]+}}.amdhsa_private_segment_fixed_size 0

; Row 8 is in the second tuple. The lanes read rows 6 to 9, plus 4 bytes.
; ROWS: 23 25 2 29
define amdgpu_kernel void @rows(ptr addrspace(1) %in, ptr addrspace(1) %out, i32 %i) #0 {
entry:
  %a = alloca [10 x <2 x i32>], align 16, addrspace(5)
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %slot = getelementptr i32, ptr addrspace(1) %out, i32 %lane
  %v = load <20 x i32>, ptr addrspace(1) %in, align 4
  store <20 x i32> %v, ptr addrspace(5) %a, align 16
  %w = getelementptr <2 x i32>, ptr addrspace(5) %a, i32 %i
  store <2 x i32> <i32 1, i32 2>, ptr addrspace(5) %w
  %j = add i32 %lane, 6
  %row = getelementptr <2 x i32>, ptr addrspace(5) %a, i32 %j
  %p = getelementptr i8, ptr addrspace(5) %row, i32 4
  %x = load i32, ptr addrspace(5) %p
  store i32 %x, ptr addrspace(1) %slot
  ret void
}

; BYTES: 13 1 2 0
define amdgpu_kernel void @bytes(ptr addrspace(1) %in, ptr addrspace(1) %out, i32 %i) #0 {
entry:
  %a = alloca [35 x i8], align 16, addrspace(5)
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %slot = getelementptr i32, ptr addrspace(1) %out, i32 %lane
  %v = load <35 x i8>, ptr addrspace(1) %in, align 4
  store <35 x i8> %v, ptr addrspace(5) %a, align 16
  %w = getelementptr i8, ptr addrspace(5) %a, i32 %i
  store <2 x i8> <i8 1, i8 2>, ptr addrspace(5) %w, align 1
  %j = add i32 %lane, 12
  %p = getelementptr i8, ptr addrspace(5) %a, i32 %j
  %byte = load i8, ptr addrspace(5) %p
  %x = zext i8 %byte to i32
  store i32 %x, ptr addrspace(1) %slot
  ret void
}

attributes #0 = { "amdgpu-flat-work-group-size"="1,64" }
