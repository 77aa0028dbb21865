; Registers are indexed through M0: by movrel, or in the GPR index mode of gfx9.

; RUN: %run_everywhere %s -amdgpu-use-divergent-register-indexing -- --kernel=k \
; RUN:   --block=4 --arg=out:u32:4 --arg=u32:9 \
; RUN:   --arg=u32:10,11,12,13,14,15,16,17,18,19,20,21,22,23,24,25 \
; RUN:   | FileCheck %s --match-full-lines

; Lane i stores element 9 plus 100 into element 4 * i, and reads element 12 - 2 * i.
; CHECK: 22 20 119 16

define amdgpu_kernel void @k(ptr addrspace(1) %out, i32 %index, <16 x i32> %vector) {
  %i = call i32 @llvm.amdgcn.workitem.id.x()
  %uniform = extractelement <16 x i32> %vector, i32 %index
  %new = add i32 %uniform, 100
  %to = shl i32 %i, 2
  %changed = insertelement <16 x i32> %vector, i32 %new, i32 %to
  %twice = shl i32 %i, 1
  %from = sub i32 12, %twice
  %value = extractelement <16 x i32> %changed, i32 %from
  %at = getelementptr i32, ptr addrspace(1) %out, i32 %i
  store i32 %value, ptr addrspace(1) %at
  ret void
}
