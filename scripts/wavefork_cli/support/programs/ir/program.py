"""Generates a program and its inputs from a seed."""

import functools
import re
from dataclasses import dataclass, replace
from random import Random

from . import (
    aggregates,
    atomics,
    attributes,
    calls,
    control,
    expansions,
    fast_math,
    flags,
    float_idioms,
    floats,
    gaps,
    identities,
    integer_idioms,
    integers,
    layout,
    masked,
    memory,
    numbers,
    pointers,
    regions,
    vectors,
)
from .builder import I32, Builder, Type, Value
from .scope import (
    BFLOATS,
    FLOATS,
    INTEGERS,
    LONG_VECTORS,
    ODD_INTEGERS,
    ODD_VECTORS,
    VECTORS,
    Module,
    Scope,
)

_ON_INTEGERS = (*integers.PRODUCTIONS, *integer_idioms.PRODUCTIONS, flags.on_integers)
_ON_FLOATS = (
    *floats.PRODUCTIONS,
    *float_idioms.PRODUCTIONS,
    *expansions.PRODUCTIONS,
    *fast_math.PRODUCTIONS,
    flags.on_floats,
)
_ON_ANY = (
    *vectors.PRODUCTIONS,
    *control.PRODUCTIONS,
    *memory.PRODUCTIONS,
    *atomics.PRODUCTIONS,
    *identities.PRODUCTIONS,
    *pointers.PRODUCTIONS,
    *aggregates.PRODUCTIONS,
    *masked.PRODUCTIONS,
    *gaps.PRODUCTIONS,
    calls.call,
)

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
        defined = "|".join(re.findall(r"(?m)^ *(?:define .*?)?@([\w.]+)", text))
        return re.sub(rf"@(?=(?:{defined})\b)", f"@{self.prefix}", text)


def _expression(scope: Scope) -> Value:
    """An expression made of a few kinds of operation.

    A fault tends to need several operations of one kind together, which an even
    mix of all kinds would seldom give.
    """
    rng = scope.rng
    kinds = [
        *[INTEGERS] * 4,
        *[FLOATS] * 2,
        ODD_INTEGERS,
        VECTORS,
        VECTORS,
        ODD_VECTORS,
        *[LONG_VECTORS] * scope.chance(0.3),
    ]
    type_ = rng.choice(rng.choice([*kinds, *[BFLOATS] * 4 * scope.module.has_bfloat]))
    family = _ON_FLOATS if type_.is_float else _ON_INTEGERS
    scope.productions = [
        *rng.sample(family, rng.randint(1, 2)),
        *rng.sample((*_ON_INTEGERS, *_ON_FLOATS), rng.choice((0, 0, 1, 2))),
        *rng.sample(_ON_ANY, rng.choice((0, 0, 1, 1, 2))),
        floats.condition if type_.is_float else integers.condition,
    ]
    scope.uniformity = rng.choice((0, 0, 0.5, 1))
    scope.sharing = rng.choice((0.1, 0.3, 0.6))
    scope.depth = rng.choice((1, 2, 3, 4) if type_.lanes < 3 else (1, 2, 2))
    with scope.nested():
        return scope.value(type_)


def _store_result(scope: Scope, value: Value, slot: int) -> None:
    code = scope.code
    if value.type.bits % 8:
        # Padding bits in memory are not defined.
        value = code.resize(value, 8 * value.type.element.stride)
    while value.type.size > 8 * layout.SLOT_BYTES:
        value = vectors.halve(code, value)
    value, offset = code.without_nan(value), slot * layout.SLOT_BYTES
    address = f"ptr addrspace(1) %result{slot}"
    code.do(
        f"%result{slot} = getelementptr i8, ptr addrspace(1) %results, i32 {offset}"
    )
    code.do(f"store {value}, {address}, align 16")


@functools.lru_cache(maxsize=64)
def _patterns(element: Type, era: int) -> bytes:
    patterns = numbers.lanes(Random(f"{element} {era}"), element.times(_PATTERNS))
    return b"".join(pattern.to_bytes(element.stride, "little") for pattern in patterns)


def _input(rng: Random, element: Type, seed: int) -> list[bytes]:
    """A slot for each work-item."""
    stock = _patterns(element, seed // _SEEDS_OF_AN_ERA)
    starts = range(0, len(stock) - layout.SLOT_BYTES, element.stride)
    chosen = rng.choices(starts, k=layout.ITEMS)
    return [stock[start : start + layout.SLOT_BYTES] for start in chosen]


def _arguments(scope: Scope) -> tuple[layout.Argument, ...]:
    types = [scope.any_type() for _ in range(scope.rng.randint(0, 6))]
    return tuple(
        layout.Argument(type_, tuple(numbers.lanes(scope.rng, type_)))
        for type_ in types
    )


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
    rng = Random(seed)
    module = Module(rng, [I32] * (layout.REGION_BYTES // layout.SLOT_BYTES))
    module.has_bfloat = rng.random() < 0.15
    module.has_calls = rng.random() < 0.6
    on_kernel = attributes.of_kernel(rng, module.has_calls)
    inlines = not module.has_calls or rng.random() < 0.8
    scopes = [Scope(module, phase=name) for name in layout.PHASES]
    preloaded = rng.choice((0, rng.randint(1, 8)))
    data = layout.Data(b"", size, _arguments(scopes[0]), preloaded, on_kernel, inlines)
    if rng.random() < 0.2:
        ballast = rng.choice((2048, 4096, 9000)) - rng.randrange(200)
        data = replace(data, ballast=ballast)
    module.arguments = data.parameters
    for slot in range(size):
        _add_result(scopes[slot % len(scopes)], slot, only in (None, slot))
    body = "\n".join(line for scope in scopes for line in scope.code.lines)
    filler = Builder([], prefix="fill")
    regions.fill_those_in(body, filler)
    scopes[0].code.lines[1:1] = filler.lines

    parameters = ", ".join([layout.PARAMETERS, *map(str, module.arguments)])
    for name, scope in zip(layout.PHASES, scopes):
        header = f"define void @{name}({parameters}) {{"
        module.functions.append(
            "\n".join([header, *scope.code.lines, "  ret void", "}"])
        )
    columns = [_input(module.rng, type_, seed) for type_ in module.inputs]
    inputs = b"".join(b"".join(row) for row in zip(*columns))
    text = "\n\n".join(module.functions) + "\n"
    return Program(seed, text, replace(data, inputs=inputs))
