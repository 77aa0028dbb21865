; A select of the smaller or larger value picks the zero that it names.

; RUN: %run_everywhere %s | FileCheck --match-full-lines %s
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 < %s | FileCheck --check-prefix=MAX %s

; KERNEL: smaller --arg=out:u32:1 --arg=in:u32:0x80000000
; CHECK: smaller: 0
define amdgpu_kernel void @smaller(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %p = getelementptr float, ptr addrspace(1) %in, i32 %id
  %x = load float, ptr addrspace(1) %p
  %c = fcmp olt float %x, 0.0
  %r = select i1 %c, float %x, float 0.0
  store float %r, ptr addrspace(1) %out
  ret void
}

; KERNEL: larger --arg=out:u32:1 --arg=in:u32:0
; CHECK: larger: 2147483648
define amdgpu_kernel void @larger(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %p = getelementptr float, ptr addrspace(1) %in, i32 %id
  %x = load float, ptr addrspace(1) %p
  %c = fcmp ogt float %x, -0.0
  %r = select i1 %c, float %x, float -0.0
  store float %r, ptr addrspace(1) %out
  ret void
}

; This one is a maximum.
; MAX-LABEL: {{^}}rectify:
; MAX: v_max_f32{{.*}} 0,
; KERNEL: rectify --arg=out:u32:1 --arg=in:u32:0x80000000
; CHECK: rectify: 0
define amdgpu_kernel void @rectify(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %p = getelementptr float, ptr addrspace(1) %in, i32 %id
  %x = load float, ptr addrspace(1) %p
  %c = fcmp ogt float %x, 0.0
  %r = select i1 %c, float %x, float 0.0
  store float %r, ptr addrspace(1) %out
  ret void
}
