; A promoted array of any length and element type stays in registers, with
; uniform and divergent indices.

; RUN: %python %S/../Inputs/indexed-arrays.py 128 3 8 13 20 33 127 > %t.ll
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx700 -global-isel=0 -disable-promote-alloca-to-lds < %t.ll | FileCheck %s --implicit-check-not="ScratchSize: {{[1-9]}}"
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx700 -global-isel=1 -disable-promote-alloca-to-lds < %t.ll | FileCheck %s --implicit-check-not="ScratchSize: {{[1-9]}}"
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -global-isel=0 -disable-promote-alloca-to-lds < %t.ll | FileCheck %s --implicit-check-not="ScratchSize: {{[1-9]}}"
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -global-isel=1 -disable-promote-alloca-to-lds < %t.ll | FileCheck %s --implicit-check-not="ScratchSize: {{[1-9]}}"
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1030 -global-isel=0 -disable-promote-alloca-to-lds < %t.ll | FileCheck %s --implicit-check-not="ScratchSize: {{[1-9]}}"
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1030 -global-isel=1 -disable-promote-alloca-to-lds < %t.ll | FileCheck %s --implicit-check-not="ScratchSize: {{[1-9]}}"

; So does one that is longer than any register tuple, if the limit allows it.
; RUN: %python %S/../Inputs/indexed-arrays.py 256 12 27 50 > %t.ll
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -global-isel=0 -disable-promote-alloca-to-lds -amdgpu-promote-alloca-to-vector-max-regs=64 < %t.ll | FileCheck %s --implicit-check-not="ScratchSize: {{[1-9]}}"
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -global-isel=1 -disable-promote-alloca-to-lds -amdgpu-promote-alloca-to-vector-max-regs=64 < %t.ll | FileCheck %s --implicit-check-not="ScratchSize: {{[1-9]}}"

; CHECK-COUNT-30: ScratchSize: 0
