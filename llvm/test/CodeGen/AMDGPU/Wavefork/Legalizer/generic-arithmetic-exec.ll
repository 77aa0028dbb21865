; Comparisons, conversions, fixed point and wide divisions compile and are right.

; RUN: cat %S/../Inputs/check-cases.ll %s > %t.ll
; DEFINE: %{run} = -global-isel -mtriple=amdgcn-amd-amdhsa -verify-machineinstrs -filetype=obj %t.ll -o %t.o \
; DEFINE:   && ld.lld -shared %t.o -o %t.hsaco \
; DEFINE:   && llvm-amdgpu-run %t.hsaco --kernel=check --block=26 --arg=out:u32:26 | FileCheck %s
; RUN: llc -mcpu=gfx900 -O0 %{run}
; RUN: llc -mcpu=gfx942 -O2 %{run}
; RUN: llc -mcpu=gfx1100 -O2 %{run}
; RUN: llc -mcpu=gfx1250 -O0 %{run}
; RUN: llc -global-isel -mtriple=amdgcn -mcpu=gfx600 -verify-machineinstrs -filetype=null %t.ll
; RUN: llc -global-isel -mtriple=amdgcn -mcpu=gfx803 -verify-machineinstrs -filetype=null %t.ll

; CHECK: {{^1( 1)+$}}
@cases = internal addrspace(4) constant [26 x %case] [
  %case { ptr @scmp, i128 -1, i128 1, i128 255 },
  %case { ptr @scmp, i128 5, i128 5, i128 0 },
  %case { ptr @scmp, i128 u0x10000000000, i128 3, i128 1 },
  %case { ptr @ucmp, i128 u0x1FFFF, i128 u0x20001, i128 65281 },
  %case { ptr @fptosi_sat, i128 u0x4F32D05E, i128 0, i128 u0x7FFFFFFF },
  %case { ptr @fptosi_sat, i128 u0xC0FCCCCD, i128 0, i128 u0xFFFFFFF9 },
  %case { ptr @fptosi_sat, i128 u0x7FC00000, i128 0, i128 0 },
  %case { ptr @fptoui_sat, i128 23728, i128 0, i128 255 },
  %case { ptr @fptoui_sat, i128 48128, i128 0, i128 0 },
  %case { ptr @fptosi_sat_wide, i128 u0xC6293E5939A08CEA, i128 0, i128 u0xFFFFFFF360D3632FB98B000000000000 },
  %case { ptr @fptosi_sat_wide, i128 u0x7E37E43C8800759C, i128 0, i128 u0x7FFFFFFFFFFFFFFFFFFFFFFFFFFFFFFF },
  %case { ptr @fptosi_sat_wide, i128 u0x4004000000000000, i128 0, i128 2 },
  %case { ptr @nearbyint, i128 u0x40200000, i128 0, i128 u0x40000000 },
  %case { ptr @sincos, i128 0, i128 0, i128 u0xBF800000 },
  %case { ptr @clmul, i128 7, i128 32771, i128 32777 },
  %case { ptr @powi, i128 u0x4000000040800000, i128 3, i128 u0x4100000042800000 },
  %case { ptr @smul_fix, i128 -98304, i128 u0x28000, i128 u0xFFFC4000 },
  %case { ptr @umul_fix_sat, i128 61464, i128 8224, i128 65328 },
  %case { ptr @sdiv_fix_sat, i128 -256, i128 768, i128 65450 },
  %case { ptr @sdiv_fix_sat, i128 -32768, i128 -1, i128 32767 },
  %case { ptr @udiv_fix, i128 u0x4000000000000000, i128 u0x30000000000, i128 u0x15555555555555 },
  %case { ptr @smul_overflow, i128 u0xFFFFFFFFFFFFFFFFFFFFFFFF00000000, i128 u0x80000000, i128 0 },
  %case { ptr @smul_overflow, i128 u0xFFFFFFFFFFFFFFFFFFFFFFFF00000000, i128 u0xFFFFFFFFFFFFFFFFFFFFFFFF80000000, i128 1 },
  %case { ptr @udiv_by_constant, i128 u0xFFFFFFFFFFFD, i128 0, i128 u0x249249249248 },
  %case { ptr @srem_by_power_of_two, i128 u0xFFFFFFEFFFFFFFFFFFFFFFFFFFFFFFFD, i128 0, i128 -3 },
  %case { ptr @rotate, i128 u0x89ABCDEFFEDCBA9876543211, i128 u0xB4A5968778695A4B3C2D1E0F, i128 u0xE6F7FF6E5D4C3B2A1908C4D5 }
]

define internal i128 @scmp(i128 %x, i128 %y) {
  %a = trunc i128 %x to i64
  %b = trunc i128 %y to i64
  %r = call i8 @llvm.scmp(i64 %a, i64 %b)
  %result = zext i8 %r to i128
  ret i128 %result
}

define internal i128 @ucmp(i128 %x, i128 %y) {
  %a.bits = trunc i128 %x to i32
  %a = bitcast i32 %a.bits to <2 x i16>
  %b.bits = trunc i128 %y to i32
  %b = bitcast i32 %b.bits to <2 x i16>
  %r = call <2 x i8> @llvm.ucmp(<2 x i16> %a, <2 x i16> %b)
  %r.bits = bitcast <2 x i8> %r to i16
  %result = zext i16 %r.bits to i128
  ret i128 %result
}

define internal i128 @fptosi_sat(i128 %x, i128 %y) {
  %a.bits = trunc i128 %x to i32
  %a = bitcast i32 %a.bits to float
  %r = call i32 @llvm.fptosi.sat(float %a)
  %result = zext i32 %r to i128
  ret i128 %result
}

define internal i128 @fptoui_sat(i128 %x, i128 %y) {
  %a.bits = trunc i128 %x to i16
  %a = bitcast i16 %a.bits to half
  %r = call i8 @llvm.fptoui.sat(half %a)
  %result = zext i8 %r to i128
  ret i128 %result
}

define internal i128 @fptosi_sat_wide(i128 %x, i128 %y) {
  %a.bits = trunc i128 %x to i64
  %a = bitcast i64 %a.bits to double
  %r = call i128 @llvm.fptosi.sat(double %a)
  ret i128 %r
}

define internal i128 @nearbyint(i128 %x, i128 %y) {
  %a.bits = trunc i128 %x to i32
  %a = bitcast i32 %a.bits to float
  %r = call float @llvm.nearbyint(float %a)
  %r.bits = bitcast float %r to i32
  %result = zext i32 %r.bits to i128
  ret i128 %result
}

define internal i128 @sincos(i128 %x, i128 %y) {
  %a.bits = trunc i128 %x to i32
  %a = bitcast i32 %a.bits to float
  %pair = call { float, float } @llvm.sincos(float %a)
  %sin = extractvalue { float, float } %pair, 0
  %cos = extractvalue { float, float } %pair, 1
  %r = fsub float %sin, %cos
  %r.bits = bitcast float %r to i32
  %result = zext i32 %r.bits to i128
  ret i128 %result
}

define internal i128 @clmul(i128 %x, i128 %y) {
  %a = trunc i128 %x to i16
  %b = trunc i128 %y to i16
  %r = call i16 @llvm.clmul(i16 %a, i16 %b)
  %result = zext i16 %r to i128
  ret i128 %result
}

define internal i128 @powi(i128 %x, i128 %y) {
  %a.bits = trunc i128 %x to i64
  %a = bitcast i64 %a.bits to <2 x float>
  %b = trunc i128 %y to i32
  %r = call <2 x float> @llvm.powi(<2 x float> %a, i32 %b)
  %r.bits = bitcast <2 x float> %r to i64
  %result = zext i64 %r.bits to i128
  ret i128 %result
}

define internal i128 @smul_fix(i128 %x, i128 %y) {
  %a = trunc i128 %x to i32
  %b = trunc i128 %y to i32
  %r = call i32 @llvm.smul.fix(i32 %a, i32 %b, i32 16)
  %result = zext i32 %r to i128
  ret i128 %result
}

define internal i128 @umul_fix_sat(i128 %x, i128 %y) {
  %a.bits = trunc i128 %x to i16
  %a = bitcast i16 %a.bits to <2 x i8>
  %b.bits = trunc i128 %y to i16
  %b = bitcast i16 %b.bits to <2 x i8>
  %r = call <2 x i8> @llvm.umul.fix.sat(<2 x i8> %a, <2 x i8> %b, i32 4)
  %r.bits = bitcast <2 x i8> %r to i16
  %result = zext i16 %r.bits to i128
  ret i128 %result
}

define internal i128 @sdiv_fix_sat(i128 %x, i128 %y) {
  %a = trunc i128 %x to i16
  %b = trunc i128 %y to i16
  %r = call i16 @llvm.sdiv.fix.sat(i16 %a, i16 %b, i32 8)
  %result = zext i16 %r to i128
  ret i128 %result
}

define internal i128 @udiv_fix(i128 %x, i128 %y) {
  %a = trunc i128 %x to i64
  %b = trunc i128 %y to i64
  %r = call i64 @llvm.udiv.fix(i64 %a, i64 %b, i32 32)
  %result = zext i64 %r to i128
  ret i128 %result
}

define internal i128 @smul_overflow(i128 %x, i128 %y) {
  %a = trunc i128 %x to i64
  %b = trunc i128 %y to i64
  %pair = call { i64, i1 } @llvm.smul.with.overflow(i64 %a, i64 %b)
  %r = extractvalue { i64, i1 } %pair, 1
  %result = zext i1 %r to i128
  ret i128 %result
}

define internal i128 @udiv_by_constant(i128 %x, i128 %y) {
  %a = trunc i128 %x to i48
  %r = udiv i48 %a, 7
  %result = zext i48 %r to i128
  ret i128 %result
}

define internal i128 @srem_by_power_of_two(i128 %x, i128 %y) {
  %a = freeze i128 %x
  %r = srem i128 %a, -8
  ret i128 %r
}

define internal i128 @rotate(i128 %x, i128 %y) {
  %a = trunc i128 %x to i96
  %b = trunc i128 %y to i96
  %r = call i96 @llvm.fshl(i96 %a, i96 %a, i96 %b)
  %result = zext i96 %r to i128
  ret i128 %result
}
