// A library's functions are read only on demand, yet they are linked in the
// library's order and with all that their records say.

// RUN: rm -rf %t && split-file %s %t && opt %t/library.ll -o %t/library.bc
// RUN: cat %t/library.ll %t/comdat.ll | opt -o %t/whole.bc
// DEFINE: %{compile} = %clang_cc1 -triple amdgcn-amd-amdhsa -emit-llvm -disable-llvm-passes \
// DEFINE:   %t/kernel.cl -o - -mlink-builtin-bitcode
// RUN: %{compile} %t/library.bc | FileCheck %s --implicit-check-not=unused
// RUN: %{compile} %t/whole.bc | FileCheck %s --implicit-check-not=unused

// CHECK:      define internal void @a()
// CHECK-NEXT:   call fastcc void @callee(i32 1)
// CHECK:      define internal fastcc void @callee(i32 noundef %0) {{.*}} align 512
// CHECK-NEXT:   call void @0()
// CHECK:      define internal void @0()
// CHECK:      define internal void @b() {{.*}} section "own"
// CHECK:      define internal void @c()
// CHECK-NEXT:   store ptr blockaddress(@with_label, %label), ptr addrspace(1) null
// CHECK:      define internal void @with_label()
// CHECK:      define internal void @d()
// CHECK-NEXT:   call void @external()
// CHECK:      declare !note ![[NOTE:[0-9]+]] void @external()
// CHECK:      ![[NOTE]] = !{!"kept"}

//--- library.ll
target triple = "amdgcn-amd-amdhsa"
; This has d read before the others.
@unused_name = alias void (), ptr @d
define void @unused() { ret void }
define fastcc void @callee(i32 noundef %0) align 512 {
  call void @0()
  ret void
}
define void @a() {
  call fastcc void @callee(i32 1)
  ret void
}
define void @b() section "own" { ret void }
define internal void @0() { ret void }
define void @c() {
  store ptr blockaddress(@with_label, %label), ptr addrspace(1) null
  ret void
}
declare !note !{!"kept"} void @external()
define void @d() {
  call void @external()
  ret void
}
define void @with_label() {
  br label %label
label:
  ret void
}

//--- comdat.ll
$unused_comdat = comdat any
define linkonce_odr void @unused_comdat() comdat { ret void }

//--- kernel.cl
void a(void), b(void), c(void), d(void);
kernel void k(void) { d(), c(), b(), a(); }
