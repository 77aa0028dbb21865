; Freezes are not pushed along every path of a long chain of selects.

; RUN: %python %S/../Inputs/vector-selects.py > %t.ll
; RUN: %run_everywhere %t.ll -- --kernel=k \
; RUN:   --arg=inout:i16:1,2,4,8,16,32,64,65,66,67,68,69,70,71,72,73,74,75 --arg=u32:4 \
; RUN:   | FileCheck --match-full-lines %s

; CHECK: -3 -3 -12 -12 16 32 64 65 66 67 68 69 70 71 72 73 74 75
