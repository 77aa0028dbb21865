; Pointer adds in each address space: uniform and divergent, with constant and
; variable offsets. SelectionDAG, with and without PTRADD, and GlobalISel choose
; the same instructions.

; DEFINE: %{gpu} =
; DEFINE: %{prefixes} =
; DEFINE: %{llc} = llc -mtriple=amdgcn-amd-amdpal -mcpu=%{gpu} -verify-machineinstrs < %s
; DEFINE: %{check} = FileCheck %s --check-prefixes=CHECK,%{prefixes}
; DEFINE: %{selectors} = \
; DEFINE:   %{llc} -global-isel=0 -amdgpu-use-sdag-ptradd=0 | %{check} && \
; DEFINE:   %{llc} -global-isel=0 -amdgpu-use-sdag-ptradd=1 | %{check} && \
; DEFINE:   %{llc} -global-isel=1 | %{check} && \
; DEFINE:   %{llc} -global-isel=1 -new-reg-bank-select | %{check}

; REDEFINE: %{prefixes} = CARRY,SPLIT-S64,SPLIT-V64
; REDEFINE: %{gpu} = gfx600
; RUN: %{selectors}
; REDEFINE: %{gpu} = gfx700
; RUN: %{selectors}
; REDEFINE: %{gpu} = gfx803
; RUN: %{selectors}
; REDEFINE: %{prefixes} = FUSED,SPLIT-S64,SPLIT-V64
; REDEFINE: %{gpu} = gfx900
; RUN: %{selectors}
; REDEFINE: %{gpu} = gfx1030
; RUN: %{selectors}
; REDEFINE: %{gpu} = gfx1100
; RUN: %{selectors}
; REDEFINE: %{prefixes} = FUSED,SPLIT-S64,LSHL-V64
; REDEFINE: %{gpu} = gfx942
; RUN: %{selectors}
; REDEFINE: %{prefixes} = FUSED,S64,SPLIT-V64
; REDEFINE: %{gpu} = gfx1201
; RUN: %{selectors}
; REDEFINE: %{prefixes} = FUSED,S64,V64
; REDEFINE: %{gpu} = gfx1250
; RUN: %{selectors}

; CHECK-LABEL: {{^}}region_uniform_constant:
; CHECK:      s_addk{{(_co)?}}_i32 s0, 0x100
define amdgpu_ps i32 @region_uniform_constant(ptr addrspace(2) inreg %p) {
  %q = getelementptr i8, ptr addrspace(2) %p, i32 256
  %r = ptrtoint ptr addrspace(2) %q to i32
  ret i32 %r
}

; CHECK-LABEL: {{^}}region_uniform_variable:
; CHECK:      s_add{{(_co)?}}_i32 s0, s0, s1
define amdgpu_ps i32 @region_uniform_variable(ptr addrspace(2) inreg %p, i32 inreg %i) {
  %q = getelementptr i8, ptr addrspace(2) %p, i32 %i
  %r = ptrtoint ptr addrspace(2) %q to i32
  ret i32 %r
}

; CHECK-LABEL: {{^}}region_divergent_constant:
; CARRY:      v_add_{{[iu]}}32_e32 v0, vcc, 0x100, v0
; FUSED:      v_add{{(_nc)?}}_u32_e32 v0, 0x100, v0
define ptr addrspace(2) @region_divergent_constant(ptr addrspace(2) %p) {
  %q = getelementptr i8, ptr addrspace(2) %p, i32 256
  ret ptr addrspace(2) %q
}

; CHECK-LABEL: {{^}}region_divergent_variable:
; CARRY:      v_add_{{[iu]}}32_e32 v0, vcc, v0, v1
; FUSED:      v_add{{(_nc)?}}_u32_e32 v0, v0, v1
define ptr addrspace(2) @region_divergent_variable(ptr addrspace(2) %p, i32 %i) {
  %q = getelementptr i8, ptr addrspace(2) %p, i32 %i
  ret ptr addrspace(2) %q
}

; CHECK-LABEL: {{^}}local_uniform_constant:
; CHECK:      s_addk{{(_co)?}}_i32 s0, 0x100
define amdgpu_ps i32 @local_uniform_constant(ptr addrspace(3) inreg %p) {
  %q = getelementptr i8, ptr addrspace(3) %p, i32 256
  %r = ptrtoint ptr addrspace(3) %q to i32
  ret i32 %r
}

; CHECK-LABEL: {{^}}local_uniform_variable:
; CHECK:      s_add{{(_co)?}}_i32 s0, s0, s1
define amdgpu_ps i32 @local_uniform_variable(ptr addrspace(3) inreg %p, i32 inreg %i) {
  %q = getelementptr i8, ptr addrspace(3) %p, i32 %i
  %r = ptrtoint ptr addrspace(3) %q to i32
  ret i32 %r
}

; CHECK-LABEL: {{^}}local_divergent_constant:
; CARRY:      v_add_{{[iu]}}32_e32 v0, vcc, 0x100, v0
; FUSED:      v_add{{(_nc)?}}_u32_e32 v0, 0x100, v0
define ptr addrspace(3) @local_divergent_constant(ptr addrspace(3) %p) {
  %q = getelementptr i8, ptr addrspace(3) %p, i32 256
  ret ptr addrspace(3) %q
}

; CHECK-LABEL: {{^}}local_divergent_variable:
; CARRY:      v_add_{{[iu]}}32_e32 v0, vcc, v0, v1
; FUSED:      v_add{{(_nc)?}}_u32_e32 v0, v0, v1
define ptr addrspace(3) @local_divergent_variable(ptr addrspace(3) %p, i32 %i) {
  %q = getelementptr i8, ptr addrspace(3) %p, i32 %i
  ret ptr addrspace(3) %q
}

; CHECK-LABEL: {{^}}private_uniform_constant:
; CHECK:      s_addk{{(_co)?}}_i32 s0, 0x100
define amdgpu_ps i32 @private_uniform_constant(ptr addrspace(5) inreg %p) {
  %q = getelementptr i8, ptr addrspace(5) %p, i32 256
  %r = ptrtoint ptr addrspace(5) %q to i32
  ret i32 %r
}

; CHECK-LABEL: {{^}}private_uniform_variable:
; CHECK:      s_add{{(_co)?}}_i32 s0, s0, s1
define amdgpu_ps i32 @private_uniform_variable(ptr addrspace(5) inreg %p, i32 inreg %i) {
  %q = getelementptr i8, ptr addrspace(5) %p, i32 %i
  %r = ptrtoint ptr addrspace(5) %q to i32
  ret i32 %r
}

; CHECK-LABEL: {{^}}private_divergent_constant:
; CARRY:      v_add_{{[iu]}}32_e32 v0, vcc, 0x100, v0
; FUSED:      v_add{{(_nc)?}}_u32_e32 v0, 0x100, v0
define ptr addrspace(5) @private_divergent_constant(ptr addrspace(5) %p) {
  %q = getelementptr i8, ptr addrspace(5) %p, i32 256
  ret ptr addrspace(5) %q
}

; CHECK-LABEL: {{^}}private_divergent_variable:
; CARRY:      v_add_{{[iu]}}32_e32 v0, vcc, v0, v1
; FUSED:      v_add{{(_nc)?}}_u32_e32 v0, v0, v1
define ptr addrspace(5) @private_divergent_variable(ptr addrspace(5) %p, i32 %i) {
  %q = getelementptr i8, ptr addrspace(5) %p, i32 %i
  ret ptr addrspace(5) %q
}

; CHECK-LABEL: {{^}}constant32_uniform_constant:
; CHECK:      s_addk{{(_co)?}}_i32 s0, 0x100
define amdgpu_ps i32 @constant32_uniform_constant(ptr addrspace(6) inreg %p) {
  %q = getelementptr i8, ptr addrspace(6) %p, i32 256
  %r = ptrtoint ptr addrspace(6) %q to i32
  ret i32 %r
}

; CHECK-LABEL: {{^}}constant32_uniform_variable:
; CHECK:      s_add{{(_co)?}}_i32 s0, s0, s1
define amdgpu_ps i32 @constant32_uniform_variable(ptr addrspace(6) inreg %p, i32 inreg %i) {
  %q = getelementptr i8, ptr addrspace(6) %p, i32 %i
  %r = ptrtoint ptr addrspace(6) %q to i32
  ret i32 %r
}

; CHECK-LABEL: {{^}}constant32_divergent_constant:
; CARRY:      v_add_{{[iu]}}32_e32 v0, vcc, 0x100, v0
; FUSED:      v_add{{(_nc)?}}_u32_e32 v0, 0x100, v0
define ptr addrspace(6) @constant32_divergent_constant(ptr addrspace(6) %p) {
  %q = getelementptr i8, ptr addrspace(6) %p, i32 256
  ret ptr addrspace(6) %q
}

; CHECK-LABEL: {{^}}constant32_divergent_variable:
; CARRY:      v_add_{{[iu]}}32_e32 v0, vcc, v0, v1
; FUSED:      v_add{{(_nc)?}}_u32_e32 v0, v0, v1
define ptr addrspace(6) @constant32_divergent_variable(ptr addrspace(6) %p, i32 %i) {
  %q = getelementptr i8, ptr addrspace(6) %p, i32 %i
  ret ptr addrspace(6) %q
}

; CHECK-LABEL: {{^}}uniform_shift_add:
; CARRY:      s_lshl_b32
; FUSED:      s_lshl2_add_u32 s0, s1, s0
define amdgpu_ps i32 @uniform_shift_add(ptr addrspace(3) inreg %p, i32 inreg %i) {
  %q = getelementptr i32, ptr addrspace(3) %p, i32 %i
  %r = ptrtoint ptr addrspace(3) %q to i32
  ret i32 %r
}

; CHECK-LABEL: {{^}}divergent_shift_add:
; CARRY:      v_lshlrev_b32
; FUSED:      v_lshl_add_u32 v0, v1, 2, v0
define ptr addrspace(3) @divergent_shift_add(ptr addrspace(3) %p, i32 %i) {
  %q = getelementptr i32, ptr addrspace(3) %p, i32 %i
  ret ptr addrspace(3) %q
}

; CHECK-LABEL: {{^}}two_offsets:
; FUSED:      v_add3_u32 v0, v0, v1, v2
define ptr addrspace(5) @two_offsets(ptr addrspace(5) %p, i32 %i, i32 %j) {
  %a = getelementptr i8, ptr addrspace(5) %p, i32 %i
  %q = getelementptr i8, ptr addrspace(5) %a, i32 %j
  ret ptr addrspace(5) %q
}

; CHECK-LABEL: {{^}}summed_offset:
; FUSED:      v_add3_u32 v0, v1, v2, v0
define ptr addrspace(5) @summed_offset(ptr addrspace(5) %p, i32 %i, i32 %j) {
  %a = add i32 %i, %j
  %q = getelementptr i8, ptr addrspace(5) %p, i32 %a
  ret ptr addrspace(5) %q
}

; CHECK-LABEL: {{^}}negative_offset:
; CHECK:      s_sub{{(_co)?}}_i32 s0, s0, 32
define amdgpu_ps i32 @negative_offset(ptr addrspace(3) inreg %p) {
  %q = getelementptr i8, ptr addrspace(3) %p, i32 -32
  %r = ptrtoint ptr addrspace(3) %q to i32
  ret i32 %r
}

; CHECK-LABEL: {{^}}flat_uniform_constant:
; SPLIT-S64:  s_add_u32 s0, s0, 0x100
; SPLIT-S64:  s_addc_u32 s1, s1, 0
; S64:        s_add_nc_u64 s[0:1], s[0:1], 0x100
define amdgpu_ps i64 @flat_uniform_constant(ptr inreg %p) {
  %q = getelementptr i8, ptr %p, i64 256
  %r = ptrtoint ptr %q to i64
  ret i64 %r
}

; CHECK-LABEL: {{^}}flat_uniform_variable:
; SPLIT-S64:  s_add_u32 s0, s0, s2
; SPLIT-S64:  s_addc_u32 s1, s1, s3
; S64:        s_add_nc_u64 s[0:1], s[0:1], s[2:3]
define amdgpu_ps i64 @flat_uniform_variable(ptr inreg %p, i64 inreg %i) {
  %q = getelementptr i8, ptr %p, i64 %i
  %r = ptrtoint ptr %q to i64
  ret i64 %r
}

; CHECK-LABEL: {{^}}flat_divergent_constant:
; SPLIT-V64:  v_add_{{(co_u|i|u)}}32
; SPLIT-V64:  v_{{addc|add_co_ci}}_
; LSHL-V64:   v_lshl_add_u64 v[0:1], v[0:1], 0, {{[sv]\[}}
; V64:        v_add_nc_u64_e32 v[0:1], 0x100, v[0:1]
define ptr @flat_divergent_constant(ptr %p) {
  %q = getelementptr i8, ptr %p, i64 256
  ret ptr %q
}

; CHECK-LABEL: {{^}}flat_divergent_variable:
; SPLIT-V64:  v_add_{{(co_u|i|u)}}32
; SPLIT-V64:  v_{{addc|add_co_ci}}_
; LSHL-V64:   v_lshl_add_u64 v[0:1], v[0:1], 0, v[2:3]
; V64:        v_add_nc_u64_e32 v[0:1], v[0:1], v[2:3]
define ptr @flat_divergent_variable(ptr %p, i64 %i) {
  %q = getelementptr i8, ptr %p, i64 %i
  ret ptr %q
}

; CHECK-LABEL: {{^}}global_uniform_constant:
; SPLIT-S64:  s_add_u32 s0, s0, 0x100
; SPLIT-S64:  s_addc_u32 s1, s1, 0
; S64:        s_add_nc_u64 s[0:1], s[0:1], 0x100
define amdgpu_ps i64 @global_uniform_constant(ptr addrspace(1) inreg %p) {
  %q = getelementptr i8, ptr addrspace(1) %p, i64 256
  %r = ptrtoint ptr addrspace(1) %q to i64
  ret i64 %r
}

; CHECK-LABEL: {{^}}global_uniform_variable:
; SPLIT-S64:  s_add_u32 s0, s0, s2
; SPLIT-S64:  s_addc_u32 s1, s1, s3
; S64:        s_add_nc_u64 s[0:1], s[0:1], s[2:3]
define amdgpu_ps i64 @global_uniform_variable(ptr addrspace(1) inreg %p, i64 inreg %i) {
  %q = getelementptr i8, ptr addrspace(1) %p, i64 %i
  %r = ptrtoint ptr addrspace(1) %q to i64
  ret i64 %r
}

; CHECK-LABEL: {{^}}global_divergent_constant:
; SPLIT-V64:  v_add_{{(co_u|i|u)}}32
; SPLIT-V64:  v_{{addc|add_co_ci}}_
; LSHL-V64:   v_lshl_add_u64 v[0:1], v[0:1], 0, {{[sv]\[}}
; V64:        v_add_nc_u64_e32 v[0:1], 0x100, v[0:1]
define ptr addrspace(1) @global_divergent_constant(ptr addrspace(1) %p) {
  %q = getelementptr i8, ptr addrspace(1) %p, i64 256
  ret ptr addrspace(1) %q
}

; CHECK-LABEL: {{^}}global_divergent_variable:
; SPLIT-V64:  v_add_{{(co_u|i|u)}}32
; SPLIT-V64:  v_{{addc|add_co_ci}}_
; LSHL-V64:   v_lshl_add_u64 v[0:1], v[0:1], 0, v[2:3]
; V64:        v_add_nc_u64_e32 v[0:1], v[0:1], v[2:3]
define ptr addrspace(1) @global_divergent_variable(ptr addrspace(1) %p, i64 %i) {
  %q = getelementptr i8, ptr addrspace(1) %p, i64 %i
  ret ptr addrspace(1) %q
}

; CHECK-LABEL: {{^}}constant_uniform_constant:
; SPLIT-S64:  s_add_u32 s0, s0, 0x100
; SPLIT-S64:  s_addc_u32 s1, s1, 0
; S64:        s_add_nc_u64 s[0:1], s[0:1], 0x100
define amdgpu_ps i64 @constant_uniform_constant(ptr addrspace(4) inreg %p) {
  %q = getelementptr i8, ptr addrspace(4) %p, i64 256
  %r = ptrtoint ptr addrspace(4) %q to i64
  ret i64 %r
}

; CHECK-LABEL: {{^}}constant_uniform_variable:
; SPLIT-S64:  s_add_u32 s0, s0, s2
; SPLIT-S64:  s_addc_u32 s1, s1, s3
; S64:        s_add_nc_u64 s[0:1], s[0:1], s[2:3]
define amdgpu_ps i64 @constant_uniform_variable(ptr addrspace(4) inreg %p, i64 inreg %i) {
  %q = getelementptr i8, ptr addrspace(4) %p, i64 %i
  %r = ptrtoint ptr addrspace(4) %q to i64
  ret i64 %r
}

; CHECK-LABEL: {{^}}constant_divergent_constant:
; SPLIT-V64:  v_add_{{(co_u|i|u)}}32
; SPLIT-V64:  v_{{addc|add_co_ci}}_
; LSHL-V64:   v_lshl_add_u64 v[0:1], v[0:1], 0, {{[sv]\[}}
; V64:        v_add_nc_u64_e32 v[0:1], 0x100, v[0:1]
define ptr addrspace(4) @constant_divergent_constant(ptr addrspace(4) %p) {
  %q = getelementptr i8, ptr addrspace(4) %p, i64 256
  ret ptr addrspace(4) %q
}

; CHECK-LABEL: {{^}}constant_divergent_variable:
; SPLIT-V64:  v_add_{{(co_u|i|u)}}32
; SPLIT-V64:  v_{{addc|add_co_ci}}_
; LSHL-V64:   v_lshl_add_u64 v[0:1], v[0:1], 0, v[2:3]
; V64:        v_add_nc_u64_e32 v[0:1], v[0:1], v[2:3]
define ptr addrspace(4) @constant_divergent_variable(ptr addrspace(4) %p, i64 %i) {
  %q = getelementptr i8, ptr addrspace(4) %p, i64 %i
  ret ptr addrspace(4) %q
}
