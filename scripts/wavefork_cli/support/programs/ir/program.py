"""Generates a program and its inputs from a seed."""

import functools
import re
from dataclasses import dataclass, replace
from random import Random

from . import floats, integers, layout, numbers, structures
from .builder import I32, Builder, Type, Value, constant
from .scope import FLOATS, INTEGERS, ODD_INTEGERS, VECTORS, Module, Scope

# Making a bit pattern is slow, so consecutive seeds draw their inputs from one stock.
_PATTERNS = 2048
_SEEDS_OF_AN_ERA = 256


@dataclass(frozen=True)
class Program:
    seed: int
    text: str
    data: layout.Data

    @property
    def prefix(self) -> str:
        """What keeps its symbols apart from those of other programs in a module."""
        return f"seed{self.seed}."

    def prefixed(self, text: str) -> str:
        defined = "|".join(re.findall(r"^(?:define .*?)?@([\w.]+)", text, re.MULTILINE))
        return re.sub(rf"@(?=(?:{defined})\b)", f"@{self.prefix}", text)


def _expression(scope: Scope) -> Value:
    """An expression made of a few kinds of operation.

    A fault tends to need several operations of one kind together, which an even
    mix of all kinds would seldom give.
    """
    rng = scope.rng
    type_ = rng.choice([*INTEGERS * 3, *FLOATS * 3, *ODD_INTEGERS, *VECTORS])
    family = floats.PRODUCTIONS if type_.is_float else integers.PRODUCTIONS
    others = (*integers.PRODUCTIONS, *floats.PRODUCTIONS, *structures.PRODUCTIONS * 2)
    scope.productions = [
        *rng.sample(family, rng.randint(1, 2)),
        *rng.sample(others, rng.choice((0, 0, 1, 3))),
        floats.condition if type_.is_float else integers.condition,
    ]
    scope.uniformity = rng.choice((0, 0, 0.5, 1))
    scope.sharing = rng.choice((0.1, 0.3, 0.6))
    scope.depth = rng.choice((1, 2, 3, 4))
    with scope.nested():
        return scope.value(type_)


def _store_result(scope: Scope, value: Value, slot: int) -> None:
    code = scope.code
    if value.type in ODD_INTEGERS:
        # Padding bits in memory are not defined.
        value = code.resize(value, 64 if value.type.bits < 64 else 128)
    value, offset = code.without_nan(value), slot * layout.SLOT_BYTES
    address = f"ptr addrspace(1) %result{slot}"
    code.do(
        f"%result{slot} = getelementptr i8, ptr addrspace(1) %results, i32 {offset}"
    )
    code.do(f"store {value}, {address}, align 16")


def _fill_row(scope: Scope) -> None:
    code, value = scope.code, scope.value(I32)
    for word in range(layout.ROW_WORDS):
        place = code.named(
            f"getelementptr i32, ptr addrspace(3) %row, {constant(I32, word)}"
        )
        stored = code.binary("mul", value, 2 * word + 1)
        code.do(f"store {stored}, ptr addrspace(3) {place}, align 4")


@functools.lru_cache(maxsize=64)
def _patterns(element: Type, era: int) -> list[bytes]:
    rng = Random(f"{element} {era}")
    return [
        numbers.lanes(rng, element)[0].to_bytes(element.bits // 8, "little")
        for _ in range(_PATTERNS)
    ]


def _input(rng: Random, type_: Type, seed: int) -> list[bytes]:
    """A slot for each work-item."""
    patterns = _patterns(replace(type_, lanes=1), seed // _SEEDS_OF_AN_ERA)
    lanes = [rng.choices(patterns, k=layout.ITEMS) for _ in range(type_.lanes)]
    return [b"".join(value).ljust(layout.SLOT_BYTES, b"\0") for value in zip(*lanes)]


def _add_result(scope: Scope, slot: int, keep: bool) -> None:
    functions, code = scope.module.functions, scope.code
    count = len(functions)
    if not keep:
        # It is generated all the same, so that the other results stay as they are.
        scope.code = Builder()
    _store_result(scope, _expression(scope), slot)
    if not keep:
        scope.code = code
        del functions[count:]


def generate(seed: int, size: int, only: int | None = None) -> Program:
    """A program that computes `size` results and has no undefined behaviour.

    With `only`, the same program without the code of the other results.
    """
    module = Module(Random(seed))
    scopes = [Scope(module, is_phase=True) for _ in layout.PHASES]
    filler = Scope(module, Builder([], prefix="fill"), is_phase=True)
    _fill_row(filler)
    for slot in range(size):
        _add_result(scopes[slot % len(scopes)], slot, only in (None, slot))
    if any("%row" in line for scope in scopes for line in scope.code.lines):
        scopes[0].code.lines[1:1] = filler.code.lines

    for name, scope in zip(layout.PHASES, scopes):
        header = f"define void @{name}({layout.PARAMETERS}) {{"
        module.functions.append(
            "\n".join([header, *scope.code.lines, "  ret void", "}"])
        )
    columns = [_input(module.rng, type_, seed) for type_ in module.inputs]
    inputs = b"".join(b"".join(row) for row in zip(*columns))
    return Program(
        seed, "\n\n".join(module.functions) + "\n", layout.Data(inputs, size)
    )
