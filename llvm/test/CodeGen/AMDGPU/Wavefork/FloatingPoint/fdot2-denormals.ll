; Two FMAs become a dot2 only if denormals may be flushed and the elements differ.

; RUN: llc -mtriple=amdgcn -mcpu=gfx906 < %s | FileCheck --check-prefixes=CHECK,FMA %s
; RUN: llc -mtriple=amdgcn -mcpu=gfx90a < %s | FileCheck --check-prefixes=CHECK,FMA %s
; RUN: llc -mtriple=amdgcn -mcpu=gfx1100 < %s | FileCheck --check-prefixes=CHECK,FMA %s
; RUN: llc -mtriple=amdgcn -mcpu=gfx906 -denormal-fp-math-f32=dynamic < %s | FileCheck --check-prefixes=CHECK,FMA %s
; RUN: llc -mtriple=amdgcn -mcpu=gfx90a -denormal-fp-math-f32=preserve-sign < %s | FileCheck --check-prefixes=CHECK,FMA %s
; RUN: llc -mtriple=amdgcn -mcpu=gfx906 -denormal-fp-math-f32=preserve-sign < %s | FileCheck --check-prefixes=CHECK,DOT %s
; RUN: llc -mtriple=amdgcn -mcpu=gfx90a -denormal-fp-math=preserve-sign < %s | FileCheck --check-prefixes=CHECK,DOT %s
; RUN: llc -global-isel -mtriple=amdgcn -mcpu=gfx90a < %s | FileCheck --check-prefix=FMA %s

; CHECK-LABEL: {{^}}contract:
; FMA-COUNT-2: v_fma_mix_f32
; DOT: v_dot2
define float @contract(<2 x half> %a, <2 x half> %b, float %c) {
  %a0 = extractelement <2 x half> %a, i32 0
  %a1 = extractelement <2 x half> %a, i32 1
  %b0 = extractelement <2 x half> %b, i32 0
  %b1 = extractelement <2 x half> %b, i32 1
  %x0 = fpext half %a0 to float
  %x1 = fpext half %a1 to float
  %y0 = fpext half %b0 to float
  %y1 = fpext half %b1 to float
  %t = call contract float @llvm.fma.f32(float %x0, float %y0, float %c)
  %r = call contract float @llvm.fma.f32(float %x1, float %y1, float %t)
  ret float %r
}

; CHECK-LABEL: {{^}}approximate:
; CHECK: v_dot2
define float @approximate(<2 x half> %a, <2 x half> %b, float %c) {
  %a0 = extractelement <2 x half> %a, i32 0
  %a1 = extractelement <2 x half> %a, i32 1
  %b0 = extractelement <2 x half> %b, i32 0
  %b1 = extractelement <2 x half> %b, i32 1
  %x0 = fpext half %a0 to float
  %x1 = fpext half %a1 to float
  %y0 = fpext half %b0 to float
  %y1 = fpext half %b1 to float
  %t = call contract afn float @llvm.fma.f32(float %x0, float %y0, float %c)
  %r = call contract afn float @llvm.fma.f32(float %x1, float %y1, float %t)
  ret float %r
}

; CHECK-LABEL: {{^}}variable_indices:
; CHECK-NOT: v_dot2
; CHECK: s_setpc_b64
define float @variable_indices(<2 x half> %a, <2 x half> %b, float %c, i32 %i, i32 %j) {
  %a0 = extractelement <2 x half> %a, i32 %i
  %a1 = extractelement <2 x half> %a, i32 %j
  %b0 = extractelement <2 x half> %b, i32 %i
  %b1 = extractelement <2 x half> %b, i32 %j
  %x0 = fpext half %a0 to float
  %x1 = fpext half %a1 to float
  %y0 = fpext half %b0 to float
  %y1 = fpext half %b1 to float
  %t = call contract afn float @llvm.fma.f32(float %x0, float %y0, float %c)
  %r = call contract afn float @llvm.fma.f32(float %x1, float %y1, float %t)
  ret float %r
}
