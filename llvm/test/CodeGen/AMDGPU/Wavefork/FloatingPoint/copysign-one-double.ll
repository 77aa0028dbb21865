; The sign function of a vector of one double.

; RUN: %run_everywhere %s | FileCheck --match-full-lines %s

; KERNEL: k --arg=out:f64:1 --arg=in:f64:-3
; CHECK: k: -1

define amdgpu_kernel void @k(ptr addrspace(1) noalias %out, ptr addrspace(1) noalias %in) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %from = getelementptr <1 x double>, ptr addrspace(1) %in, i32 %lane
  %x = load <1 x double>, ptr addrspace(1) %from
  %nonzero = fcmp one <1 x double> %x, zeroinitializer
  %size = uitofp <1 x i1> %nonzero to <1 x double>
  %signed = call <1 x double> @llvm.copysign.v1f64(<1 x double> %size, <1 x double> %x)
  %nan = fcmp uno <1 x double> %x, zeroinitializer
  %r = select <1 x i1> %nan, <1 x double> %x, <1 x double> %signed
  %to = getelementptr <1 x double>, ptr addrspace(1) %out, i32 %lane
  store <1 x double> %r, ptr addrspace(1) %to
  ret void
}
