; Two PHIs of 1,024 bits are live at once in a function that has 64 VGPRs, of
; which one is reserved for spills of SGPRs.

; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -verify-machineinstrs < %s | FileCheck %s
; RUN: llc -global-isel -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -verify-machineinstrs < %s | FileCheck %s

; CHECK-LABEL: sums:
; CHECK: s_swappc_b64
; CHECK: s_setpc_b64
define { <32 x i32>, i8 } @sums(i32 %p0, <32 x i32> %p1, i32 %p2, half inreg %p3, i48 %p4, ptr addrspace(5) byval([64 x i8]) align 16 %copy) noinline {
entry:
  %v1 = load i32, ptr addrspace(5) %copy, align 16
  %v2 = add i32 %v1, 1
  store i32 %v2, ptr addrspace(5) %copy, align 16
  %v3 = sext i32 %p2 to i1024
  %v4 = bitcast i1024 %v3 to <32 x i32>
  %v5 = bitcast <32 x i32> %v4 to i1024
  %v6 = lshr i1024 %v5, 1016
  %v7 = xor i1024 %v5, %v6
  %v8 = trunc i1024 %v7 to i8
  %v9 = sext i32 %v1 to i1024
  %v10 = bitcast i1024 %v9 to <32 x i32>
  %v11 = add <32 x i32> %v4, %v10
  %v12 = icmp eq i32 %p0, 0
  br i1 %v12, label %last, label %again

again:                                            ; preds = %entry
  %v13 = sub i32 %p0, 1
  %v14 = call { <32 x i32>, i8 } @sums(i32 %v13, <32 x i32> %v11, i32 %p2, half inreg %p3, i48 %p4, ptr addrspace(5) byval([64 x i8]) align 16 %copy)
  %v15 = extractvalue { <32 x i32>, i8 } %v14, 0
  %v16 = extractvalue { <32 x i32>, i8 } %v14, 1
  %v17 = add <32 x i32> %v11, %v15
  %v18 = add i8 %v8, %v16
  %v19 = insertvalue { <32 x i32>, i8 } zeroinitializer, <32 x i32> %v17, 0
  %v20 = insertvalue { <32 x i32>, i8 } %v19, i8 %v18, 1
  ret { <32 x i32>, i8 } %v20

last:                                             ; preds = %entry
  %v21 = insertvalue { <32 x i32>, i8 } zeroinitializer, <32 x i32> %v11, 0
  %v22 = insertvalue { <32 x i32>, i8 } %v21, i8 %v8, 1
  ret { <32 x i32>, i8 } %v22
}
