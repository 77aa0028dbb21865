; DEFINE: %{flags} =
; DEFINE: %{check} = llc -mtriple=amdgcn-amd-amdhsa %{flags} -filetype=obj %s -o %t.o && \
; DEFINE:   ld.lld -shared %t.o -o %t && \
; DEFINE:   llvm-amdgpu-run %t --kernel=join --block=4 --arg=out:u32:4 --arg=u32:7 \
; DEFINE:     | FileCheck --match-full-lines --check-prefix=JOIN %s && \
; DEFINE:   llvm-amdgpu-run %t --kernel=loop --block=4 --arg=out:u32:4 \
; DEFINE:     | FileCheck --match-full-lines --check-prefix=LOOP %s
; REDEFINE: %{flags} = -mcpu=gfx942 -global-isel=0
; RUN: %{check}
; REDEFINE: %{flags} = -mcpu=gfx942 -global-isel=1
; RUN: %{check}
; REDEFINE: %{flags} = -mcpu=gfx1030 -global-isel=0
; RUN: %{check}
; REDEFINE: %{flags} = -mcpu=gfx1030 -global-isel=1
; RUN: %{check}

; Lanes that took different sides of a branch get different values from a phi,
; even if each of its operands is uniform.

; JOIN: 7 21 7 21
define amdgpu_kernel void @join(ptr addrspace(1) %out, i32 %uniform) {
entry:
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %slot = getelementptr i32, ptr addrspace(1) %out, i32 %lane
  %odd = trunc i32 %lane to i1
  br i1 %odd, label %side, label %join
side:
  %triple = mul i32 %uniform, 3
  store volatile i32 0, ptr addrspace(1) %slot
  br label %join
join:
  %x = phi i32 [ %uniform, %entry ], [ %triple, %side ]
  store i32 %x, ptr addrspace(1) %slot
  ret void
}

; The mask of the lanes that have left a loop goes through such a phi too.
; LOOP: 1 2 3 4
define amdgpu_kernel void @loop(ptr addrspace(1) %out) {
entry:
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %slot = getelementptr i32, ptr addrspace(1) %out, i32 %lane
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %next = add i32 %i, 1
  %more = icmp ult i32 %i, %lane
  br i1 %more, label %loop, label %done
done:
  store i32 %next, ptr addrspace(1) %slot
  ret void
}
