; The minimum of bfloats that are not NaNs can be selected.
; RUN: %run_everywhere %s | FileCheck --match-full-lines %s
; KERNEL: k --arg=inout:bf16:1,4 --arg=bf16:2,3
; CHECK: k: 1 3

define amdgpu_kernel void @k(ptr addrspace(1) %data, <2 x bfloat> %other) {
  %pair = load <2 x bfloat>, ptr addrspace(1) %data
  %least = call nnan <2 x bfloat> @llvm.minimum.v2bf16(<2 x bfloat> %pair, <2 x bfloat> %other)
  store <2 x bfloat> %least, ptr addrspace(1) %data
  ret void
}
