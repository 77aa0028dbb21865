"""Turns a program into one for lli that prints the results of all work-items.

It exits with UNDEFINED if the program does anything whose result LLVM leaves open.
The generator writes no such thing, but llvm-reduce would soon introduce it.
"""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from . import floats, integers, layout
from .builder import I32, Builder, Type, Value, constant
from .program import Program

UNDEFINED = 77
# The room that an object takes; see host.ll.
_OBJECT = "alloca [4096 x i8], align 4096"

_TYPE = r"(?P<type><\d+ x \w+>|i\d+|half|float|double)"
_VALUE = r"(?:<[^>]*>|\w+ \([^)]*\)|[^,) ]+)"
_ONE = rf"{_TYPE} (?P<left>{_VALUE})"
_TWO = rf"{_ONE}, (?P<right>{_VALUE})$"
_ALIGN = r"align (?P<align>\d+)"


def _operand(found: re.Match[str], name: str = "left") -> Value:
    return Value(Type.parse(found["type"]), found[name])


def _hazards(line: str, code: Builder) -> Iterator[Value]:
    """Flags that are set in the lanes for which the instruction is not defined."""
    if found := re.search(rf"= (?:shl|lshr|ashr) {_TWO}", line):
        amount = _operand(found, "right")
        yield code.compare("uge", amount, constant(amount.type, amount.type.bits))
    elif found := re.search(rf"= (?P<sign>[us])(?:div|rem) {_TWO}", line):
        left, right = _operand(found), _operand(found, "right")
        yield integers.cannot_divide(code, left, right, found["sign"] == "s")
    elif found := re.search(r"(?:extract|insert)element <(\d+) x .*, i32 (\S+)$", line):
        yield code.compare("uge", Value(I32, found[2]), Value(I32, found[1]))
    elif found := re.search(rf"= fpto(?P<sign>[us])i {_ONE} to (?P<to>.*)", line):
        value = _operand(found)
        low, high = floats.bounds(
            value.type, Type.parse(found["to"]).bits, found["sign"]
        )
        yield code.compare("ule", value, low)
        yield code.compare("uge", value, high)
    elif found := re.search(rf"(?:^store|= bitcast|@llvm.copysign.*,) {_ONE}", line):
        # These would show the sign or the payload of a NaN.
        if (value := _operand(found)).type.is_float:
            yield code.compare("uno", value, value)


def _size(type_: str) -> str:
    return f"i64 ptrtoint (ptr getelementptr ({type_}, ptr null, i32 1) to i64)"


def _memory_checks(line: str) -> Iterator[str]:
    pointer = r"(?P<pointer>ptr \S+),"
    for pattern, reads in (
        (rf"= load {_TYPE}, {pointer} {_ALIGN}", "true"),
        (rf"^store {_TYPE} {_VALUE}, {pointer} {_ALIGN}", "false"),
        (rf"= atomicrmw \w+ {pointer} {_TYPE} .*{_ALIGN}", "true"),
    ):
        if found := re.search(pattern, line):
            yield (
                f"call void @access({found['pointer']}, {_size(found['type'])}, "
                f"i64 {found['align']}, i1 {reads})"
            )


def _instrument(text: str) -> list[str]:
    text = re.sub(r",? addrspace\(\d\)", "", text).replace("addrspacecast", "bitcast")
    code = Builder([], prefix="check")
    for line in map(str.strip, text.splitlines()):
        if found := re.match(r"(\S+) = alloca (.*), align", line):
            code.do(f"{found[1]} = {_OBJECT}")
            code.do(f"call void @create(ptr {found[1]}, {_size(found[2])})")
            continue
        for flags in _hazards(line, code):
            bits = code.cast("bitcast", flags, Type(flags.type.lanes))
            code.do(
                f"call void @forbid({code.compare('ne', bits, constant(bits.type, 0))})"
            )
        code.lines += [*_memory_checks(line), line]
    return code.lines


def is_plainly_undefined(text: str) -> bool:
    """Whether the text has what no check at run time would notice."""
    return bool(re.search(r"\b(poison|undef|unreachable|null|nsw|nuw|exact)\b", text))


def _launch(program: Program) -> str:
    """The program, its inputs, and a function that runs it."""
    data = program.data
    escaped = "\\" + data.inputs.hex("\\")
    phases = ", ".join(f"ptr @{name}" for name in layout.PHASES)
    lines = [
        *_instrument(program.text),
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
        "row_bytes": 4 * layout.ROW_WORDS,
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
        ]
    )
