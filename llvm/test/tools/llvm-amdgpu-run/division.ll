; The sequences for division and square root give the IEEE results. The quotients
; take each path of v_div_scale: huge, tiny and denormal operands and results.

; RUN: %run_everywhere %s -- --kernel=k --block=12 \
; RUN:   --arg=inout:f32:1,-7,3e38,3e38,1e-38,1e-44,1,1e-10,2e30,0,5,-1e-35 \
; RUN:   --arg=inout:f32:3,0,0.1,2e38,3e5,3e-45,3e38,3e38,3e-3,0,inf,7e-3 \
; RUN:   --arg=inout:f64:1,-7,1e308,1e308,1e-305,1e-322,1,1e-10,2e250,0,5,-1e-300 \
; RUN:   --arg=inout:f64:3,0,0.1,1.7e308,3e9,3e-323,1.7e308,1.7e308,3e-3,0,inf,7e-3 \
; RUN:   | FileCheck %s --match-full-lines

; CHECK:      0.33333334 -inf inf 1.5 3.4e-44 3.5 3.333333e-39 0 6.666667e+32 nan 0 -1.4285714e-33
; CHECK-NEXT: 1 nan 1.7320508e+19 1.7320508e+19 1e-19 9.904085e-23 1 1e-05 1414213545230336 0 2.236068 nan
; CHECK-NEXT: 0.3333333333333333 -inf inf 0.5882352941176471 3.333333335e-315 3.3333333333333335 5.88235294117647e-309 5.88235e-319 6.666666666666666e+252 nan 0 -1.4285714285714286e-298
; CHECK-NEXT: 1 nan 1e+154 1e+154 3.162277660168379e-153 9.940479322862118e-162 1 1e-05 1.414213562373095e+125 0 2.23606797749979 nan

define amdgpu_kernel void @k(ptr addrspace(1) %float.xs, ptr addrspace(1) %float.ys, ptr addrspace(1) %double.xs, ptr addrspace(1) %double.ys) {
  %i = call i32 @llvm.amdgcn.workitem.id.x()
  %float.x.at = getelementptr float, ptr addrspace(1) %float.xs, i32 %i
  %float.y.at = getelementptr float, ptr addrspace(1) %float.ys, i32 %i
  %float.x = load float, ptr addrspace(1) %float.x.at
  %float.y = load float, ptr addrspace(1) %float.y.at
  %float.quotient = fdiv float %float.x, %float.y
  %float.root = call float @llvm.sqrt.f32(float %float.x)
  store float %float.quotient, ptr addrspace(1) %float.x.at
  store float %float.root, ptr addrspace(1) %float.y.at
  %double.x.at = getelementptr double, ptr addrspace(1) %double.xs, i32 %i
  %double.y.at = getelementptr double, ptr addrspace(1) %double.ys, i32 %i
  %double.x = load double, ptr addrspace(1) %double.x.at
  %double.y = load double, ptr addrspace(1) %double.y.at
  %double.quotient = fdiv double %double.x, %double.y
  %double.root = call double @llvm.sqrt.f64(double %double.x)
  store double %double.quotient, ptr addrspace(1) %double.x.at
  store double %double.root, ptr addrspace(1) %double.y.at
  ret void
}
