"""Turns a program into one for lli that prints the results of all work-items.

It exits with UNDEFINED if the program does anything whose result LLVM leaves open.
The generator writes no such thing, but llvm-reduce would soon introduce it.
"""

import re
from collections.abc import Sequence
from pathlib import Path

from . import hazards, layout, models
from .builder import Builder, Type, constant
from .program import Program

UNDEFINED = 77
# The room that an object takes; see host.ll.
_OBJECT = "alloca [4096 x i8], align 4096"


def _instrument(text: str) -> list[str]:
    code = Builder([], prefix="check")
    for line in models.for_host(text):
        # Of an array of regions, only the first is used.
        if found := re.match(r"(\S+) = alloca (.*?)(, i32 [%\w.]+)?, align", line):
            code.do(f"{found[1]} = {_OBJECT}")
            code.do(f"call void @create(ptr {found[1]}, {models.size_of(found[2])})")
            continue
        for flags in hazards.of_operation(line, code):
            bits = code.cast("bitcast", flags, Type(flags.type.lanes))
            code.do(
                f"call void @forbid({code.compare('ne', bits, constant(bits.type, 0))})"
            )
        hazards.check_accesses(line, code)
        code.do(hazards.without_flags(line))
    return code.lines


def is_plainly_undefined(text: str) -> bool:
    """Whether the text has what no check at run time would notice."""
    # In LDS and on the stack, `null` is an address that an object can have.
    zero = r"addrspace\([35]\)(?! addrspacecast).*(?<!\(ptr) null\b"
    return bool(re.search(rf"(?<!\*)\b(poison|undef)\b|{zero}", text))


def _launch(program: Program) -> str:
    """The program, its inputs, and a function that runs it."""
    data = program.data
    escaped = "\\" + data.inputs.hex("\\")
    phases = ", ".join(f"ptr @call.{name}" for name in layout.PHASES)
    passed = ", ".join([layout.PARAMETERS, *(str(a.value) for a in data.arguments)])
    callers = "".join(
        f"define void @call.{name}({layout.PARAMETERS}) {{\n"
        f"call void @{name}({passed})\nret void\n}}\n"
        for name in layout.PHASES
    )
    lines = [
        *_instrument(f"{program.text}\n{callers}"),
        f'@inputs = constant [{len(data.inputs)} x i8] c"{escaped}"',
        "define void @launch() {",
        f"call void @run({phases}, ptr @inputs,",
        f"i64 {data.input_bytes}, i64 {data.result_bytes})",
        "ret void",
        "}",
    ]
    return program.prefixed("\n".join(lines))


def module(programs: Sequence[Program]) -> str:
    """A module that runs the programs in order."""
    settings = {
        "groups": layout.GROUPS,
        "block": layout.BLOCK,
        "row_distance": layout.ROW_DISTANCE,
        "region_bytes": layout.REGION_BYTES,
        "tally_bytes": layout.TALLY_BYTES,
        "fill": layout.FILL,
        "undefined": UNDEFINED,
    }
    return "\n".join(
        [
            *map(_launch, programs),
            "define i32 @main() {",
            *(f"call void @{program.prefix}launch()" for program in programs),
            "ret i32 0",
            "}",
            *(f"@{name} = constant i64 {value}" for name, value in settings.items()),
            Path(__file__).with_name("host.ll").read_text(),
            Path(__file__).with_name("models.ll").read_text(),
        ]
    )
