; More arguments or results than a shader has registers for are an error.

; RUN: not llc -mtriple=amdgcn-amd-amdpal -mcpu=gfx900 -filetype=null %s 2>&1 | FileCheck --implicit-check-not=error %s

; CHECK: error: {{.*}} in function arguments {{.*}}: a shader with these arguments is not supported on gfx900: they do not fit in its registers
define amdgpu_gs float @arguments(<32 x float> inreg %a, <32 x float> inreg %b) {
  %r = extractelement <32 x float> %b, i32 31
  ret float %r
}

; CHECK: error: {{.*}} in function results {{.*}}: a shader with these results is not supported on gfx900: they do not fit in its registers
define amdgpu_gs [64 x i32] @results() {
  ret [64 x i32] zeroinitializer
}
