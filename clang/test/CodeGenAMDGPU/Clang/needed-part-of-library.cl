// What a kernel needs of a library is linked, by whatever way it is reached, and
// gets the compile's attributes.

// RUN: rm -rf %t && split-file %s %t && opt %t/library.ll -o %t/library.bc
// DEFINE: %{compile} = %clang_cc1 -triple amdgcn-amd-amdhsa -target-cpu gfx942 -emit-llvm \
// DEFINE:   -disable-llvm-passes -mlink-builtin-bitcode %t/library.bc %t/kernel.cl -o -
// RUN: %{compile} | FileCheck %s --implicit-check-not=unused
// RUN: %{compile} -disable-free | FileCheck %s --implicit-check-not=unused

// CHECK-DAG: @llvm.compiler.used = {{.*}} @kept
// CHECK-DAG: @table = internal {{.*}} ptr @in_table
// CHECK-DAG: @target = internal {{.*}} ptr blockaddress(@with_label, %label)
// CHECK-DAG: @other_name = internal alias void (), ptr @aliased
// CHECK-DAG: define internal void @first() #[[PLAIN:[0-9]+]]
// CHECK-DAG: define internal void @aliased() #[[PLAIN]]
// CHECK-DAG: define internal void @kept() #[[PLAIN]]
// CHECK-DAG: define internal void @in_table() #[[COLD:[0-9]+]]
// CHECK: attributes #[[PLAIN]] = { convergent {{.*}}"target-cpu"="gfx942"
// CHECK: attributes #[[COLD]] = { cold {{.*}}"target-cpu"="gfx942"
// CHECK: !{!"the library"}

//--- library.ll
target triple = "amdgcn-amd-amdhsa"
@llvm.compiler.used = appending addrspace(1) global [1 x ptr] [ptr @kept], section "llvm.metadata"
@table = addrspace(4) constant ptr @in_table
@target = addrspace(4) constant ptr blockaddress(@with_label, %label)
@unused_table = addrspace(4) constant ptr @first
@other_name = alias void (), ptr @aliased
@unused_name = alias void (), ptr @first
define void @first() {
  %callee = load ptr, ptr addrspace(4) @table
  call void %callee()
  %address = load ptr, ptr addrspace(4) @target
  ret void
}
define void @aliased() { ret void }
define void @kept() { ret void }
define void @in_table() cold { ret void }
define void @with_label() {
  br label %label
label:
  ret void
}
define void @unused() { ret void }
!llvm.ident = !{!0}
!0 = !{!"the library"}

//--- kernel.cl
void first(void), other_name(void);
kernel void k(void) { first(), other_name(); }
