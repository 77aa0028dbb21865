; Integers of odd widths, and vectors of them, compile and keep their values.

; RUN: cat %S/../Inputs/check-cases.ll %s > %t.ll
; DEFINE: %{run} = -global-isel -mtriple=amdgcn-amd-amdhsa -verify-machineinstrs -filetype=obj %t.ll -o %t.o \
; DEFINE:   && ld.lld -shared %t.o -o %t.hsaco \
; DEFINE:   && llvm-amdgpu-run %t.hsaco --kernel=check --block=20 --arg=out:u32:20 | FileCheck %s
; RUN: llc -mcpu=gfx900 -O0 %{run}
; RUN: llc -mcpu=gfx942 -O2 %{run}
; RUN: llc -mcpu=gfx1100 -O2 %{run}
; RUN: llc -mcpu=gfx1250 -O0 %{run}
; RUN: llc -global-isel -mtriple=amdgcn -mcpu=gfx600 -verify-machineinstrs -filetype=null %t.ll
; RUN: llc -global-isel -mtriple=amdgcn -mcpu=gfx803 -verify-machineinstrs -filetype=null %t.ll

; CHECK: {{^1( 1)+$}}
@cases = internal addrspace(4) constant [20 x %case] [
  %case { ptr @ctlz, i128 0, i128 0, i128 96 },
  %case { ptr @ctlz, i128 u0x400000000000000000, i128 0, i128 25 },
  %case { ptr @cttz, i128 0, i128 0, i128 65 },
  %case { ptr @cttz, i128 u0x10000000000000000, i128 0, i128 64 },
  %case { ptr @ctpop, i128 -2, i128 0, i128 255 },
  %case { ptr @bitreverse, i128 6, i128 0, i128 u0x6000000000000000000000000000 },
  %case { ptr @and, i128 u0x8123456789ABCDEFFEDCBA9876543211, i128 0, i128 u0x404380A1848778481A0834041201 },
  %case { ptr @multiply, i128 u0x8123456789ABCDEFFEDCBA9876543211, i128 u0xF0E1D2C3B4A5968778695A4B3C2D1E0F, i128 u0xFFFFFFF787DF47C14BE79452B21A92FA },
  %case { ptr @sadd_overflow, i128 u0xFFFFFFFF, i128 u0x200000001, i128 1 },
  %case { ptr @memory_i33, i128 u0x100000005, i128 0, i128 u0x100000005 },
  %case { ptr @memory_i56, i128 u0xDCBA9876543211, i128 0, i128 u0xDCBA9876543211 },
  %case { ptr @memory_v4i24, i128 u0x89ABCDEFFEDCBA9876543211, i128 0, i128 u0x89ABCDEFFEDCBA9876543211 },
  %case { ptr @extending_load, i128 u0x8000000000000001, i128 0, i128 u0xFFFFFFFFFFFFFFFF8000000000000001 },
  %case { ptr @bitcast, i128 u0x123456FFFFFF, i128 0, i128 u0x123458000000 },
  %case { ptr @extract, i128 u0x8123456789ABCDEFFEDCBA9876543211, i128 1, i128 u0xBA9876 },
  %case { ptr @extract, i128 u0x8123456789ABCDEFFEDCBA9876543211, i128 3, i128 u0x89ABCD },
  %case { ptr @insert, i128 -1, i128 1, i128 u0xBFFFFFFFF },
  %case { ptr @insert_wide, i128 u0x8123456789ABCDEFFEDCBA9876543211, i128 0, i128 u0x8123456789ABCDEFFEDCBA9876543212 },
  %case { ptr @insert_wide, i128 u0x8123456789ABCDEFFEDCBA9876543211, i128 1, i128 u0x8123456789ABCDEFFEDCBA9876543214 },
  %case { ptr @freeze, i128 10, i128 6, i128 16 }
]

define internal i128 @ctlz(i128 %x, i128 %y) {
  %a = trunc i128 %x to i96
  %r = call i96 @llvm.ctlz(i96 %a, i1 false)
  %result = zext i96 %r to i128
  ret i128 %result
}

define internal i128 @cttz(i128 %x, i128 %y) {
  %a = trunc i128 %x to i65
  %r = call i65 @llvm.cttz(i65 %a, i1 false)
  %result = zext i65 %r to i128
  ret i128 %result
}

define internal i128 @ctpop(i128 %x, i128 %y) {
  %a = sext i128 %x to i256
  %r = call i256 @llvm.ctpop(i256 %a)
  %result = trunc i256 %r to i128
  ret i128 %result
}

define internal i128 @bitreverse(i128 %x, i128 %y) {
  %a = trunc i128 %x to i112
  %r = call i112 @llvm.bitreverse(i112 %a)
  %result = zext i112 %r to i128
  ret i128 %result
}

define internal i128 @and(i128 %x, i128 %y) {
  %a = trunc i128 %x to i112
  %r = and i112 %a, u0xD2C3B4A5968778695A4B3C2D1E0F
  %result = zext i112 %r to i128
  ret i128 %result
}

define internal i128 @multiply(i128 %x, i128 %y) {
  %a = trunc i128 %x to i72
  %b = trunc i128 %y to i72
  %a.wide = sext i72 %a to i200
  %b.wide = zext i72 %b to i200
  %product = mul i200 %a.wide, %b.wide
  %r = ashr i200 %product, 40
  %result = trunc i200 %r to i128
  ret i128 %result
}

define internal i128 @sadd_overflow(i128 %x, i128 %y) {
  %a.bits = trunc i128 %x to i66
  %a = bitcast i66 %a.bits to <2 x i33>
  %b.bits = trunc i128 %y to i66
  %b = bitcast i66 %b.bits to <2 x i33>
  %pair = call { <2 x i33>, <2 x i1> } @llvm.sadd.with.overflow(<2 x i33> %a, <2 x i33> %b)
  %r = extractvalue { <2 x i33>, <2 x i1> } %pair, 1
  %r.bits = bitcast <2 x i1> %r to i2
  %result = zext i2 %r.bits to i128
  ret i128 %result
}

define internal i128 @memory_i33(i128 %x, i128 %y) {
  %a = trunc i128 %x to i33
  %slot = alloca i128, align 16, addrspace(5)
  store volatile i33 %a, ptr addrspace(5) %slot, align 4
  %r = load volatile i33, ptr addrspace(5) %slot, align 4
  %result = zext i33 %r to i128
  ret i128 %result
}

define internal i128 @memory_i56(i128 %x, i128 %y) {
  %a = trunc i128 %x to i56
  %slot = alloca i128, align 16, addrspace(5)
  store volatile i56 %a, ptr addrspace(5) %slot, align 4
  %r = load volatile i56, ptr addrspace(5) %slot, align 4
  %result = zext i56 %r to i128
  ret i128 %result
}

define internal i128 @memory_v4i24(i128 %x, i128 %y) {
  %a.bits = trunc i128 %x to i96
  %a = bitcast i96 %a.bits to <4 x i24>
  %slot = alloca i128, align 16, addrspace(5)
  store volatile <4 x i24> %a, ptr addrspace(5) %slot, align 1
  %r = load volatile <4 x i24>, ptr addrspace(5) %slot, align 1
  %r.bits = bitcast <4 x i24> %r to i96
  %result = zext i96 %r.bits to i128
  ret i128 %result
}

define internal i128 @extending_load(i128 %x, i128 %y) {
  %a = trunc i128 %x to i64
  %slot = alloca i64, addrspace(5)
  store volatile i64 %a, ptr addrspace(5) %slot
  %narrow = load i64, ptr addrspace(5) %slot
  %r = sext i64 %narrow to i128
  ret i128 %r
}

define internal i128 @bitcast(i128 %x, i128 %y) {
  %a.bits = trunc i128 %x to i48
  %a = bitcast i48 %a.bits to <3 x i16>
  %cast = bitcast <3 x i16> %a to <2 x i24>
  %r = add <2 x i24> %cast, <i24 1, i24 2>
  %r.bits = bitcast <2 x i24> %r to i48
  %result = zext i48 %r.bits to i128
  ret i128 %result
}

define internal i128 @extract(i128 %x, i128 %y) {
  %a.bits = trunc i128 %x to i96
  %a = bitcast i96 %a.bits to <4 x i24>
  %b = trunc i128 %y to i32
  %r = extractelement <4 x i24> %a, i32 %b
  %result = zext i24 %r to i128
  ret i128 %result
}

define internal i128 @insert(i128 %x, i128 %y) {
  %a.bits = trunc i128 %x to i66
  %a = bitcast i66 %a.bits to <2 x i33>
  %b = trunc i128 %y to i32
  %r = insertelement <2 x i33> %a, i33 5, i32 %b
  %r.bits = bitcast <2 x i33> %r to i66
  %result = zext i66 %r.bits to i128
  ret i128 %result
}

define internal i128 @insert_wide(i128 %x, i128 %y) {
  %a = freeze i128 %x
  %b = trunc i128 %y to i32
  %vector = insertelement <2 x i128> <i128 3, i128 1>, i128 %a, i32 %b
  %r = call i128 @llvm.vector.reduce.add(<2 x i128> %vector)
  ret i128 %r
}

define internal i128 @freeze(i128 %x, i128 %y) {
  %a = trunc i128 %x to i64
  %b = trunc i128 %y to i32
  %vector = insertelement <7 x i64> splat (i64 1), i64 %a, i32 %b
  %frozen = freeze <7 x i64> %vector
  %r = call i64 @llvm.vector.reduce.add(<7 x i64> %frozen)
  %result = zext i64 %r to i128
  ret i128 %result
}
