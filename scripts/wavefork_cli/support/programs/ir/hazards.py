"""Checks, for the host, of whether an instruction's result is defined."""

import re
from collections.abc import Iterator

from . import flags, floats, integers
from .builder import I32, Builder, Type, Value, constant
from .models import TYPE, VALUE, size_of

_ONE = rf"{TYPE} (?P<left>{VALUE})"
_TWO = rf"{_ONE}, (?:(?P=type) )?(?P<right>{VALUE})\)?$"
_ALIGN = r"align (?P<align>\d+)"
_POINTER = r"(?P<pointer>ptr \S+),"
# A type whose size only the host's compiler knows.
_OPAQUE = r"(?P<opaque>ptr|(?:\[|<?\{).*[\]}]>?)"
_FLAG = re.compile(r" (nsw|nuw|exact|disjoint|nneg|samesign|nnan|ninf)\b")
# What accesses memory, whether it reads, and whether it writes.
_ACCESSES = (
    (rf"= load (?:volatile )?{TYPE}, {_POINTER} {_ALIGN}", True, False),
    (rf"^store (?:volatile )?{TYPE} {VALUE}, {_POINTER} {_ALIGN}", False, True),
    (rf"= (?:atomicrmw \w+|cmpxchg) {_POINTER} {TYPE} .*{_ALIGN}", True, True),
    (rf"= load (?:volatile )?{_OPAQUE}, {_POINTER} {_ALIGN}", True, False),
    (rf"^store (?:volatile )?{_OPAQUE} \S+, {_POINTER} {_ALIGN}", False, True),
)


def without_flags(line: str) -> str:
    return _FLAG.sub("", line)


def _operand(found: re.Match[str], name: str = "left") -> Value:
    return Value(Type.parse(found["type"]), found[name])


def _of_flag(line: str, flag: str, code: Builder) -> Iterator[Value]:
    instruction = line.partition(" = ")[2]
    opcode = instruction.partition(" ")[0]
    if found := re.search(rf"^(?:trunc|zext) {_ONE} to (?P<to>.*)", instruction):
        result = constant(Type.parse(found["to"]), 0)
        yield flags.is_false(code, opcode, flag, _operand(found), result)
    elif opcode != "getelementptr" and (found := re.search(_TWO, instruction)):
        left, right = _operand(found), _operand(found, "right")
        if not left.type.is_float:
            yield flags.is_false(code, opcode, flag, left, right)
            return
        results = [] if opcode == "fcmp" else [code.emit(left.type, instruction)]
        for value in (left, right, *results):
            yield flags.is_excluded(code, flag, value)


def _of_plain(line: str, code: Builder) -> Iterator[Value]:
    if found := re.search(rf"= (?:shl |lshr |ashr |.*shl\.sat\S*\(){_TWO}", line):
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
    elif found := re.search(
        rf"(?:^store(?: volatile)?|= bitcast|@llvm.copysign.*,) {_ONE}(?:,| to|\)$)",
        line,
    ):
        # These would show the sign or the payload of a NaN.
        if (value := _operand(found)).type.is_float:
            yield code.compare("uno", value, value)


def of_operation(line: str, code: Builder) -> Iterator[Value]:
    """Conditions that hold in the lanes for which the instruction is not defined."""
    plain = without_flags(line)
    yield from _of_plain(plain, code)
    for flag in _FLAG.findall(line):
        yield from _of_flag(plain, flag, code)


def _check(
    code: Builder, pointer: str, size: str, align: str, reads: bool, writes: bool
) -> None:
    code.do(f"call void @access({pointer}, {size}, i64 {align}, i1 {int(reads)})")
    if writes:
        code.do(f"call void @modify({pointer})")


def check_accesses(line: str, code: Builder) -> None:
    if "align" not in line:
        return
    for pattern, reads, writes in _ACCESSES:
        if found := re.search(pattern, line):
            if opaque := found.groupdict().get("opaque"):
                size = size_of(opaque)
            else:
                size = f"i64 {-(-Type.parse(found['type']).size // 8)}"
            _check(code, found["pointer"], size, found["align"], reads, writes)
    if found := re.search(rf"@llvm.mem.*, {_ONE}, i1 false", line):
        size = str(code.resize(_operand(found), 64))
        places = list(enumerate(re.findall(r"ptr align (\d+) ([^,]+)", line)))
        # The first pointer is the destination, which is checked last.
        for index, (align, name) in reversed(places):
            _check(code, f"ptr {name}", size, align, index > 0, index == 0)
