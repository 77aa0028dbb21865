; Each function of a cycle of calls counts what all the others need.

; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -global-isel=0 < %s | FileCheck %s
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -global-isel=1 < %s | FileCheck %s

define internal void @heavy(i1 %go) {
  br i1 %go, label %call, label %end
call:
  call void asm sideeffect "", "~{v99}"()
  call void @light(i1 false)
  br label %end
end:
  ret void
}

define internal void @light(i1 %go) {
  br i1 %go, label %call, label %end
call:
  call void @hub(i1 %go)
  br label %end
end:
  ret void
}

define internal void @hub(i1 %go) {
  br i1 %go, label %call, label %end
call:
  call void @light(i1 false)
  call void @heavy(i1 %go)
  br label %end
end:
  ret void
}

; These never run twice at once, but one frame lies on top of the other.
define internal void @ping(i1 %go) norecurse {
  br i1 %go, label %call, label %end
call:
  call void @pong(i1 false)
  br label %end
end:
  ret void
}

define internal void @pong(i1 %go) norecurse {
  br i1 %go, label %call, label %end
call:
  call void @ping(i1 false)
  br label %end
end:
  ret void
}

; CHECK-LABEL: .name: from_heavy
; CHECK: .vgpr_count: 100
define amdgpu_kernel void @from_heavy(i1 %go) {
  call void @heavy(i1 %go)
  ret void
}

; CHECK-LABEL: .name: from_light
; CHECK: .vgpr_count: 100
define amdgpu_kernel void @from_light(i1 %go) {
  call void @light(i1 %go)
  ret void
}

; CHECK-LABEL: .name: from_ping
; CHECK: .uses_dynamic_stack: true
define amdgpu_kernel void @from_ping(i1 %go) {
  call void @ping(i1 %go)
  ret void
}

; CHECK-LABEL: .name: from_pong
; CHECK: .uses_dynamic_stack: true
define amdgpu_kernel void @from_pong(i1 %go) {
  call void @pong(i1 %go)
  ret void
}
