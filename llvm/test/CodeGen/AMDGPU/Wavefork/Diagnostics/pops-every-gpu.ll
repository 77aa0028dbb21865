; On every GPU, both selectors and the assembler agree on whether it has POPS.

; RUN: %python %S/../Inputs/pops-every-gpu.py amdgcn %s > %t.gcn
; RUN: FileCheck --implicit-check-not=yes --input-file=%t.gcn %s
; RUN: FileCheck --check-prefix=LACKS --input-file=%t.gcn %s
; RUN: %python %S/../Inputs/pops-every-gpu.py r600 %s \
; RUN:   | FileCheck --check-prefix=R600 --implicit-check-not=yes %s

; CHECK: gfx10-1-generic yes yes yes yes
; CHECK: gfx10-3-generic yes yes yes yes
; CHECK: gfx1010 yes yes yes yes
; CHECK: gfx1011 yes yes yes yes
; CHECK: gfx1012 yes yes yes yes
; CHECK: gfx1013 yes yes yes yes
; CHECK: gfx1030 yes yes yes yes
; CHECK: gfx1031 yes yes yes yes
; CHECK: gfx1032 yes yes yes yes
; CHECK: gfx1033 yes yes yes yes
; CHECK: gfx1034 yes yes yes yes
; CHECK: gfx1035 yes yes yes yes
; CHECK: gfx1036 yes yes yes yes
; CHECK: gfx9-generic yes yes yes yes
; CHECK: gfx900 yes yes yes yes
; CHECK: gfx902 yes yes yes yes
; CHECK: gfx904 yes yes yes yes
; CHECK: gfx906 yes yes yes yes
; CHECK: gfx909 yes yes yes yes
; CHECK: gfx90c yes yes yes yes

; LACKS: gfx1100 no no no no
; LACKS: gfx1250 no no no no
; LACKS: gfx803 no no no no
; LACKS: gfx9-4-generic no no no no
; LACKS: gfx908 no no no no
; LACKS: gfx90a no no no no
; LACKS: gfx942 no no no no
; LACKS: gfx950 no no no no

; R600: cayman no

define amdgpu_kernel void @k(ptr addrspace(1) %out) {
  %id = call i32 @llvm.amdgcn.pops.exiting.wave.id()
  store i32 %id, ptr addrspace(1) %out
  ret void
}
