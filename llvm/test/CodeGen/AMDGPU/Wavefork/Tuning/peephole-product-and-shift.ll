; A product and a shift each join one add of an address.

; RUN: llc -global-isel=0 -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -verify-machineinstrs < %s | FileCheck %s
; RUN: llc -global-isel=1 -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1030 -verify-machineinstrs < %s | FileCheck %s
; RUN: %run_everywhere %s | FileCheck --match-full-lines --check-prefix=EXEC %s

@tile = addrspace(3) global [128 x i32] poison

; CHECK-LABEL: {{^}}element:
; CHECK-NOT: v_mul_lo_u32
; CHECK: v_mad_u64_u32
; CHECK: v_lshl_add_u32
; CHECK-NOT: v_add3_u32
; CHECK: s_setpc_b64
define i32 @element(ptr addrspace(3) %base, i32 %row, i32 %column) {
  %bytes = mul i32 %row, 132
  %start = getelementptr i8, ptr addrspace(3) %base, i32 %bytes
  %at = getelementptr i32, ptr addrspace(3) %start, i32 %column
  %value = load i32, ptr addrspace(3) %at
  ret i32 %value
}

; KERNEL: k --arg=out:i32:1
; EXEC: k: 77
define amdgpu_kernel void @k(ptr addrspace(1) %out) {
  store i32 77, ptr addrspace(3) getelementptr (i32, ptr addrspace(3) @tile, i32 72)
  %value = call i32 @element(ptr addrspace(3) getelementptr (i32, ptr addrspace(3) @tile, i32 1), i32 2, i32 5)
  store i32 %value, ptr addrspace(1) %out
  ret void
}
