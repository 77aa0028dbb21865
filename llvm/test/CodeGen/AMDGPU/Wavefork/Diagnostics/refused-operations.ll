; What a GPU cannot do is an error in both selectors, and one run reports all.

; RUN: not llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -global-isel=0 -O0 -filetype=null %s 2>&1 | FileCheck --implicit-check-not=error --implicit-check-not=ERROR %s
; RUN: not llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -global-isel=0 -O2 -filetype=null %s 2>&1 | FileCheck --implicit-check-not=error --implicit-check-not=ERROR %s
; RUN: not llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -global-isel=1 -O0 -filetype=null %s 2>&1 | FileCheck --implicit-check-not=error --implicit-check-not=ERROR %s
; RUN: not llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -global-isel=1 -O2 -filetype=null %s 2>&1 | FileCheck --implicit-check-not=error --implicit-check-not=ERROR %s

; CHECK: error: {{.*}} in function atomics {{.*}}: atomic load of i128 is not supported on gfx942: an atomic access has at most 64 bits
; CHECK: error: {{.*}} in function atomics {{.*}}: atomicrmw of i32 is not supported on gfx942: an atomic access must be aligned to its size
; CHECK: error: {{.*}} in function atomics {{.*}}: cmpxchg of i32 is not supported on gfx942: constant memory cannot be written
; CHECK: error: {{.*}} in function atomics {{.*}}: fence with syncscope("device") is not supported on gfx942
define void @atomics(ptr %p, ptr addrspace(4) %c) {
  %a = load atomic i128, ptr %p acquire, align 16
  %b = atomicrmw add ptr %p, i32 1 monotonic, align 2
  %x = cmpxchg ptr addrspace(4) %c, i32 0, i32 1 monotonic monotonic
  fence syncscope("device") seq_cst
  fence syncscope("agent-one-as") seq_cst
  ret void
}

; CHECK: error: quad.c:7:3: in function quad {{.*}}: fadd of fp128 is not supported on gfx942: floating point wider than 64 bits needs a library
; CHECK: error: {{.*}} in function quad {{.*}}: fpext of fp128 is not supported on gfx942
; CHECK: error: {{.*}} in function quad {{.*}}: llvm.sqrt.f128 is not supported on gfx942
define void @quad(ptr %p, double %d) !dbg !3 {
  %a = load fp128, ptr %p
  %sum = fadd fp128 %a, %a, !dbg !4
  store volatile fp128 %sum, ptr %p
  %wide = fpext double %d to fp128
  store volatile fp128 %wide, ptr %p
  %root = call fp128 @llvm.sqrt(fp128 %a)
  store volatile fp128 %root, ptr %p
  ret void
}

; CHECK: error: {{.*}} in function math {{.*}}: llvm.sin.f64 is not supported on gfx942: it needs a math library
; CHECK: error: {{.*}} in function math {{.*}}: llvm.tan.f32 is not supported on gfx942: it needs a math library
define void @math(ptr %p, double %d, float %f) {
  %sin = call double @llvm.sin(double %d)
  store volatile double %sin, ptr %p
  %tan = call float @llvm.tan(float %f)
  store volatile float %tan, ptr %p
  ret void
}

@tls = thread_local addrspace(1) global [2 x i32] zeroinitializer
@private = addrspace(5) global i32 0

; CHECK: error: {{.*}} in function globals {{.*}}: thread-local variable 'tls' is not supported on gfx942
; CHECK: error: {{.*}} in function globals {{.*}}: thread-local variable 'tls' is not supported on gfx942
; CHECK: error: {{.*}} in function globals {{.*}}: private global 'private' is not supported on gfx942
define ptr addrspace(5) @globals() {
  %p = call ptr addrspace(1) @llvm.threadlocal.address(ptr addrspace(1) @tls)
  store volatile i32 1, ptr addrspace(1) %p
  store volatile i32 1, ptr addrspace(1) getelementptr (i32, ptr addrspace(1) @tls, i32 1)
  ret ptr addrspace(5) @private
}

; CHECK: error: {{.*}} in function conventions {{.*}}: calling convention 14 is not supported on gfx942
; CHECK: error: {{.*}} in function conventions {{.*}}: calling convention 15 is not supported on gfx942
; CHECK: error: {{.*}} in function conventions {{.*}}: va_arg is not supported on gfx942
define preserve_mostcc i32 @conventions(ptr %f, ptr %list) {
  call preserve_allcc void %f()
  %r = va_arg ptr %list, i32
  ret i32 %r
}

; Nothing is reported for code that is unused, constant or never reached.
define double @harmless(double %d) {
  %unused = call double @llvm.sin(double %d)
  %constant = fptrunc fp128 0xL00000000000000003FFF000000000000 to double
  br i1 false, label %never, label %done
never:
  %cos = call double @llvm.cos(double %d)
  ret double %cos
done:
  ret double %constant
}

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C, file: !1, emissionKind: LineTablesOnly)
!1 = !DIFile(filename: "quad.c", directory: "")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = distinct !DISubprogram(name: "quad", file: !1, line: 5, type: !DISubroutineType(types: !{}), unit: !0, spFlags: DISPFlagDefinition)
!4 = !DILocation(line: 7, column: 3, scope: !3)
