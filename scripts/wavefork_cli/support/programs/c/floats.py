"""Operations on floating-point numbers whose results are exactly defined."""

from .datatypes import F16
from .scope import Operands, Operation


def _arithmetic(x: Operands) -> str:
    return f"{x.any()} {x.rng.choice('+-*')} {x.any()}"


def _negation(x: Operands) -> str:
    return f"-{x.any()}"


def _absolute(x: Operands) -> str:
    return f"__builtin_elementwise_abs({x.any()})"


def _copy_sign(x: Operands) -> str:
    size = x.any()
    sign = f"{x.rng.choice(('', '-'))}number_{x.type}({x.any()})"
    return f"__builtin_elementwise_copysign({size}, {x.type.cast(sign)})"


def _unless_constant(x: Operands) -> str:
    value, constant = x.named(), x.scope.constant(x.type)
    return f"({value} < {constant} || {value} > {constant}) ? {x.any()} : {constant}"


def _minimum_by_selection(x: Operands) -> str:
    a, b = x.named(), x.named()
    relation = x.rng.choice(("<", ">", "<=", ">="))
    arms = x.rng.choice((f"{a} : {b}", f"{b} : {a}", f"-{a} : -{b}"))
    return f"{a} {relation} {b} ? {arms}"


def _rounding(x: Operands) -> str:
    name = x.rng.choice(("floor", "ceil", "trunc", "rint", "round"))
    return f"__builtin_elementwise_{name}({x.any()})"


def _fused(x: Operands) -> str:
    if x.type == F16:  # The host rounds it twice.
        return _selection(x)
    return f"__builtin_elementwise_fma({x.any()}, {x.any()}, {x.any()})"


def _clamp(x: Operands) -> str:
    zero, one = x.type.cast("0"), x.type.cast("1")
    positive = f"__builtin_elementwise_max(number_{x.type}({x.any()}), {zero})"
    # The maximum of two zeros may have either sign, and the sum has not.
    return f"__builtin_elementwise_min({positive}, {one}) + {zero}"


def _selection(x: Operands) -> str:
    return f"{x.condition()} ? {x.any()} : {x.any()}"


OPERATIONS: tuple[Operation, ...] = (
    *[_arithmetic] * 3,
    _negation,
    _absolute,
    _copy_sign,
    _unless_constant,
    _minimum_by_selection,
    _rounding,
    _fused,
    _clamp,
    _selection,
)
