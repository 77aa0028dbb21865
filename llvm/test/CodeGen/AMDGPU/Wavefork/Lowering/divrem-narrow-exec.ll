; Division and remainder of narrow values: every pair of bytes, and the
; boundaries of 16, 23, 24 and 32 bits. The kernels count the wrong results.

; RUN: %run_everywhere %s | FileCheck --match-full-lines --check-prefix=EXEC %s
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -global-isel=0 -verify-machineinstrs -filetype=obj %s -o %t.o
; RUN: ld.lld -shared %t.o -o %t
; RUN: llvm-amdgpu-run %t --kernel=bytes --grid=256 --block=256 --arg=inout:u32:0 | FileCheck --match-full-lines --check-prefix=BYTES %s
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -global-isel=1 -verify-machineinstrs -filetype=obj %s -o %t.o
; RUN: ld.lld -shared %t.o -o %t
; RUN: llvm-amdgpu-run %t --kernel=bytes --grid=256 --block=256 --arg=inout:u32:0 | FileCheck --match-full-lines --check-prefix=BYTES %s
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -O0 -verify-machineinstrs -filetype=obj %s -o %t.o
; RUN: ld.lld -shared %t.o -o %t
; RUN: llvm-amdgpu-run %t --kernel=bytes --grid=256 --block=256 --arg=inout:u32:0 | FileCheck --match-full-lines --check-prefix=BYTES %s

; q and r are right if x = q * y + r, |r| < |y|, and r is not opposite to x.
define internal void @check(ptr addrspace(1) %errors, i64 %x, i64 %y, i64 %q, i64 %r) noinline norecurse nounwind {
  %product = mul i64 %q, %y
  %sum = add i64 %product, %r
  %inexact = icmp ne i64 %sum, %x
  %r.abs = call i64 @llvm.abs.i64(i64 %r, i1 false)
  %y.abs = call i64 @llvm.abs.i64(i64 %y, i1 false)
  %large = icmp uge i64 %r.abs, %y.abs
  %signs = xor i64 %r, %x
  %differ = icmp slt i64 %signs, 0
  %nonzero = icmp ne i64 %r, 0
  %opposite = and i1 %differ, %nonzero
  %bad.r = or i1 %large, %opposite
  %wrong = or i1 %inexact, %bad.r
  br i1 %wrong, label %count, label %done

count:
  %old = atomicrmw add ptr addrspace(1) %errors, i32 1 syncscope("agent") monotonic
  br label %done

done:
  ret void
}

define internal void @signed(ptr addrspace(1) %errors, i32 %a, i32 %b, i32 %bits) alwaysinline {
  %shift = sub i32 32, %bits
  %a.top = shl i32 %a, %shift
  %b.top = shl i32 %b, %shift
  %x = ashr i32 %a.top, %shift
  %b.low = ashr i32 %b.top, %shift
  %zero = icmp eq i32 %b.low, 0
  %y = select i1 %zero, i32 1, i32 %b.low
  %q = sdiv i32 %x, %y
  %r = srem i32 %x, %y
  %x64 = sext i32 %x to i64
  %y64 = sext i32 %y to i64
  %q64 = sext i32 %q to i64
  %r64 = sext i32 %r to i64
  call void @check(ptr addrspace(1) %errors, i64 %x64, i64 %y64, i64 %q64, i64 %r64)
  ret void
}

define internal void @unsigned(ptr addrspace(1) %errors, i32 %a, i32 %b, i32 %bits) alwaysinline {
  %shift = sub i32 32, %bits
  %a.top = shl i32 %a, %shift
  %b.top = shl i32 %b, %shift
  %x = lshr i32 %a.top, %shift
  %b.low = lshr i32 %b.top, %shift
  %zero = icmp eq i32 %b.low, 0
  %y = select i1 %zero, i32 1, i32 %b.low
  %q = udiv i32 %x, %y
  %r = urem i32 %x, %y
  %x64 = zext i32 %x to i64
  %y64 = zext i32 %y to i64
  %q64 = zext i32 %q to i64
  %r64 = zext i32 %r to i64
  call void @check(ptr addrspace(1) %errors, i64 %x64, i64 %y64, i64 %q64, i64 %r64)
  ret void
}

define internal void @unsigned_of_signed(ptr addrspace(1) %errors, i32 %a, i32 %b, i32 %bits) alwaysinline {
  %shift = sub i32 32, %bits
  %a.top = shl i32 %a, %shift
  %b.top = shl i32 %b, %shift
  %x = ashr i32 %a.top, %shift
  %b.low = ashr i32 %b.top, %shift
  %zero = icmp eq i32 %b.low, 0
  %y = select i1 %zero, i32 1, i32 %b.low
  %q = udiv i32 %x, %y
  %r = urem i32 %x, %y
  %x64 = zext i32 %x to i64
  %y64 = zext i32 %y to i64
  %q64 = zext i32 %q to i64
  %r64 = zext i32 %r to i64
  call void @check(ptr addrspace(1) %errors, i64 %x64, i64 %y64, i64 %q64, i64 %r64)
  ret void
}

define internal void @signed64(ptr addrspace(1) %errors, i32 %a32, i32 %b32, i64 %bits) alwaysinline {
  %a = zext i32 %a32 to i64
  %b = zext i32 %b32 to i64
  %shift = sub i64 64, %bits
  %a.top = shl i64 %a, %shift
  %b.top = shl i64 %b, %shift
  %x = ashr i64 %a.top, %shift
  %b.low = ashr i64 %b.top, %shift
  %zero = icmp eq i64 %b.low, 0
  %y = select i1 %zero, i64 1, i64 %b.low
  %q = sdiv i64 %x, %y
  %r = srem i64 %x, %y
  call void @check(ptr addrspace(1) %errors, i64 %x, i64 %y, i64 %q, i64 %r)
  ret void
}

define internal void @unsigned64(ptr addrspace(1) %errors, i32 %a32, i32 %b32, i64 %bits) alwaysinline {
  %a = zext i32 %a32 to i64
  %b = zext i32 %b32 to i64
  %shift = sub i64 64, %bits
  %a.top = shl i64 %a, %shift
  %b.top = shl i64 %b, %shift
  %x = lshr i64 %a.top, %shift
  %b.low = lshr i64 %b.top, %shift
  %zero = icmp eq i64 %b.low, 0
  %y = select i1 %zero, i64 1, i64 %b.low
  %q = udiv i64 %x, %y
  %r = urem i64 %x, %y
  call void @check(ptr addrspace(1) %errors, i64 %x, i64 %y, i64 %q, i64 %r)
  ret void
}

; BYTES: 0
define amdgpu_kernel void @bytes(ptr addrspace(1) %errors) {
  %a = call i32 @llvm.amdgcn.workgroup.id.x()
  %b = call i32 @llvm.amdgcn.workitem.id.x()
  call void @signed(ptr addrspace(1) %errors, i32 %a, i32 %b, i32 8)
  call void @unsigned(ptr addrspace(1) %errors, i32 %a, i32 %b, i32 8)
  ret void
}

; KERNEL: boundaries --grid=32 --block=32 --arg=inout:u32:0 --arg=in:u32:0,1,2,3,5,7,11,0x7f,0x80,0xff,0x1001,0x7fff,0x8000,0xfffe,0xffff,0x3fffff,0x400000,0x7ffffe,0x7fffff,0x800000,0x800001,0xbfffff,0xfffffb,0xfffffd,0xfffffe,0xffffff,0x7fffffff,0x80000000,0xffff8000,0xfffffffd,0xfffffffe,0xffffffff
; EXEC: boundaries: 0
define amdgpu_kernel void @boundaries(ptr addrspace(1) %errors, ptr addrspace(1) %values) {
  %i = call i32 @llvm.amdgcn.workgroup.id.x()
  %j = call i32 @llvm.amdgcn.workitem.id.x()
  %a.ptr = getelementptr i32, ptr addrspace(1) %values, i32 %i
  %b.ptr = getelementptr i32, ptr addrspace(1) %values, i32 %j
  %a = load i32, ptr addrspace(1) %a.ptr
  %b = load i32, ptr addrspace(1) %b.ptr
  call void @signed(ptr addrspace(1) %errors, i32 %a, i32 %b, i32 16)
  call void @signed(ptr addrspace(1) %errors, i32 %a, i32 %b, i32 24)
  call void @unsigned(ptr addrspace(1) %errors, i32 %a, i32 %b, i32 16)
  call void @unsigned(ptr addrspace(1) %errors, i32 %a, i32 %b, i32 23)
  call void @unsigned(ptr addrspace(1) %errors, i32 %a, i32 %b, i32 24)
  call void @unsigned_of_signed(ptr addrspace(1) %errors, i32 %a, i32 %b, i32 16)
  call void @signed64(ptr addrspace(1) %errors, i32 %a, i32 %b, i64 24)
  call void @signed64(ptr addrspace(1) %errors, i32 %a, i32 %b, i64 32)
  call void @unsigned64(ptr addrspace(1) %errors, i32 %a, i32 %b, i64 24)
  ret void
}
