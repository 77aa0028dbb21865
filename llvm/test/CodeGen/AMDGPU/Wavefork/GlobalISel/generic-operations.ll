; Generic operations that are legal also have a mapping and an instruction.

; RUN: llc -global-isel -mtriple=amdgcn -mcpu=gfx600 -verify-machineinstrs < %s | FileCheck --check-prefixes=CHECK,GFX6 %s
; RUN: llc -global-isel -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1201 -verify-machineinstrs < %s | FileCheck --check-prefixes=CHECK,GFX12 %s

; CHECK-LABEL: sanitizer_trap:
; GFX6: s_endpgm
; GFX12: s_trap 2
define void @sanitizer_trap() {
  call void @llvm.ubsantrap(i8 1)
  ret void
}

; CHECK-LABEL: unwind_init:
; CHECK: s_setpc_b64
define void @unwind_init() {
  call void @llvm.eh.unwind.init()
  ret void
}

; CHECK-LABEL: fake_use:
; CHECK: v_mul_lo_u32 v[[#DEAD:]],
; CHECK: fake_use: {{.*}}$vgpr[[#DEAD]]
define void @fake_use(i32 %x) {
  %dead = mul i32 %x, %x
  call void (...) @llvm.fake.use(i32 %dead)
  ret void
}

; CHECK-LABEL: fenced_product:
; CHECK: v_mul_f32
; CHECK: v_add_f32
define float @fenced_product(float %a, float %b, float %c) {
  %p = fmul fast float %a, %b
  %f = call float @llvm.arithmetic.fence(float %p)
  %r = fadd fast float %f, %c
  ret float %r
}
