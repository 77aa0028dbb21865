; The call that allocates printf's buffer has a location, as it may be inlined.
; RUN: opt -S -mtriple=amdgcn-amd-amdhsa -passes=amdgpu-printf-runtime-binding %s | FileCheck %s

; CHECK: call ptr addrspace(1) @__printf_alloc(i32 8), !dbg [[PLACE:![0-9]+]]
; CHECK: [[PLACE]] = !DILocation(line: 7, column: 3

@format = private addrspace(4) constant [3 x i8] c"%u\00"

define amdgpu_kernel void @k(i32 %x) !dbg !3 {
  call i32 (ptr addrspace(4), ...) @printf(ptr addrspace(4) @format, i32 %x), !dbg !5
  ret void
}

declare i32 @printf(ptr addrspace(4), ...)

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_OpenCL, file: !1, emissionKind: FullDebug)
!1 = !DIFile(filename: "a.cl", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = distinct !DISubprogram(name: "k", file: !1, line: 6, type: !4, spFlags: DISPFlagDefinition, unit: !0)
!4 = !DISubroutineType(types: !{})
!5 = !DILocation(line: 7, column: 3, scope: !3)
