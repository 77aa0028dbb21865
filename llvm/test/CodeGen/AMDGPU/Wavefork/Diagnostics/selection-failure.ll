; What a selector cannot compile is an ordinary error, and the next function is
; still compiled.

; DEFINE: %{llc} = not llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx908 -verify-machineinstrs -filetype=obj -o %t %s
; DEFINE: %{check} = FileCheck --implicit-check-not=error --implicit-check-not=ERROR --implicit-check-not='Stack dump' %s
; RUN: %{llc} -global-isel=0 2>&1 | %{check} --check-prefix=DAG
; RUN: %{llc} -global-isel=0 -O0 2>&1 | %{check} --check-prefix=DAG
; RUN: %{llc} -global-isel=1 -global-isel-abort=0 2>&1 | %{check} --check-prefix=DAG
; RUN: %{llc} -global-isel=1 2>&1 | %{check} --check-prefix=GISEL
; RUN: %{llc} -global-isel=1 -O0 2>&1 | %{check} --check-prefix=GISEL

; DAG: error: a.c:7:3: in function no_pattern {{.*}}: llvm.amdgcn.raw.buffer.atomic.fadd.f32 cannot be selected for gfx908: SelectionDAG has no pattern for it
; GISEL: error: a.c:7:3: in function no_pattern {{.*}} cannot be selected for gfx908: GlobalISel has no rule for it
define float @no_pattern(float %x, <4 x i32> inreg %buffer, i1 %c) !dbg !3 {
  br i1 %c, label %then, label %end
then:
  %r = call float @llvm.amdgcn.raw.buffer.atomic.fadd(float %x, <4 x i32> %buffer, i32 0, i32 0, i32 0), !dbg !5
  br label %end
end:
  %phi = phi float [ 0.0, %0 ], [ %r, %then ]
  ret float %phi
}

; DAG: error: {{.*}} function no_type {{.*}}: llvm.amdgcn.wqm.v7i64 cannot be selected for gfx908: SelectionDAG has no rule for this type
; GISEL: error: {{.*}} function no_type {{.*}} cannot be selected for gfx908: GlobalISel has no rule for it
define <7 x i64> @no_type(<7 x i64> %x) {
  %r = call <7 x i64> @llvm.amdgcn.wqm(<7 x i64> %x)
  ret <7 x i64> %r
}

; gfx908 has this atomic only without a result.
; DAG: error: {{.*}} function kernel {{.*}}: llvm.amdgcn.raw.buffer.atomic.fadd.f32 cannot be selected for gfx908: SelectionDAG has no pattern for it
; GISEL: error: {{.*}} function kernel {{.*}} cannot be selected for gfx908: GlobalISel has no rule for it
define amdgpu_kernel void @kernel(ptr addrspace(1) %out, float %x, <4 x i32> %buffer) {
  %r = call float @llvm.amdgcn.raw.buffer.atomic.fadd(float %x, <4 x i32> %buffer, i32 0, i32 0, i32 0)
  store float %r, ptr addrspace(1) %out
  ret void
}

define float @calls_a_failed_function(float %x) {
  %r = call float @no_pattern(float %x, <4 x i32> inreg zeroinitializer, i1 1)
  ret float %r
}

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C, file: !1, emissionKind: LineTablesOnly)
!1 = !DIFile(filename: "a.c", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = distinct !DISubprogram(name: "f", file: !1, line: 6, type: !4, spFlags: DISPFlagDefinition, unit: !0)
!4 = !DISubroutineType(types: !{})
!5 = !DILocation(line: 7, column: 3, scope: !3)
