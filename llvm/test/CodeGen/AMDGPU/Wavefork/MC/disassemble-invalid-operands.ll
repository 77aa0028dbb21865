; The disassembler rejects operands that are cut off or cannot exist.

; DEFINE: %{reject} = llvm-mc -triple=amdgcn -disassemble
; CHECK: :1:1: warning: invalid instruction encoding

; An s_add_u32 lacks its literal.
; RUN: echo 0x02,0xff,0x01,0x80 | %{reject} -mcpu=gfx900 2>&1 | FileCheck %s

; A v_add_f32_sdwa has the reserved src0_sel, and then the reserved dst_unused.
; RUN: echo 0xf9,0x06,0x02,0x02,0x02,0x05,0x07,0x02 | %{reject} -mcpu=gfx900 2>&1 | FileCheck %s
; RUN: echo 0xf9,0x06,0x02,0x02,0x02,0x1d,0x01,0x02 | %{reject} -mcpu=gfx900 2>&1 | FileCheck %s

; An MFMA has 32 SGPRs as its accumulator.
; RUN: echo 0x00,0x00,0xc0,0xd3,0x28,0x53,0x12,0x00 | %{reject} -mcpu=gfx942 2>&1 | FileCheck %s

; An s_load_b96 writes three trap temporaries.
; RUN: echo 0x01,0xbc,0x00,0xf4,0x00,0x00,0x00,0xf8 | %{reject} -mcpu=gfx1200 2>&1 | FileCheck %s
