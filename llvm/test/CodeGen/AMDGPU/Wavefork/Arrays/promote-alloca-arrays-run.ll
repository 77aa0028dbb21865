; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -global-isel=0 < %s | FileCheck --check-prefix=REGS %s
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -global-isel=1 < %s | FileCheck --check-prefix=REGS %s
; DEFINE: %{flags} =
; DEFINE: %{check} = llc -mtriple=amdgcn-amd-amdhsa %{flags} -filetype=obj %s -o %t.o && \
; DEFINE:   ld.lld -shared %t.o -o %t && \
; DEFINE:   llvm-amdgpu-run %t --kernel=structs --block=4 --arg=in:u32:10,11,12,13,14,15,16,17,18,19,20,21 --arg=out:u32:4 --arg=u32:2 \
; DEFINE:     | FileCheck --match-full-lines --check-prefix=STRUCTS %s && \
; DEFINE:   llvm-amdgpu-run %t --kernel=matrix --block=4 --arg=in:u32:10,11,12,13,14,15,16,17,18,19,20,21 --arg=out:u32:4 --arg=u32:2 \
; DEFINE:     | FileCheck --match-full-lines --check-prefix=MATRIX %s && \
; DEFINE:   llvm-amdgpu-run %t --kernel=narrow --block=4 --arg=in:u32:10,11,12,13 --arg=out:u32:4 --arg=u32:5 \
; DEFINE:     | FileCheck --match-full-lines --check-prefix=NARROW %s && \
; DEFINE:   llvm-amdgpu-run %t --kernel=either --block=4 --arg=in:u32:10,11,12,13,14,15,16,17 --arg=out:u32:4 --arg=u32:3 \
; DEFINE:     | FileCheck --match-full-lines --check-prefix=EITHER %s && \
; DEFINE:   llvm-amdgpu-run %t --kernel=walk --block=4 --arg=in:u32:10,11,12,13,14,15 --arg=out:u32:4 --arg=u32:0 \
; DEFINE:     | FileCheck --match-full-lines --check-prefix=WALK %s
; REDEFINE: %{flags} = -mcpu=gfx900 -global-isel=0
; RUN: %{check}
; REDEFINE: %{flags} = -mcpu=gfx900 -global-isel=1
; RUN: %{check}
; REDEFINE: %{flags} = -mcpu=gfx942 -global-isel=0
; RUN: %{check}
; REDEFINE: %{flags} = -mcpu=gfx942 -global-isel=1
; RUN: %{check}
; REDEFINE: %{flags} = -mcpu=gfx1030 -global-isel=0
; RUN: %{check}
; REDEFINE: %{flags} = -mcpu=gfx1030 -global-isel=1
; RUN: %{check}
; REDEFINE: %{flags} = -mcpu=gfx1201 -global-isel=0
; RUN: %{check}
; REDEFINE: %{flags} = -mcpu=gfx1201 -global-isel=1
; RUN: %{check}

; Arrays of any shape use neither scratch nor LDS, and keep their values.

; REGS-COUNT-5: .amdhsa_group_segment_fixed_size 0{{[[:space:]]+}}.amdhsa_private_segment_fixed_size 0

; STRUCTS: 12 15 99 21
define amdgpu_kernel void @structs(ptr addrspace(1) %in, ptr addrspace(1) %out, i32 %i) #0 {
entry:
  %a = alloca [4 x {float, i32, i32}], align 16, addrspace(5)
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %slot = getelementptr i32, ptr addrspace(1) %out, i32 %lane
  call void @llvm.memcpy(ptr addrspace(5) align 4 %a, ptr addrspace(1) align 4 %in, i32 48, i1 false)
  %w = getelementptr {float, i32, i32}, ptr addrspace(5) %a, i32 %i, i32 2
  store i32 99, ptr addrspace(5) %w
  %p = getelementptr {float, i32, i32}, ptr addrspace(5) %a, i32 %lane, i32 2
  %x = load i32, ptr addrspace(5) %p
  store i32 %x, ptr addrspace(1) %slot
  ret void
}

; MATRIX: 18 0 0 21
define amdgpu_kernel void @matrix(ptr addrspace(1) %in, ptr addrspace(1) %out, i32 %i) #0 {
entry:
  %a = alloca [3 x [4 x i32]], align 16, addrspace(5)
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %slot = getelementptr i32, ptr addrspace(1) %out, i32 %lane
  call void @llvm.memcpy(ptr addrspace(5) align 4 %a, ptr addrspace(1) align 4 %in, i32 48, i1 false)
  %w = getelementptr [4 x i32], ptr addrspace(5) %a, i32 %i, i32 1
  call void @llvm.memset(ptr addrspace(5) align 4 %w, i8 0, i32 8, i1 false)
  %p = getelementptr [4 x i32], ptr addrspace(5) %a, i32 %i, i32 %lane
  %x = load i32, ptr addrspace(5) %p
  store i32 %x, ptr addrspace(1) %slot
  ret void
}

; The bytes from 4 on are 11 1 0 0 12 0 0.
; NARROW: 267 201326593 786432 3072
define amdgpu_kernel void @narrow(ptr addrspace(1) %in, ptr addrspace(1) %out, i32 %i) #0 {
entry:
  %a = alloca [4 x i32], align 16, addrspace(5)
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %slot = getelementptr i32, ptr addrspace(1) %out, i32 %lane
  call void @llvm.memcpy(ptr addrspace(5) align 4 %a, ptr addrspace(1) align 4 %in, i32 16, i1 false)
  %w = getelementptr i8, ptr addrspace(5) %a, i32 %i
  store i8 1, ptr addrspace(5) %w
  %second = getelementptr i32, ptr addrspace(5) %a, i32 1
  %p = getelementptr i8, ptr addrspace(5) %second, i32 %lane
  %x = load i32, ptr addrspace(5) %p, align 1
  store i32 %x, ptr addrspace(1) %slot
  ret void
}

; EITHER: 13 99 13 99
define amdgpu_kernel void @either(ptr addrspace(1) %in, ptr addrspace(1) %out, i32 %i) #0 {
entry:
  %a = alloca [4 x i32], align 16, addrspace(5)
  %b = alloca [4 x i32], addrspace(5)
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %slot = getelementptr i32, ptr addrspace(1) %out, i32 %lane
  call void @llvm.memcpy(ptr addrspace(5) align 4 %a, ptr addrspace(1) align 4 %in, i32 16, i1 false)
  %rest = getelementptr i32, ptr addrspace(1) %in, i32 4
  call void @llvm.memcpy(ptr addrspace(5) align 4 %b, ptr addrspace(1) align 4 %rest, i32 16, i1 false)
  %odd = trunc i32 %lane to i1
  br i1 %odd, label %side, label %join
side:
  %last = getelementptr i32, ptr addrspace(5) %b, i32 3
  store i32 99, ptr addrspace(5) %last
  br label %join
join:
  %array = phi ptr addrspace(5) [ %a, %entry ], [ %b, %side ]
  %p = getelementptr i32, ptr addrspace(5) %array, i32 %i
  %x = load i32, ptr addrspace(5) %p
  store i32 %x, ptr addrspace(1) %slot
  ret void
}

; Each lane sums the elements from its own to the end.
; WALK: 75 65 54 42
define amdgpu_kernel void @walk(ptr addrspace(1) %in, ptr addrspace(1) %out, i32 %i) #0 {
entry:
  %a = alloca [6 x i32], align 16, addrspace(5)
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %slot = getelementptr i32, ptr addrspace(1) %out, i32 %lane
  call void @llvm.memcpy(ptr addrspace(5) align 4 %a, ptr addrspace(1) align 4 %in, i32 24, i1 false)
  %first = getelementptr i32, ptr addrspace(5) %a, i32 %lane
  %end = getelementptr i32, ptr addrspace(5) %a, i32 6
  br label %loop
loop:
  %p = phi ptr addrspace(5) [ %first, %entry ], [ %next, %loop ]
  %sum = phi i32 [ 0, %entry ], [ %x, %loop ]
  %element = load i32, ptr addrspace(5) %p
  %x = add i32 %sum, %element
  %next = getelementptr i32, ptr addrspace(5) %p, i32 1
  %more = icmp ult ptr addrspace(5) %next, %end
  br i1 %more, label %loop, label %done
done:
  store i32 %x, ptr addrspace(1) %slot
  ret void
}

attributes #0 = { "amdgpu-flat-work-group-size"="1,64" }
