; Waves meet at barriers, share LDS, and wait for each other through atomics. The
; compiler turns the atomic sums into scans across lanes, by DPP or in a loop.

; DEFINE: %{args} = --kernel=k --grid=2 --block=200 --arg=inout:i32:0,0,0,0 \
; DEFINE:   --arg=inout:f32:0
; RUN: %run_everywhere %s -- %{args} | FileCheck %s --match-full-lines
; RUN: %run_everywhere %s -amdgpu-atomic-optimizer-strategy=DPP -- %{args} \
; RUN:   | FileCheck %s --match-full-lines

; Twice the sum of i * (199 - i), the least of -i, the sum of i as the last
; work-item to add sees it, and the flag that one wave raises for another.
; CHECK:      2626800 -199 19900 1
; CHECK-NEXT: 19900

@ids = internal addrspace(3) global [200 x i32] poison
@sum = internal addrspace(3) global i32 poison
@flag = internal addrspace(3) global i32 poison

define amdgpu_kernel void @k(ptr addrspace(1) %ints, ptr addrspace(1) %float) {
entry:
  %i = call i32 @llvm.amdgcn.workitem.id.x()
  %own = getelementptr i32, ptr addrspace(3) @ids, i32 %i
  store i32 %i, ptr addrspace(3) %own
  store i32 0, ptr addrspace(3) @sum
  store i32 0, ptr addrspace(3) @flag
  fence syncscope("workgroup") release
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire

  %mirror = sub i32 199, %i
  %other.at = getelementptr i32, ptr addrspace(3) @ids, i32 %mirror
  %other = load i32, ptr addrspace(3) %other.at
  %product = mul i32 %i, %other
  atomicrmw add ptr addrspace(1) %ints, i32 %product monotonic
  %negated = sub i32 0, %i
  %least.at = getelementptr i32, ptr addrspace(1) %ints, i32 1
  atomicrmw min ptr addrspace(1) %least.at, i32 %negated monotonic
  %before = atomicrmw add ptr addrspace(3) @sum, i32 %i monotonic
  %after = add i32 %before, %i
  %total.at = getelementptr i32, ptr addrspace(1) %ints, i32 2
  atomicrmw max ptr addrspace(1) %total.at, i32 %after monotonic
  %real = uitofp i32 %i to float
  %half = fmul float %real, 0.5
  atomicrmw fadd ptr addrspace(1) %float, float %half monotonic
  switch i32 %i, label %done [ i32 0, label %wait
                               i32 199, label %raise ]

raise:
  cmpxchg ptr addrspace(3) @flag, i32 0, i32 1 monotonic monotonic
  br label %done

wait:
  %seen = load atomic i32, ptr addrspace(3) @flag monotonic, align 4
  %down = icmp eq i32 %seen, 0
  br i1 %down, label %wait, label %report

report:
  %seen.at = getelementptr i32, ptr addrspace(1) %ints, i32 3
  store i32 %seen, ptr addrspace(1) %seen.at
  br label %done

done:
  ret void
}
