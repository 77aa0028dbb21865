"""Arithmetic on bfloats, which the host does in floats that it rounds."""

from .datatypes import F32
from .scope import Operands, Operation


def _arithmetic(x: Operands) -> str:
    a, b = (f"as_bfloat({x.scope.expression(F32, x.depth)})" for _ in "ab")
    return f"as_bfloat({a} {x.rng.choice('+-*')} {b})"


FLOAT: tuple[Operation, ...] = (_arithmetic,)
