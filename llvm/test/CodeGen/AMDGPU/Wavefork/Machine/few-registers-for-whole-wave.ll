; Spilled SGPRs make do with fewer VGPRs than they would like.

; RUN: %run_everywhere %s | FileCheck --match-full-lines %s

; KERNEL: k --arg=out:u32:1 --arg=u32:5
; CHECK: k: 5
define amdgpu_kernel void @k(ptr addrspace(1) %out, i32 %in) #0 {
  %a = call <32 x i32> asm sideeffect "", "=s"()
  %b = call <32 x i32> asm sideeffect "", "=s"()
  %c = call <32 x i32> asm sideeffect "", "=s"()
  call void asm sideeffect "", "~{v[0:31]},~{v[32:47]},~{v[48:55]},~{v[56:59]},~{v[60:62]}"()
  call void asm sideeffect "", "~{s[4:35]},~{s[36:67]},~{s[68:83]},~{s[84:91]}"()
  call void asm sideeffect "", "s"(<32 x i32> %a)
  call void asm sideeffect "", "s"(<32 x i32> %b)
  call void asm sideeffect "", "s"(<32 x i32> %c)
  store i32 %in, ptr addrspace(1) %out
  ret void
}

attributes #0 = { "amdgpu-num-vgpr"="64" }
