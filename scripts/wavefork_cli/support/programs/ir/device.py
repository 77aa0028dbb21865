"""Wraps a program in a kernel."""

import re
import struct
from collections.abc import Sequence

from . import layout
from .layout import Data
from .program import Program

KERNEL = "fuzz"
_ROW = f"[{layout.ROW_WORDS} x i32]"


def module(programs: Sequence[Program]) -> str:
    """A module with a kernel for each program."""
    return "\n".join(p.prefixed(_with_kernel(p.text, p.data)) for p in programs)


def _with_kernel(text: str, data: Data) -> str:
    def phase(name: str, row: str) -> str:
        return f"""\
  %row.{name} = getelementptr {_ROW}, ptr addrspace(3) @rows, i32 {row}
  call void @{name}(ptr addrspace(1) %own, ptr addrspace(4) %uniform,
      ptr addrspace(1) %results, ptr addrspace(3) %row.{name})"""

    first, second = layout.PHASES
    # Inlined, the phases keep their uniform inputs in scalar registers.
    inlined = re.sub(
        rf"^define (void @(?:{first}|{second})\(.*) \{{$",
        r"define internal \1 alwaysinline {",
        text,
        flags=re.MULTILINE,
    )
    return f"""\
{inlined}
@rows = internal addrspace(3) global [{layout.BLOCK} x {_ROW}] poison, align 16

define amdgpu_kernel void @{KERNEL}(ptr addrspace(1) %in, ptr addrspace(1) %out)
    "amdgpu-flat-work-group-size"="1,{layout.BLOCK}" {{
  %group = call i32 @llvm.amdgcn.workgroup.id.x()
  %local = call i32 @llvm.amdgcn.workitem.id.x()
  %start = mul i32 %group, {layout.BLOCK}
  %item = add i32 %start, %local
  %own = getelementptr [{data.input_bytes} x i8], ptr addrspace(1) %in, i32 %item
  %common = getelementptr [{data.input_bytes} x i8], ptr addrspace(1) %in, i32 %group
  %uniform = addrspacecast ptr addrspace(1) %common to ptr addrspace(4)
  %results = getelementptr [{data.result_bytes} x i8], ptr addrspace(1) %out, i32 %item
{phase(first, "%local")}
  fence syncscope("workgroup") release
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire
  %further = add i32 %local, {layout.ROW_DISTANCE}
  %other = urem i32 %further, {layout.BLOCK}
{phase(second, "%other")}
  ret void
}}
"""


def arguments(program: Program) -> list[str]:
    """The options with which llvm-amdgpu-run runs the program's kernel."""
    data = program.data
    words = ",".join(str(word) for (word,) in struct.iter_unpack("<Q", data.inputs))
    return [
        f"--kernel={program.prefix}{KERNEL}",
        f"--grid={layout.GROUPS}",
        f"--block={layout.BLOCK}",
        f"--arg=in:u64:{words}",
        f"--arg=out:u64:{layout.ITEMS * data.result_bytes // 8}",
    ]


def results(output: bytes) -> bytes:
    """The bytes of the buffer that llvm-amdgpu-run printed."""
    return b"".join(int(word).to_bytes(8, "little") for word in output.split())


def printed(buffer: bytes) -> str:
    """The reverse of `results`."""
    return " ".join(str(word) for (word,) in struct.iter_unpack("<Q", buffer)) + "\n"
