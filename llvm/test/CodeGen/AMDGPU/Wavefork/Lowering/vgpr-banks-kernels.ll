; RUN: llc -mtriple=amdgcn-amd-amdhsa -amdgpu-verify-vgpr-banks -mcpu=gfx1250 -global-isel=0 < %s | FileCheck -check-prefixes=CHECK,GFX1250 %s
; RUN: llc -mtriple=amdgcn-amd-amdhsa -amdgpu-verify-vgpr-banks -mcpu=gfx1250 -global-isel=1 < %s | FileCheck -check-prefixes=CHECK,GFX1250 %s
; RUN: llc -mtriple=amdgcn-amd-amdhsa -amdgpu-verify-vgpr-banks -mcpu=gfx1250 -global-isel=1 -new-reg-bank-select < %s | FileCheck -check-prefixes=CHECK,GFX1250 %s
; RUN: llc -mtriple=amdgcn-amd-amdhsa -amdgpu-verify-vgpr-banks -mcpu=gfx1251 -global-isel=0 < %s | FileCheck -check-prefixes=CHECK,GFX1251 %s

; Kernels with 320 live VGPRs keep their banks across accesses to MODE and
; inline assembly. The checker covers every operand.

; CHECK-LABEL: set_rounding:
; CHECK:        ds_load_b128 {{.*}} /*v[
; CHECK:        s_setreg_b32 hwreg(HW_REG_WAVE_MODE, 0, 4), s
; GFX1250-NEXT: s_nop 0
; GFX1250-NEXT: s_set_vgpr_msb 0x[[MODE:..]][[MODE]]
; GFX1251-NOT:  s_nop
; CHECK:        ds_store_b128 {{.*}} /*v[
define amdgpu_kernel void @set_rounding(ptr addrspace(3) %p, i32 %mode) #0 {
  %a = load volatile <64 x float>, ptr addrspace(3) %p
  %b = load volatile <64 x float>, ptr addrspace(3) %p
  %c = load volatile <64 x float>, ptr addrspace(3) %p
  %d = load volatile <64 x float>, ptr addrspace(3) %p
  %e = load volatile <64 x float>, ptr addrspace(3) %p
  call void @llvm.set.rounding(i32 %mode)
  store volatile <64 x float> %a, ptr addrspace(3) %p
  store volatile <64 x float> %b, ptr addrspace(3) %p
  store volatile <64 x float> %c, ptr addrspace(3) %p
  store volatile <64 x float> %d, ptr addrspace(3) %p
  store volatile <64 x float> %e, ptr addrspace(3) %p
  ret void
}

; CHECK-LABEL: fpenv:
; CHECK:        ds_load_b128 {{.*}} /*v[
; CHECK:        s_set_vgpr_msb 0x{{.*}}00 ;
; CHECK:        s_getreg_b32 s{{[0-9]+}}, hwreg(HW_REG_WAVE_MODE, 0, 23)
; CHECK:        s_setreg_b32 hwreg(HW_REG_WAVE_MODE, 0, 23), s
; GFX1250-NEXT: s_nop 0
; CHECK-NEXT:   s_set_vgpr_msb
define amdgpu_kernel void @fpenv(ptr addrspace(3) %p) #0 {
  %a = load volatile <64 x float>, ptr addrspace(3) %p
  %b = load volatile <64 x float>, ptr addrspace(3) %p
  %c = load volatile <64 x float>, ptr addrspace(3) %p
  %d = load volatile <64 x float>, ptr addrspace(3) %p
  %e = load volatile <64 x float>, ptr addrspace(3) %p
  %env = call i64 @llvm.get.fpenv.i64()
  call void @llvm.set.fpenv.i64(i64 %env)
  store volatile <64 x float> %a, ptr addrspace(3) %p
  store volatile <64 x float> %b, ptr addrspace(3) %p
  store volatile <64 x float> %c, ptr addrspace(3) %p
  store volatile <64 x float> %d, ptr addrspace(3) %p
  store volatile <64 x float> %e, ptr addrspace(3) %p
  ret void
}

; CHECK-LABEL: asm_clobber:
; CHECK:        ds_load_b128 {{.*}} /*v[
; CHECK:        s_set_vgpr_msb 0x{{.*}}00 ;
; CHECK-NOT:    s_set_vgpr_msb
; CHECK:        v_mov_b32 v0, 7
define amdgpu_kernel void @asm_clobber(ptr addrspace(3) %p) #0 {
  %a = load volatile <64 x float>, ptr addrspace(3) %p
  %b = load volatile <64 x float>, ptr addrspace(3) %p
  %c = load volatile <64 x float>, ptr addrspace(3) %p
  %d = load volatile <64 x float>, ptr addrspace(3) %p
  %e = load volatile <64 x float>, ptr addrspace(3) %p
  call void asm sideeffect "v_mov_b32 v0, 7", "~{v0},~{memory}"()
  store volatile <64 x float> %a, ptr addrspace(3) %p
  store volatile <64 x float> %b, ptr addrspace(3) %p
  store volatile <64 x float> %c, ptr addrspace(3) %p
  store volatile <64 x float> %d, ptr addrspace(3) %p
  store volatile <64 x float> %e, ptr addrspace(3) %p
  ret void
}

attributes #0 = { "amdgpu-flat-work-group-size"="1,128" "amdgpu-waves-per-eu"="1,1" }
