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

; CHECK-LABEL: uniform_atomics:
; GFX6: buffer_load_dwordx2 {{.*}} glc
; GFX6: buffer_store_short
; GFX12: global_load_b64 {{.*}} scope:SCOPE_SYS
; GFX12: global_store_b16 {{.*}} scope:SCOPE_SYS
define amdgpu_kernel void @uniform_atomics(ptr addrspace(1) %p) {
  %q = load atomic ptr addrspace(1), ptr addrspace(1) %p monotonic, align 8
  store atomic i16 1, ptr addrspace(1) %p monotonic, align 2
  store i32 0, ptr addrspace(1) %q
  ret void
}

; CHECK-LABEL: strict_product:
; CHECK: v_mul_f64{{(_e32)?}} v[0:1], v[0:1], v[2:3]
define double @strict_product(double %a, double %b) strictfp {
  %r = call double @llvm.experimental.constrained.fmul(double %a, double %b, metadata !"round.dynamic", metadata !"fpexcept.strict")
  ret double %r
}
