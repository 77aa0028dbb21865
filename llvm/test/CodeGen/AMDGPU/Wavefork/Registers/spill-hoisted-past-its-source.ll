; A VGPR that holds spilled SGPRs is not stored after the copy that ends its
; live range, which can be in the prologue of a block.
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -verify-regalloc \
; RUN:   -amdgpu-num-vgprs-for-wwm-alloc=2 < %s | FileCheck %s

; CHECK: Folded Spill
; CHECK: s_endpgm
define amdgpu_kernel void @many_tuples(ptr addrspace(1) %out, ptr addrspace(4) %in, i32 %n, i32 %m) #0 {
entry:
  %t2 = load <16 x i32>, ptr addrspace(4) null, align 4
  %t5 = getelementptr i32, ptr addrspace(4) null, i32 40
  %t6 = load <16 x i32>, ptr addrspace(4) %t5, align 4
  %t7 = getelementptr i32, ptr addrspace(4) null, i32 60
  %t8 = load <4 x i32>, ptr addrspace(4) %t7, align 4
  %t9 = getelementptr i32, ptr addrspace(4) null, i32 80
  %t10 = load <4 x i32>, ptr addrspace(4) %t9, align 4
  %t11 = getelementptr i32, ptr addrspace(4) null, i32 100
  %t12 = load <16 x i32>, ptr addrspace(4) %t11, align 4
  %t14 = load <4 x i32>, ptr addrspace(4) null, align 4
  %t15 = getelementptr i32, ptr addrspace(4) null, i32 140
  %t16 = load <16 x i32>, ptr addrspace(4) %t15, align 4
  %t17 = getelementptr i32, ptr addrspace(4) null, i32 160
  %t18 = load <16 x i32>, ptr addrspace(4) %t17, align 4
  %t19 = getelementptr i32, ptr addrspace(4) null, i32 180
  %t20 = load <16 x i32>, ptr addrspace(4) %t19, align 4
  %t23 = getelementptr i32, ptr addrspace(4) null, i32 220
  %t24 = load <8 x i32>, ptr addrspace(4) %t23, align 4
  %t29 = getelementptr i32, ptr addrspace(4) null, i32 280
  %t30 = load <16 x i32>, ptr addrspace(4) %t29, align 4
  br label %t55l

t55l:
  %t58 = phi <4 x i32> [ %t14, %entry ], [ %t58, %t55l ]
  %t59 = phi <16 x i32> [ %t20, %entry ], [ %t59, %t55l ]
  %t71 = add i32 0, 1
  %t72 = icmp ult i32 %t71, %m
  br i1 %t72, label %t55l, label %t55x

t55x:
  call void asm sideeffect "", "~{s4},~{s5},~{s6},~{s7},~{s8},~{s9},~{s10},~{s11},~{s12},~{s13},~{s14},~{s15},~{s16},~{s17},~{s18},~{s19},~{s20},~{s21},~{s22},~{s23},~{s24},~{s25},~{s26},~{s27},~{s28},~{s29},~{s30},~{s31},~{s32},~{s33},~{s34},~{s35},~{s36},~{s37},~{s38}"()
  %t80 = and i32 %n, 8
  %t81 = icmp ne i32 %t80, 0
  br i1 %t81, label %t104j, label %t79j

t104j:
  %t108 = icmp ult i32 0, %m
  br i1 %t108, label %t104j, label %t79j

t79j:
  %t118 = phi <16 x i32> [ %t2, %t55x ], [ zeroinitializer, %t104j ]
  %t119 = phi <4 x i32> [ %t8, %t55x ], [ zeroinitializer, %t104j ]
  %t120 = phi <16 x i32> [ %t12, %t55x ], [ zeroinitializer, %t104j ]
  %t121 = extractelement <16 x i32> %t30, i32 0
  %t123 = xor i32 0, %t121
  %t125 = mul i32 %t123, 33
  %t126 = xor i32 %t125, 0
  %t127 = extractelement <16 x i32> %t118, i32 0
  %t128 = mul i32 %t126, 33
  %t129 = xor i32 %t128, %t127
  %t131 = mul i32 %t129, 33
  %t132 = xor i32 %t131, 0
  %t133 = extractelement <16 x i32> %t6, i32 1
  %t134 = mul i32 %t132, 33
  %t135 = xor i32 %t134, %t133
  %t136 = extractelement <4 x i32> %t119, i32 2
  %t137 = mul i32 %t135, 33
  %t138 = xor i32 %t137, %t136
  %t139 = extractelement <4 x i32> %t10, i32 3
  %t140 = mul i32 %t138, 33
  %t141 = xor i32 %t140, %t139
  %t142 = extractelement <16 x i32> %t120, i32 10
  %t143 = mul i32 %t141, 33
  %t144 = xor i32 %t143, %t142
  %t145 = extractelement <4 x i32> %t58, i32 1
  %t146 = mul i32 %t144, 33
  %t147 = xor i32 %t146, %t145
  %t148 = extractelement <16 x i32> %t16, i32 2
  %t149 = mul i32 %t147, 33
  %t150 = xor i32 %t149, %t148
  %t151 = extractelement <16 x i32> %t18, i32 12
  %t152 = mul i32 %t150, 33
  %t153 = xor i32 %t152, %t151
  %t154 = extractelement <16 x i32> %t59, i32 1
  %t155 = mul i32 %t153, 33
  %t156 = xor i32 %t155, %t154
  %t158 = mul i32 %t156, 33
  %t159 = xor i32 %t158, 0
  %t160 = extractelement <8 x i32> %t24, i32 5
  %t161 = mul i32 %t159, 33
  %t162 = xor i32 %t161, %t160
  %t164 = mul i32 %t162, 33
  %t165 = xor i32 %t164, 0
  %t167 = mul i32 %t165, 33
  %t168 = xor i32 %t167, 0
  %t170 = mul i32 %t168, 33
  %t171 = xor i32 %t170, 0
  %t173 = mul i32 %t171, 33
  %t174 = xor i32 %t173, 0
  store volatile i32 %t174, ptr addrspace(1) %out, align 4
  ret void
}

attributes #0 = { "amdgpu-num-sgpr"="56" }
