"""Prints kernels that fill and read a private array at variable indices."""

import sys

SIZES = {
    "i8": 1,
    "half": 2,
    "i32": 4,
    "ptr addrspace(3)": 4,
    "double": 8,
    "i128": 16,
    "ptr addrspace(8)": 16,
}
KERNEL = """
define amdgpu_kernel void @k{number}(ptr addrspace(1) %io, i32 %base, {ty} %v)
    "amdgpu-flat-work-group-size"="1,64" {{
entry:
  %a = alloca [{length} x {ty}], addrspace(5)
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %first = {first}
  br label %loop
loop:
  %i = phi i32 [ %first, %entry ], [ %next, %loop ]
  %from = getelementptr {ty}, ptr addrspace(1) %io, i32 %i
  %x = load {ty}, ptr addrspace(1) %from
  %p = getelementptr {ty}, ptr addrspace(5) %a, i32 %i
  store {ty} %x, ptr addrspace(5) %p
  %j = xor i32 %i, %base
  %q = getelementptr {ty}, ptr addrspace(5) %a, i32 %j
  store {ty} %v, ptr addrspace(5) %q
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, {length}
  br i1 %more, label %loop, label %done
done:
  %r = getelementptr {ty}, ptr addrspace(5) %a, i32 %first
  %y = load {ty}, ptr addrspace(5) %r
  store {ty} %y, ptr addrspace(1) %io
  ret void
}}"""

lengths = [int(length) for length in sys.argv[2:]]
cases = [
    (ty, length, first)
    for ty, size in SIZES.items()
    for length in lengths
    if length * size <= int(sys.argv[1])
    for first in ("lshr i32 %base, 8", "and i32 %lane, 1")
]
for number, (ty, length, first) in enumerate(cases):
    print(KERNEL.format(number=number, ty=ty, length=length, first=first))
