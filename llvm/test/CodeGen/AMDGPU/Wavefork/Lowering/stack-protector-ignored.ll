; The attributes that ask for stack protection have no effect on a GPU.

; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -global-isel=0 < %s | FileCheck --implicit-check-not=s_swappc %s
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -global-isel=1 < %s | FileCheck --implicit-check-not=s_swappc %s

; CHECK-LABEL: guard:
; CHECK: scratch_store_byte
define void @guard(i32 %i) sspreq {
  %a = alloca [16 x i8], addrspace(5)
  %p = getelementptr i8, ptr addrspace(5) %a, i32 %i
  store volatile i8 1, ptr addrspace(5) %p
  ret void
}

; CHECK-LABEL: second_stack:
; CHECK: scratch_store_byte
define void @second_stack(i32 %i) safestack {
  %a = alloca [16 x i8], addrspace(5)
  %p = getelementptr i8, ptr addrspace(5) %a, i32 %i
  store volatile i8 1, ptr addrspace(5) %p
  ret void
}
