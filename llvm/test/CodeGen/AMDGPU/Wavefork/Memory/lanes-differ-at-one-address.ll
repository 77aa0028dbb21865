; Lanes can get different values from one address: in private memory, and from
; an atomic operation.

; RUN: %run_everywhere %s | FileCheck --match-full-lines %s

; Each value is loaded into half of a register.
; KERNEL: half --block=2 --arg=out:u32:2
; CHECK: half: 89 206
define amdgpu_kernel void @half(ptr addrspace(1) %out) {
  %slot = alloca [16 x i16], align 16, addrspace(5)
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %narrow = trunc i32 %id to i16
  %own = mul i16 %narrow, 20
  %word = add i16 %own, 50
  %first = getelementptr i16, ptr addrspace(5) %slot, i32 4
  %second = getelementptr i16, ptr addrspace(5) %slot, i32 9
  store volatile i16 %word, ptr addrspace(5) %first
  store volatile i16 %word, ptr addrspace(5) %second
  %x = load volatile i16, ptr addrspace(5) %first
  %y = load volatile i16, ptr addrspace(5) %second
  %xs = insertelement <2 x i16> poison, i16 %x, i32 0
  %ys = insertelement <2 x i16> poison, i16 %y, i32 0
  %sums = add <2 x i16> %xs, %ys
  %both = bitcast <2 x i16> %sums to i32
  store volatile i32 %both, ptr addrspace(5) %slot
  %low = and i32 %both, 65535
  %r = call i32 @mix(i32 %low)
  %at = getelementptr i32, ptr addrspace(1) %out, i32 %id
  store i32 %r, ptr addrspace(1) %at
  ret void
}

; KERNEL: atomic_load --block=2 --arg=out:u32:2
; CHECK: atomic_load: 89 206
define amdgpu_kernel void @atomic_load(ptr addrspace(1) %out) {
  %slot = alloca i32, addrspace(5)
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %own = mul i32 %id, 40
  %word = add i32 %own, 100
  store volatile i32 %word, ptr addrspace(5) %slot
  %flat = addrspacecast ptr addrspace(5) %slot to ptr
  %x = load atomic volatile i32, ptr %flat monotonic, align 4
  %r = call i32 @mix(i32 %x)
  %at = getelementptr i32, ptr addrspace(1) %out, i32 %id
  store i32 %r, ptr addrspace(1) %at
  ret void
}

; Enough scalar work to be worth moving a uniform value to an SGPR.
define internal i32 @mix(i32 %x) alwaysinline {
  %a = mul i32 %x, -1640531535
  %b = lshr i32 %a, 15
  %c = xor i32 %a, %b
  %d = mul i32 %c, %a
  %e = lshr i32 %d, 24
  ret i32 %e
}
