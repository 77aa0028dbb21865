; The intrinsics that rearrange or search vectors compile and are right.

; RUN: cat %S/../Inputs/check-cases.ll %s > %t.ll
; DEFINE: %{run} = -global-isel -mtriple=amdgcn-amd-amdhsa -verify-machineinstrs -filetype=obj %t.ll -o %t.o \
; DEFINE:   && ld.lld -shared %t.o -o %t.hsaco \
; DEFINE:   && llvm-amdgpu-run %t.hsaco --kernel=check --block=16 --arg=out:u32:16 | FileCheck %s
; RUN: llc -mcpu=gfx900 -O0 %{run}
; RUN: llc -mcpu=gfx942 -O2 %{run}
; RUN: llc -mcpu=gfx1100 -O2 %{run}
; RUN: llc -mcpu=gfx1250 -O0 %{run}
; RUN: llc -global-isel -mtriple=amdgcn -mcpu=gfx600 -verify-machineinstrs -filetype=null %t.ll
; RUN: llc -global-isel -mtriple=amdgcn -mcpu=gfx803 -verify-machineinstrs -filetype=null %t.ll

; CHECK: {{^1( 1)+$}}
@cases = internal addrspace(4) constant [16 x %case] [
  %case { ptr @reverse, i128 u0x44332211, i128 0, i128 u0x11223344 },
  %case { ptr @splice_left, i128 u0x44332211, i128 u0x88776655, i128 u0x55443322 },
  %case { ptr @splice_right, i128 u0x44332211, i128 u0x88776655, i128 u0x77665544 },
  %case { ptr @extract, i128 u0x44332211, i128 0, i128 17459 },
  %case { ptr @insert, i128 u0x44332211, i128 26197, i128 u0x66552211 },
  %case { ptr @interleave, i128 8721, i128 17459, i128 u0x4422003311 },
  %case { ptr @deinterleave, i128 u0x665544332211, i128 0, i128 21794 },
  %case { ptr @partial_reduce, i128 513, i128 u0x20100804, i128 63 },
  %case { ptr @compress, i128 u0x44332211, i128 10, i128 u0xFFFF4422 },
  %case { ptr @last_active, i128 u0x44332211, i128 5, i128 51 },
  %case { ptr @last_active, i128 u0x44332211, i128 0, i128 9 },
  %case { ptr @match, i128 u0x1030201, i128 7, i128 5 },
  %case { ptr @cttz_elts, i128 12, i128 0, i128 2 },
  %case { ptr @cttz_elts, i128 0, i128 0, i128 4 },
  %case { ptr @lane_mask, i128 5, i128 8, i128 7 },
  %case { ptr @lane_mask, i128 u0xFFFFFFFE, i128 u0xFFFFFFFF, i128 1 }
]

define internal i128 @reverse(i128 %x, i128 %y) {
  %a.bits = trunc i128 %x to i32
  %a = bitcast i32 %a.bits to <4 x i8>
  %r = call <4 x i8> @llvm.vector.reverse(<4 x i8> %a)
  %r.bits = bitcast <4 x i8> %r to i32
  %result = zext i32 %r.bits to i128
  ret i128 %result
}

define internal i128 @splice_left(i128 %x, i128 %y) {
  %a.bits = trunc i128 %x to i32
  %a = bitcast i32 %a.bits to <4 x i8>
  %b.bits = trunc i128 %y to i32
  %b = bitcast i32 %b.bits to <4 x i8>
  %r = call <4 x i8> @llvm.vector.splice.left(<4 x i8> %a, <4 x i8> %b, i32 1)
  %r.bits = bitcast <4 x i8> %r to i32
  %result = zext i32 %r.bits to i128
  ret i128 %result
}

define internal i128 @splice_right(i128 %x, i128 %y) {
  %a.bits = trunc i128 %x to i32
  %a = bitcast i32 %a.bits to <4 x i8>
  %b.bits = trunc i128 %y to i32
  %b = bitcast i32 %b.bits to <4 x i8>
  %r = call <4 x i8> @llvm.vector.splice.right(<4 x i8> %a, <4 x i8> %b, i32 1)
  %r.bits = bitcast <4 x i8> %r to i32
  %result = zext i32 %r.bits to i128
  ret i128 %result
}

define internal i128 @extract(i128 %x, i128 %y) {
  %a.bits = trunc i128 %x to i32
  %a = bitcast i32 %a.bits to <4 x i8>
  %r = call <2 x i8> @llvm.vector.extract(<4 x i8> %a, i64 2)
  %r.bits = bitcast <2 x i8> %r to i16
  %result = zext i16 %r.bits to i128
  ret i128 %result
}

define internal i128 @insert(i128 %x, i128 %y) {
  %a.bits = trunc i128 %x to i32
  %a = bitcast i32 %a.bits to <4 x i8>
  %b.bits = trunc i128 %y to i16
  %b = bitcast i16 %b.bits to <2 x i8>
  %r = call <4 x i8> @llvm.vector.insert(<4 x i8> %a, <2 x i8> %b, i64 2)
  %r.bits = bitcast <4 x i8> %r to i32
  %result = zext i32 %r.bits to i128
  ret i128 %result
}

define internal i128 @interleave(i128 %x, i128 %y) {
  %a.bits = trunc i128 %x to i16
  %a = bitcast i16 %a.bits to <2 x i8>
  %b.bits = trunc i128 %y to i16
  %b = bitcast i16 %b.bits to <2 x i8>
  %r = call <6 x i8> @llvm.vector.interleave3(<2 x i8> %a, <2 x i8> %b, <2 x i8> zeroinitializer)
  %r.bits = bitcast <6 x i8> %r to i48
  %result = zext i48 %r.bits to i128
  ret i128 %result
}

define internal i128 @deinterleave(i128 %x, i128 %y) {
  %a.bits = trunc i128 %x to i48
  %a = bitcast i48 %a.bits to <6 x i8>
  %parts = call { <2 x i8>, <2 x i8>, <2 x i8> } @llvm.vector.deinterleave3(<6 x i8> %a)
  %r = extractvalue { <2 x i8>, <2 x i8>, <2 x i8> } %parts, 1
  %r.bits = bitcast <2 x i8> %r to i16
  %result = zext i16 %r.bits to i128
  ret i128 %result
}

define internal i128 @partial_reduce(i128 %x, i128 %y) {
  %a.bits = trunc i128 %x to i16
  %a = bitcast i16 %a.bits to <2 x i8>
  %b.bits = trunc i128 %y to i32
  %b = bitcast i32 %b.bits to <4 x i8>
  %sums = call <2 x i8> @llvm.vector.partial.reduce.add(<2 x i8> %a, <4 x i8> %b)
  %r = call i8 @llvm.vector.reduce.add(<2 x i8> %sums)
  %result = zext i8 %r to i128
  ret i128 %result
}

define internal i128 @compress(i128 %x, i128 %y) {
  %a.bits = trunc i128 %x to i32
  %a = bitcast i32 %a.bits to <4 x i8>
  %b = trunc i128 %y to i4
  %mask = bitcast i4 %b to <4 x i1>
  %r = call <4 x i8> @llvm.experimental.vector.compress(<4 x i8> %a, <4 x i1> %mask, <4 x i8> splat (i8 -1))
  %r.bits = bitcast <4 x i8> %r to i32
  %result = zext i32 %r.bits to i128
  ret i128 %result
}

define internal i128 @last_active(i128 %x, i128 %y) {
  %a.bits = trunc i128 %x to i32
  %a = bitcast i32 %a.bits to <4 x i8>
  %b = trunc i128 %y to i4
  %mask = bitcast i4 %b to <4 x i1>
  %r = call i8 @llvm.experimental.vector.extract.last.active(<4 x i8> %a, <4 x i1> %mask, i8 9)
  %result = zext i8 %r to i128
  ret i128 %result
}

define internal i128 @match(i128 %x, i128 %y) {
  %a.bits = trunc i128 %x to i32
  %a = bitcast i32 %a.bits to <4 x i8>
  %b = trunc i128 %y to i4
  %mask = bitcast i4 %b to <4 x i1>
  %r = call <4 x i1> @llvm.experimental.vector.match(<4 x i8> %a, <2 x i8> <i8 1, i8 3>, <4 x i1> %mask)
  %r.bits = bitcast <4 x i1> %r to i4
  %result = zext i4 %r.bits to i128
  ret i128 %result
}

define internal i128 @cttz_elts(i128 %x, i128 %y) {
  %a.bits = trunc i128 %x to i4
  %a = bitcast i4 %a.bits to <4 x i1>
  %r = call i32 @llvm.experimental.cttz.elts(<4 x i1> %a, i1 false)
  %result = zext i32 %r to i128
  ret i128 %result
}

define internal i128 @lane_mask(i128 %x, i128 %y) {
  %a = trunc i128 %x to i32
  %b = trunc i128 %y to i32
  %r = call <4 x i1> @llvm.get.active.lane.mask(i32 %a, i32 %b)
  %r.bits = bitcast <4 x i1> %r to i4
  %result = zext i4 %r.bits to i128
  ret i128 %result
}
