; An acquire does not invalidate the scalar cache, so what it makes visible is
; read by a vector load. The interpreter has no caches: this checks instructions.

; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 %s -o - | FileCheck %s
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -global-isel %s -o - | FileCheck %s

@flag = addrspace(1) global i32 0
@message = addrspace(1) global i32 0

; CHECK-LABEL: exchange:
; CHECK: global_load_{{dword|b32}} v{{[0-9]+}}, v{{[0-9]+}}, s[{{[0-9:]+}}]{{$}}
; CHECK: global_store_
define amdgpu_kernel void @exchange(ptr addrspace(1) %out) {
  %old = atomicrmw xchg ptr addrspace(1) @flag, i32 0 syncscope("agent") acquire
  %value = load i32, ptr addrspace(1) @message
  store i32 %value, ptr addrspace(1) %out
  ret void
}

; CHECK-LABEL: compare_exchange:
; CHECK: global_load_{{dword|b32}} v{{[0-9]+}}, v{{[0-9]+}}, s[{{[0-9:]+}}]{{$}}
; CHECK: global_store_
define amdgpu_kernel void @compare_exchange(ptr addrspace(1) %out) {
  %old = cmpxchg ptr addrspace(1) @flag, i32 1, i32 0 syncscope("workgroup") monotonic acquire
  %value = load i32, ptr addrspace(1) @message
  store i32 %value, ptr addrspace(1) %out
  ret void
}

; CHECK-LABEL: fence:
; CHECK: global_load_{{dword|b32}} v{{[0-9]+}}, v{{[0-9]+}}, s[{{[0-9:]+}}]{{$}}
; CHECK: global_store_
define amdgpu_kernel void @fence(ptr addrspace(1) %out) {
  %old = atomicrmw xchg ptr addrspace(1) @flag, i32 0 syncscope("agent") monotonic
  fence syncscope("agent") acquire
  %value = load i32, ptr addrspace(1) @message
  store i32 %value, ptr addrspace(1) %out
  ret void
}

; CHECK-LABEL: release:
; CHECK-NOT: global_load_{{dword|b32}} v{{[0-9]+}}, v{{[0-9]+}}, s[{{[0-9:]+}}]{{$}}
; CHECK: global_store_
define amdgpu_kernel void @release(ptr addrspace(1) %out) {
  %old = atomicrmw xchg ptr addrspace(1) @flag, i32 0 syncscope("agent") release
  %value = load i32, ptr addrspace(1) @message
  store i32 %value, ptr addrspace(1) %out
  ret void
}

; CHECK-LABEL: barrier:
; CHECK-NOT: global_load_{{dword|b32}} v{{[0-9]+}}, v{{[0-9]+}}, s[{{[0-9:]+}}]{{$}}
; CHECK: global_store_
define amdgpu_kernel void @barrier(ptr addrspace(1) %out) {
  fence syncscope("workgroup") release
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire
  %value = load i32, ptr addrspace(1) @message
  store i32 %value, ptr addrspace(1) %out
  ret void
}
