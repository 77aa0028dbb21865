; The instructions that GlobalISel chooses for bfloat give the right values,
; with constants, negations and vectors of an odd length.

; RUN: %run_everywhere %s -global-isel-abort=1 | FileCheck --match-full-lines %s

; KERNEL: triples --arg=inout:bf16:1,3,-5,0,2,4,0.5,0
; CHECK: triples: -4 -14 0.5 0 2 4 0.5 0
define amdgpu_kernel void @triples(ptr addrspace(1) %data) {
  %second = getelementptr <4 x bfloat>, ptr addrspace(1) %data, i32 1
  %a = load <3 x bfloat>, ptr addrspace(1) %data
  %b = load <3 x bfloat>, ptr addrspace(1) %second
  %negated = fneg <3 x bfloat> %a
  %product = fmul <3 x bfloat> %negated, %b
  %r = fsub <3 x bfloat> %product, splat (bfloat 2.0)
  store <3 x bfloat> %r, ptr addrspace(1) %data
  ret void
}

; KERNEL: elements --arg=inout:bf16:3,-7
; CHECK: elements: 7 -6
define amdgpu_kernel void @elements(ptr addrspace(1) %data) {
  %pair = load <2 x bfloat>, ptr addrspace(1) %data
  %low = extractelement <2 x bfloat> %pair, i32 0
  %high = extractelement <2 x bfloat> %pair, i32 1
  %twice = fmul bfloat %low, -2.0
  %wide = fpext bfloat %high to float
  %size = call float @llvm.fabs(float %wide)
  %narrow = fptrunc float %size to bfloat
  %first = insertelement <2 x bfloat> poison, bfloat %narrow, i32 0
  %r = insertelement <2 x bfloat> %first, bfloat %twice, i32 1
  store <2 x bfloat> %r, ptr addrspace(1) %data
  ret void
}

; KERNEL: atomic --block=4 --arg=inout:bf16:1,100
; CHECK: atomic: 13 96
define amdgpu_kernel void @atomic(ptr addrspace(1) %data) {
  %old = atomicrmw fadd ptr addrspace(1) %data, <2 x bfloat> <bfloat 3.0, bfloat -1.0> syncscope("agent") monotonic, !amdgpu.no.fine.grained.memory !{}
  ret void
}
