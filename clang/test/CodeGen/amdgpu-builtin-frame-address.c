// The frame and stack addresses have the builtin's type, and an unknown frame is
// a null pointer.

// DEFINE: %{cc} = %clang_cc1 -triple amdgcn-amd-amdhsa -target-cpu gfx900 -Wno-frame-address %s -o -
// RUN: %{cc} -emit-llvm -O0 -x c | FileCheck %s
// RUN: %{cc} -emit-llvm -O0 -x hip -fcuda-is-device | FileCheck %s
// RUN: %{cc} -emit-llvm -O0 -x cl -cl-std=CL1.2 | FileCheck --check-prefix=PRIVATE %s
// RUN: %{cc} -emit-llvm -O0 -x cl -cl-std=CL2.0 | FileCheck %s
// RUN: %{cc} -S -O0 -x c | FileCheck --check-prefix=ASM %s
// RUN: %{cc} -S -O3 -x hip -fcuda-is-device | FileCheck --check-prefixes=ASM,OPT %s
// RUN: %{cc} -S -O1 -x cl -cl-std=CL1.2 | FileCheck --check-prefixes=ASM,OPT %s
// RUN: %{cc} -S -O2 -x c -mllvm -global-isel | FileCheck --check-prefix=ASM %s
// RUN: %clang_cc1 -triple x86_64 -Wno-frame-address -emit-llvm %s -o - \
// RUN:   | FileCheck --check-prefix=X86 --implicit-check-not=select %s

// REQUIRES: amdgpu-registered-target

#ifdef __HIP__
#define FUNCTION extern "C" __attribute__((device))
#else
#define FUNCTION
#endif

// CHECK-LABEL: @own_frame(
// CHECK:      [[FP:%.*]] = call ptr addrspace(5) @llvm.frameaddress.p5(i32 0)
// CHECK-NEXT: [[FLAT:%.*]] = addrspacecast ptr addrspace(5) [[FP]] to ptr
// CHECK-NEXT: ptrtoint ptr [[FLAT]] to i64
// Without a generic address space, the builtin's type is a private pointer.
// PRIVATE:      [[FP:%.*]] = call ptr addrspace(5) @llvm.frameaddress.p5(i32 0)
// PRIVATE-NEXT: ptrtoint ptr addrspace(5) [[FP]] to i64
// ASM-LABEL: {{^}}own_frame:
// ASM: {{s_lshr_b32 s[0-9]+, s[0-9]+, 6|v_lshrrev_b32_e64 v0, 6, s33}}
FUNCTION long own_frame(void) { return (long)__builtin_frame_address(0); }

// CHECK-LABEL: @no_caller(
// CHECK:      [[FP:%.*]] = call ptr addrspace(5) @llvm.frameaddress.p5(i32 1)
// CHECK-NEXT: [[FLAT:%.*]] = addrspacecast ptr addrspace(5) [[FP]] to ptr
// CHECK-NEXT: [[UNKNOWN:%.*]] = icmp eq ptr addrspace(5) [[FP]], null
// CHECK-NEXT: select i1 [[UNKNOWN]], ptr null, ptr [[FLAT]]
// ASM-LABEL: {{^}}no_caller:
// OPT: v_mov_b32_e32 v0, 1
// X86: call ptr @llvm.frameaddress.p0(i32 1)
FUNCTION int no_caller(void) { return !__builtin_frame_address(1); }

// CHECK-LABEL: @stack(
// CHECK:      [[SP:%.*]] = call ptr addrspace(5) @llvm.stackaddress.p5()
// CHECK-NEXT: [[FLAT:%.*]] = addrspacecast ptr addrspace(5) [[SP]] to ptr
// CHECK-NEXT: ptrtoint ptr [[FLAT]] to i64
// ASM-LABEL: {{^}}stack:
// ASM: s_lshr_b32 s{{[0-9]+}}, s{{[0-9]+}}, 6
FUNCTION long stack(void) { return (long)__builtin_stack_address(); }
