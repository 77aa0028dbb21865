"""Atomics of many lanes on one address, with results that no order can change."""

from .datatypes import F32, F64, I32, I64, U32, U64
from .scope import Scope

_ON_INTEGERS = {
    "add": "(u64)old + x",
    "sub": "(u64)old - x",
    "and": "old & x",
    "or": "old | x",
    "xor": "old ^ x",
    "min": "old < x ? old : x",
    "max": "old > x ? old : x",
}
_ON_FLOATS = {
    "add": "old + x",
    "sub": "old - x",
    "min": _ON_INTEGERS["min"],
    "max": _ON_INTEGERS["max"],
}


def combined(scope: Scope) -> str:
    """What the lanes of a workgroup leave in a cell. All must be active."""
    rng = scope.rng
    type_ = rng.choice((U32, I32, U64, I64, F32, F64))
    name, update = rng.choice(
        [*(_ON_FLOATS if type_.is_float else _ON_INTEGERS).items()]
    )

    def value(depth: int) -> str:
        if type_.is_float:  # Sums of small whole numbers are exact.
            return type_.cast(f"(i8){scope.expression(U32, depth)}")
        return scope.expression(type_, depth)

    with scope.uniform():
        start, operand = value(0), value(0)
    if scope.chance(0.6):
        other = scope.isolated(lambda: value(1))
        operand = f"lane % {rng.randint(2, 7)} ? {other} : {operand}"
    guard = scope.isolated(lambda: scope.condition(0)) if scope.chance(0.5) else "1"
    storage = rng.choice(("SHARED", "static GLOBAL"))
    order = rng.choice(("RELAXED", "RELAXED", "ACQ_REL", "SEQ_CST"))
    reach = rng.choice(("WRKGRP", "DEVICE", "SYSTEM"))
    call = (
        f"__scoped_atomic_fetch_{name}"
        f"(&cell, x, __ATOMIC_{order}, __MEMORY_SCOPE_{reach})"
    )
    # Each lane's new value is the old one of the next, so these terms cancel out.
    whole = "(i64)" if type_.is_float else ""
    term = f"scramble({whole}({type_})({update})) - scramble({whole}old)"
    use = f"ADD_TO(sum, {term});" if scope.chance(0.65) else ""
    return (
        f"({{ {storage} {type_} cell; {storage} u32 sum;"
        f" EACH_LANE(if (lane == 0) {{ cell = {start}; sum = 0; }})"
        f" EACH_LANE(if ({guard}) {{ {type_} x = {operand}, old = {call}; {use} }})"
        f" scramble({whole}cell) + sum; }})"
    )
