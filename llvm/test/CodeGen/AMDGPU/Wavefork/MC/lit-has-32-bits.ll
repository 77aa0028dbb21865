; lit() gives a literal of 32 bits, even where 64-bit literals exist.

; RUN: echo 'v_fma_f64 v[2:3], lit(1.0), v[4:5], v[6:7]' \
; RUN:   | llvm-mc -triple=amdgcn -mcpu=gfx1250 -show-encoding | FileCheck %s
; CHECK: [0x02,0x00,0x14,0xd6,0xff,0x08,0x1a,0x04,0x00,0x00,0xf0,0x3f]

; RUN: echo 'v_ceil_f64 v[2:3], lit(1.5)' \
; RUN:   | llvm-mc -triple=amdgcn -mcpu=gfx1250 -show-encoding \
; RUN:   | FileCheck --check-prefix=SHORT %s
; SHORT: [0xff,0x30,0x04,0x7e,0x00,0x00,0xf8,0x3f]
