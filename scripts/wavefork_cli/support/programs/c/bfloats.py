"""Arithmetic on bfloats, which the host does in floats that it rounds."""

from .datatypes import F32
from .scope import Operands, Operation


def _arithmetic(x: Operands) -> str:
    a, b = (f"as_bfloat({x.scope.expression(F32, x.depth)})" for _ in "ab")
    return f"as_bfloat({a} {x.rng.choice('+-*/')} {b})"


def _pair(x: Operands) -> str:
    def operand() -> str:
        if x.scope.chance(0.3):
            return ", ".join([x.scope.constant(F32)] * 2)
        return ", ".join(x.scope.expression(F32, x.depth) for _ in "ab")

    call = f"BFLOAT_PAIRS({operand()}, {x.rng.choice('+-*')}, {operand()})"
    result = x.scope.let("f32x2", call)
    return f"{result}.x - {result}.y"


FLOAT: tuple[Operation, ...] = (_arithmetic, _pair)
