; The uniform member of a phi survives the side of a divergent branch on which
; the phi is poison. Here it is so at the guard of an irreducible loop.
; RUN: %run_everywhere %s | FileCheck --match-full-lines %s
; KERNEL: k --block=4 --arg=out:u32:4
; CHECK: k: 81 36 83 38

define amdgpu_kernel void @k(ptr addrspace(1) %out) {
entry:
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %odd = trunc i32 %lane to i1
  %uniform = call i32 asm sideeffect "s_mov_b32 $0, 35", "={s20}"()
  %half = insertvalue { i32, i32 } poison, i32 %uniform, 0
  %pair = insertvalue { i32, i32 } %half, i32 %lane, 1
  br i1 %odd, label %first, label %other

other:
  %another = call i32 asm sideeffect "s_mov_b32 $0, 81", "={s20}"()
  %start = add i32 %another, %lane
  br label %second

first:
  %phi = phi { i32, i32 } [ %pair, %entry ], [ %next, %second ]
  %x = extractvalue { i32, i32 } %phi, 0
  %y = extractvalue { i32, i32 } %phi, 1
  %sum = add i32 %x, %y
  br label %second

second:
  %value = phi i32 [ %start, %other ], [ %sum, %first ]
  %next = insertvalue { i32, i32 } { i32 1, i32 poison }, i32 %value, 1
  %again = icmp ult i32 %value, 30
  br i1 %again, label %first, label %end

end:
  %p = getelementptr i32, ptr addrspace(1) %out, i32 %lane
  store i32 %value, ptr addrspace(1) %p
  ret void
}
