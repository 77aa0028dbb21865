"""Wraps a program in a kernel."""

import re
import struct
from collections.abc import Sequence

from . import layout, promises
from .layout import Data
from .program import Program

KERNEL = "fuzz"
_ROWS = f"internal addrspace(3) global [{layout.BLOCK} x {layout.REGION}] poison"
_TALLY_WORDS = layout.TALLY_BYTES // 4
_BARRIER = """\
  fence syncscope("workgroup") release
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire"""


def module(programs: Sequence[Program]) -> str:
    """A module with a kernel for each program."""
    text = "\n".join(
        p.prefixed(promises.add(_with_kernel(p.text, p.data), p.seed)) for p in programs
    )
    # See builder.unused.
    return re.sub(r"\w+/\*(\w+)\*/", r"\1", text)


def _with_variable(text: str) -> str:
    return re.sub(
        r"(\S+) = alloca .*, addrspace\(3\)",
        r"%part = call i32 @llvm.amdgcn.workitem.id.x()\n"
        rf"  \1 = getelementptr {layout.REGION}, ptr addrspace(3) @variable, i32 %part",
        text,
    )


def _with_ballast(text: str, size: int) -> str:
    """An array in the second phase, which moves the objects after it far up."""
    if not size:
        return text
    return re.sub(
        rf"(?m)^define void @{layout.PHASES[1]}\(.*\n\w+:$",
        rf"\g<0>\n  %ballast = alloca [{size} x i8], align 32, addrspace(5)\n"
        r'  call void asm sideeffect "", "v"(ptr addrspace(5) %ballast)',
        text,
    )


def _with_kernel(text: str, data: Data) -> str:
    passed = "".join(f", {value}" for value in data.parameters)
    parameters = [("ptr addrspace(1)", "%in"), ("ptr addrspace(1)", "%out")]
    parameters += [(str(value.type), value.name) for value in data.parameters]
    listed = ", ".join(
        f"{type_}{' inreg' * (n < data.preloaded)} {name}"
        for n, (type_, name) in enumerate(parameters)
    )
    clear_tally = f"""\
  %word = urem i32 %local, {_TALLY_WORDS}
  %word.at = getelementptr i32, ptr addrspace(3) @tally, i32 %word
  store atomic i32 0, ptr addrspace(3) %word.at unordered, align 4
{_BARRIER}"""

    def phase(name: str, row: str) -> str:
        return f"""\
  %row.{name} = getelementptr {layout.REGION}, ptr addrspace(3) @rows, i32 {row}
  call void @{name}(ptr addrspace(1) %own, ptr addrspace(4) %uniform,
      ptr addrspace(1) %results, ptr addrspace(1) %work, ptr addrspace(1) %out,
      i32 %place, ptr addrspace(3) %row.{name}, ptr addrspace(3) @tally{passed})"""

    first, second = layout.PHASES
    phases = re.sub(
        rf"^define (void @(?:{first}|{second})\(.*) \{{$",
        rf"define internal \1 {'always' if data.inlines_phases else 'no'}inline {{",
        _with_ballast(_with_variable(text), data.ballast),
        flags=re.MULTILINE,
    )
    return f"""\
{phases}
@rows = {_ROWS}, align 16
@variable = {_ROWS}, align 16
@tally = internal addrspace(3) global [{_TALLY_WORDS} x i32] poison, align 16

define amdgpu_kernel void @{KERNEL}({listed})
    "amdgpu-flat-work-group-size"="1,{layout.BLOCK}" {data.kernel_attributes} {{
  %group = call i32 @llvm.amdgcn.workgroup.id.x()
  %local = call i32 @llvm.amdgcn.workitem.id.x()
  %start = mul i32 %group, {layout.BLOCK}
  %item = add i32 %start, %local
  %own = getelementptr [{data.input_bytes} x i8], ptr addrspace(1) %in, i32 %item
  %common = getelementptr [{data.input_bytes} x i8], ptr addrspace(1) %in, i32 %group
  %uniform = addrspacecast ptr addrspace(1) %common to ptr addrspace(4)
  %results = getelementptr [{data.result_bytes} x i8], ptr addrspace(1) %out, i32 %item
  %before = mul i32 %item, {data.result_bytes}
  %place = add i32 %before, {data.result_bytes - layout.REGION_BYTES}
  %work = getelementptr i8, ptr addrspace(1) %out, i32 %place
{clear_tally if text.count("%tally") > len(layout.PHASES) else ""}
{phase(first, "%local")}
{_BARRIER}
  %further = add i32 %local, {layout.ROW_DISTANCE}
  %other = urem i32 %further, {layout.BLOCK}
{phase(second, "%other")}
  ret void
}}
"""


def _words(buffer: bytes, separator: str) -> str:
    return separator.join(map(str, struct.unpack(f"<{len(buffer) // 8}Q", buffer)))


def arguments(program: Program) -> list[str]:
    """The options with which llvm-amdgpu-run runs the program's kernel."""
    data = program.data
    return [
        f"--kernel={program.prefix}{KERNEL}",
        f"--grid={layout.GROUPS}",
        f"--block={layout.BLOCK}",
        f"--arg=in:u64:{_words(data.inputs, ',')}",
        f"--arg=out:u64:{layout.ITEMS * data.result_bytes // 8}",
        *(f"--arg=u8:{','.join(map(str, a.image))}" for a in data.arguments),
    ]


def results(output: bytes) -> bytes:
    """The bytes of the buffer that llvm-amdgpu-run printed."""
    words = output.split()
    return struct.pack(f"<{len(words)}Q", *map(int, words))


def printed(buffer: bytes) -> str:
    """The reverse of `results`."""
    return _words(buffer, " ") + "\n"
