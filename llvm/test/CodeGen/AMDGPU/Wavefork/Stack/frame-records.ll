; What a frame record costs, and that only the option or the attribute asks for one.

; DEFINE: %{llc} = llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -verify-machineinstrs < %s
; RUN: %{llc} -global-isel=0 | FileCheck --check-prefixes=CHECK,WALK %s
; RUN: %{llc} -global-isel=1 | FileCheck --check-prefixes=CHECK,WALK %s
; RUN: %{llc} -global-isel=1 -new-reg-bank-select -mcpu=gfx1100 | FileCheck --check-prefix=WALK %s

; CHECK-LABEL: {{^}}with_record:
; CHECK:       s_mov_b32 [[CALLER:s[0-9]+]], s33
; CHECK-NEXT:  s_mov_b32 s33, s32
; CHECK-NEXT:  v_mov_b32_e32 v0, [[CALLER]]
; CHECK-NEXT:  scratch_store_dword off, v0, s33{{$}}
; CHECK-NEXT:  v_mov_b32_e32 v0, 0x7f8a3e5d
; CHECK-NEXT:  scratch_store_dword off, v0, s33 offset:4
; CHECK-NEXT:  v_mov_b32_e32 v0, s30
; CHECK-NEXT:  scratch_store_dword off, v0, s33 offset:8
; CHECK-NEXT:  v_mov_b32_e32 v0, s31
; CHECK-NEXT:  scratch_store_dword off, v0, s33 offset:12
; CHECK:       v_mov_b32_e32 v0, 0{{$}}
; CHECK:       scratch_store_dword off, v0, s33 offset:4
; CHECK:       s_mov_b32 s33, [[CALLER]]
; CHECK:       ; ScratchSize: 20
define void @with_record() "amdgpu-frame-records" {
  ret void
}

; WALK-LABEL:  {{^}}walk:
; WALK:        0x7f8a3e5d
; WALK:        s_cbranch_execnz
; WALK:        scratch_load_{{dwordx2|b64}}
define ptr @walk() "amdgpu-frame-records" {
  %ra = call ptr @llvm.returnaddress(i32 2)
  ret ptr %ra
}

; CHECK-LABEL: {{^}}without_record:
; CHECK-NOT:   {{s33|scratch_}}
; CHECK:       s_setpc_b64
define ptr @without_record() {
  %ra = call ptr @llvm.returnaddress(i32 1)
  ret ptr %ra
}
