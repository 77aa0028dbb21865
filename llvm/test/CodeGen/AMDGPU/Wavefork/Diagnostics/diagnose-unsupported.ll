; An intrinsic that the GPU lacks is an ordinary error, and one run reports all.

; DEFINE: %{llc} = not llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -filetype=null %s
; DEFINE: %{check} = FileCheck --implicit-check-not=error --implicit-check-not='Stack dump' %s
; RUN: %{llc} -global-isel=0 2>&1 | %{check}
; RUN: %{llc} -global-isel=0 -O0 2>&1 | %{check}
; RUN: %{llc} -global-isel=1 2>&1 | %{check}
; RUN: %{llc} -global-isel=1 -O0 2>&1 | %{check}
; RUN: %{llc} -global-isel=1 -new-reg-bank-select -global-isel-abort=0 2>&1 | %{check}
; RUN: %{llc} -enable-new-pm -stop-after=amdgpu-isel 2>&1 | %{check}

; CHECK: error: {{.*}}in function used i32 (): llvm.amdgcn.pops.exiting.wave.id is not supported on gfx942: it needs primitive-ordered pixel shading
define i32 @used() {
  %id = call i32 @llvm.amdgcn.pops.exiting.wave.id()
  ret i32 %id
}

; CHECK: error: pops.c:7:3: in function with_location void (): llvm.amdgcn.pops.exiting.wave.id is not supported on gfx942
define void @with_location() !dbg !3 {
  %id = call i32 @llvm.amdgcn.pops.exiting.wave.id(), !dbg !5
  ret void
}

; The function's own GPU decides.
; CHECK: error: {{.*}}in function own_gpu i32 (): llvm.amdgcn.pops.exiting.wave.id is not supported on gfx950
define i32 @own_gpu() "target-cpu"="gfx950" {
  %id = call i32 @llvm.amdgcn.pops.exiting.wave.id()
  ret i32 %id
}

define i32 @own_gpu_has_pops() "target-cpu"="gfx900" {
  %id = call i32 @llvm.amdgcn.pops.exiting.wave.id()
  ret i32 %id
}

define i32 @unreachable_call() {
  ret i32 0
dead:
  %id = call i32 @llvm.amdgcn.pops.exiting.wave.id()
  ret i32 %id
}

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C, file: !1, emissionKind: LineTablesOnly)
!1 = !DIFile(filename: "pops.c", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = distinct !DISubprogram(name: "with_location", file: !1, line: 6, type: !4, spFlags: DISPFlagDefinition, unit: !0)
!4 = !DISubroutineType(types: !{})
!5 = !DILocation(line: 7, column: 3, scope: !3)
