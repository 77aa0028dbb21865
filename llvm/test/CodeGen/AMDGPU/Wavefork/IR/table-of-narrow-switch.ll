; A table that takes the place of a switch's default has an entry for the
; greatest value of a narrow condition too.

; RUN: opt -S -mtriple=amdgcn-amd-amdhsa -passes='simplifycfg<switch-to-lookup>' %s -o %t.ll
; RUN: FileCheck --check-prefix=IR %s < %t.ll
; RUN: grep '^; KERNEL' %s >> %t.ll
; RUN: %run_everywhere %t.ll | FileCheck --match-full-lines %s

; IR-NOT: switch i3
; KERNEL: narrow --block=8 --arg=out:u8:8
; CHECK: narrow: 5 9 2 7 1 1 1 1
define amdgpu_kernel void @narrow(ptr addrspace(1) %out) {
entry:
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %key = trunc i32 %lane to i3
  switch i3 %key, label %other [ i3 0, label %done
                                 i3 1, label %one
                                 i3 2, label %two
                                 i3 3, label %three ]
one:
  br label %done
two:
  br label %done
three:
  br label %done
other:
  br label %done
done:
  %value = phi i4 [ 5, %entry ], [ 9, %one ], [ 2, %two ], [ 7, %three ], [ 1, %other ]
  %byte = zext i4 %value to i8
  %place = getelementptr i8, ptr addrspace(1) %out, i32 %lane
  store i8 %byte, ptr addrspace(1) %place
  ret void
}
