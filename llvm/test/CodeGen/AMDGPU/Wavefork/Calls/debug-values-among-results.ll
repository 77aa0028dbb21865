; All results of a call through a VGPR are copied inside its waterfall loop,
; though debug values lie between the copies.

; RUN: %run_everywhere %s | FileCheck --match-full-lines %s

define { i32, i32, i32 } @even() {
  ret { i32, i32, i32 } { i32 1, i32 2, i32 3 }
}

define { i32, i32, i32 } @odd() {
  ret { i32, i32, i32 } { i32 10, i32 20, i32 30 }
}

; KERNEL: k --block=2 --arg=out:u32:2
; CHECK: k: 5 230
define amdgpu_kernel void @k(ptr addrspace(1) %out) !dbg !3 {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %is.odd = trunc i32 %id to i1
  %callee = select i1 %is.odd, ptr @odd, ptr @even
  %all = call { i32, i32, i32 } %callee(), !dbg !5
  %a = extractvalue { i32, i32, i32 } %all, 0
    #dbg_value(i32 %a, !4, !DIExpression(), !5)
  %b = extractvalue { i32, i32, i32 } %all, 1
    #dbg_value(i32 %b, !4, !DIExpression(), !5)
  %c = extractvalue { i32, i32, i32 } %all, 2
  %product = mul i32 %a, %b
  %sum = add i32 %product, %c
  %own = getelementptr i32, ptr addrspace(1) %out, i32 %id
  store i32 %sum, ptr addrspace(1) %own
  ret void
}

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C, file: !1, emissionKind: FullDebug)
!1 = !DIFile(filename: "k.c", directory: "")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = distinct !DISubprogram(name: "k", file: !1, type: !DISubroutineType(types: !{}), unit: !0, spFlags: DISPFlagDefinition)
!4 = !DILocalVariable(name: "x", scope: !3, type: !DIBasicType(size: 32, encoding: DW_ATE_signed))
!5 = !DILocation(line: 1, scope: !3)
