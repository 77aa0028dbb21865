; Beside a 64-bit operation, the other half of a pair must not read the last
; VGPR that the wave owns.

; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1250 %s -o %t.s
; RUN: awk '/v_dual_[a-z_]*f64.*::.*, v15/{bad=1} /amdhsa_next_free_vgpr/{n=$2} END{exit bad&&n<=16}' %t.s
; RUN: llc -global-isel -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1250 %s -o %t.s
; RUN: awk '/v_dual_[a-z_]*f64.*::.*, v15/{bad=1} /amdhsa_next_free_vgpr/{n=$2} END{exit bad&&n<=16}' %t.s


define amdgpu_kernel void @k() {
  %in = call { double, double, float, float } asm sideeffect "", "={v[0:1]},={v[4:5]},={v15},={v2}"()
  %a = extractvalue { double, double, float, float } %in, 0
  %b = extractvalue { double, double, float, float } %in, 1
  %c = extractvalue { double, double, float, float } %in, 2
  %d = extractvalue { double, double, float, float } %in, 3
  %x = fadd double %a, %b
  %y = fmul float %c, %d
  call void asm sideeffect "", "{v[8:9]},{v11}"(double %x, float %y)
  ret void
}
