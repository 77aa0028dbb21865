; A lane that is poison does not change those that it is packed with.

; RUN: %run_everywhere %s | FileCheck --match-full-lines %s

; KERNEL: converted --arg=out:u8:4 --arg=in:f32:-1,2,70000,4
; CHECK: converted: 0 2 0 4
define amdgpu_kernel void @converted(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %x = load volatile <4 x float>, ptr addrspace(1) %in, align 4
  %bytes = fptoui <4 x float> %x to <4 x i8>
  store <4 x i8> %bytes, ptr addrspace(1) %out, align 4
  call void @clear_even_bytes(ptr addrspace(1) %out)
  ret void
}

; KERNEL: leading --arg=out:u8:4 --arg=in:u8:0,16,0,1
; CHECK: leading: 0 3 0 7
define amdgpu_kernel void @leading(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %x = load volatile <4 x i8>, ptr addrspace(1) %in, align 4
  %count = call <4 x i8> @llvm.ctlz.v4i8(<4 x i8> %x, i1 true)
  store <4 x i8> %count, ptr addrspace(1) %out, align 4
  call void @clear_even_bytes(ptr addrspace(1) %out)
  ret void
}

; KERNEL: trailing --arg=out:u8:4 --arg=in:u8:0,16,0,2
; CHECK: trailing: 0 4 0 1
define amdgpu_kernel void @trailing(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %x = load volatile <4 x i8>, ptr addrspace(1) %in, align 4
  %count = call <4 x i8> @llvm.cttz.v4i8(<4 x i8> %x, i1 true)
  store <4 x i8> %count, ptr addrspace(1) %out, align 4
  call void @clear_even_bytes(ptr addrspace(1) %out)
  ret void
}

define internal void @clear_even_bytes(ptr addrspace(1) %out) alwaysinline {
  call void asm sideeffect "", "~{memory}"()
  %third = getelementptr i8, ptr addrspace(1) %out, i32 2
  store volatile i8 0, ptr addrspace(1) %out
  store volatile i8 0, ptr addrspace(1) %third
  ret void
}
