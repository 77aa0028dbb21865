; An array stays in scratch memory if its registers would make others spill.

; RUN: opt -disable-output -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -passes=amdgpu-promote-alloca-to-vector \
; RUN:   -pass-remarks-missed=amdgpu-promote-alloca < %s 2>&1 | FileCheck %s --implicit-check-not=roomy
; RUN: %run_everywhere %s | FileCheck --match-full-lines --check-prefix=EXEC %s

%pair = type { i32, float }

; CHECK: in 'crowded' stays in scratch memory: other values would be spilled in its place
; KERNEL: crowded --arg=out:i32:1 --arg=u32:3
; EXEC: crowded: 7
define amdgpu_kernel void @crowded(ptr addrspace(1) %out, i32 %index) "amdgpu-flat-work-group-size"="1,1024" {
  %array = alloca [8 x %pair], addrspace(5)
  %live = freeze <120 x i32> zeroinitializer
  %to = getelementptr inbounds [8 x %pair], ptr addrspace(5) %array, i32 0, i32 %index
  store i32 7, ptr addrspace(5) %to
  br label %next

next:
  %from = getelementptr inbounds [8 x %pair], ptr addrspace(5) %array, i32 0, i32 3
  %value = load i32, ptr addrspace(5) %from
  %zero = extractelement <120 x i32> %live, i32 0
  %sum = add i32 %value, %zero
  store i32 %sum, ptr addrspace(1) %out
  ret void
}

; A smaller work-group leaves each wave more registers.
; KERNEL: roomy --arg=out:i32:1 --arg=u32:3
; EXEC: roomy: 7
define amdgpu_kernel void @roomy(ptr addrspace(1) %out, i32 %index) "amdgpu-flat-work-group-size"="1,256" {
  %array = alloca [8 x %pair], addrspace(5)
  %live = freeze <120 x i32> zeroinitializer
  %to = getelementptr inbounds [8 x %pair], ptr addrspace(5) %array, i32 0, i32 %index
  store i32 7, ptr addrspace(5) %to
  br label %next

next:
  %from = getelementptr inbounds [8 x %pair], ptr addrspace(5) %array, i32 0, i32 3
  %value = load i32, ptr addrspace(5) %from
  %zero = extractelement <120 x i32> %live, i32 0
  %sum = add i32 %value, %zero
  store i32 %sum, ptr addrspace(1) %out
  ret void
}
