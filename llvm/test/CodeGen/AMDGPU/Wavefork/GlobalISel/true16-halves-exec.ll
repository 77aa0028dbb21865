; With true16, 16-bit values are merged, split, truncated and loaded, in SGPRs
; and in VGPRs, whether their users want half a VGPR or a whole one.

; RUN: %run_everywhere %s | FileCheck --match-full-lines %s

; KERNEL: uniform_load --arg=out:u16:2 --arg=in:u16:40000,7
; CHECK: uniform_load: 40003 65
define amdgpu_kernel void @uniform_load(ptr addrspace(1) %out, ptr addrspace(4) %in) {
  %a = load i16, ptr addrspace(4) %in, align 4
  %r = add i16 %a, 3
  store i16 %r, ptr addrspace(1) %out
  %b = load i8, ptr addrspace(4) %in, align 4
  %c = zext i8 %b to i16
  %s = add i16 %c, 1
  %out1 = getelementptr i16, ptr addrspace(1) %out, i32 1
  store i16 %s, ptr addrspace(1) %out1
  ret void
}

; KERNEL: uniform_split --arg=out:u16:1 --arg=u64:0x0400003000020001
; CHECK: uniform_split: 1075
define amdgpu_kernel void @uniform_split(ptr addrspace(1) %out, i64 %x) {
  %v = bitcast i64 %x to <4 x i16>
  %r = call i16 @llvm.vector.reduce.add(<4 x i16> %v)
  store i16 %r, ptr addrspace(1) %out
  ret void
}

; KERNEL: uniform_merge --arg=out:u16:4 --arg=u8:1,2,3,4,5,6,7,8
; CHECK: uniform_merge: 771 1285 1799 2313
define amdgpu_kernel void @uniform_merge(ptr addrspace(1) %out, <8 x i8> %x) {
  %v = add <8 x i8> %x, <i8 2, i8 1, i8 2, i8 1, i8 2, i8 1, i8 2, i8 1>
  %w = bitcast <8 x i8> %v to i64
  %r = or i64 %w, 1
  store i64 %r, ptr addrspace(1) %out
  ret void
}

; KERNEL: divergent_merge --block=2 --arg=inout:u8:1,2,3,4,5,6,7,8,11,12,13,14,15,16,17,18
; CHECK: divergent_merge: 4 3 5 5 7 7 9 9 14 13 15 15 17 17 19 19
define amdgpu_kernel void @divergent_merge(ptr addrspace(1) %buffer) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %p = getelementptr i64, ptr addrspace(1) %buffer, i32 %id
  %x = load <8 x i8>, ptr addrspace(1) %p
  %v = add <8 x i8> %x, <i8 2, i8 1, i8 2, i8 1, i8 2, i8 1, i8 2, i8 1>
  %w = bitcast <8 x i8> %v to i64
  %r = add i64 %w, 1
  store i64 %r, ptr addrspace(1) %p
  ret void
}

; The high half and a truncation go to instructions that read a whole VGPR.
; KERNEL: whole_users --block=2 --arg=inout:i32:0xfffe0005,0x00030006
; CHECK: whole_users: -3 3
define amdgpu_kernel void @whole_users(ptr addrspace(1) %buffer) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %p = getelementptr i32, ptr addrspace(1) %buffer, i32 %id
  %v = load <2 x i16>, ptr addrspace(1) %p
  %w = bitcast <2 x i16> %v to i32
  %hi = extractelement <2 x i16> %v, i32 1
  %bit = trunc i32 %w to i1
  %a = sext i16 %hi to i32
  %b = sext i1 %bit to i32
  %r = add i32 %a, %b
  store i32 %r, ptr addrspace(1) %p
  ret void
}

; KERNEL: wide_trunc --block=2 --arg=inout:i64:0x12345fff0,0x100070009
; CHECK: wide_trunc: -48 27
define amdgpu_kernel void @wide_trunc(ptr addrspace(1) %buffer) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %p = getelementptr i64, ptr addrspace(1) %buffer, i32 %id
  %x = load volatile i64, ptr addrspace(1) %p
  %t = trunc i64 %x to i16
  %m = mul i16 %t, 3
  %r = sext i16 %m to i64
  store i64 %r, ptr addrspace(1) %p
  ret void
}
