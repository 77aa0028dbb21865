"""Operations across lanes, and the GPU's own builtins."""

from .datatypes import F32, I32, U32
from .scope import Operands, Operation, Scope


def modelled(scope: Scope) -> str:
    """A value from other lanes that the host can compute too. All must be active."""
    rng = scope.rng

    def condition() -> str:
        return scope.isolated(lambda: scope.condition(1))

    if scope.chance(0.2):
        return f"BALLOT({condition()})"
    if scope.chance(0.25):
        return f"BALLOT_IF({condition()}, {condition()})"
    value = scope.isolated(lambda: scope.expression(U32, 1))
    if scope.chance(0.3):
        return f"IN_LANE(lane ^ {scope.leaf(U32)} % 8, {value})"
    moved = f"IN_{rng.choice(('PAIR', 'MIRROR', 'SWIZZLE'))}({value})"
    return f"{moved} {rng.choice('+-&|^*')} {scope.leaf(U32)}"


def _word(x: Operands) -> str:
    return x.scope.expression(U32, x.depth - x.rng.randrange(2))


def _on_words(x: Operands) -> str:
    name = x.rng.choice(
        "ubfe sbfe alignbit alignbyte perm lerp".split()
        + "sad_u8 msad_u8 sad_hi_u8 sad_u16".split()
    )
    if name.endswith("bfe"):
        return f"__builtin_amdgcn_{name}({_word(x)}, {_word(x)} % 16, {_word(x)} % 16)"
    return f"__builtin_amdgcn_{name}({_word(x)}, {_word(x)}, {_word(x)})"


def _lane_number(x: Operands) -> str:
    mask = x.rng.choice(("-1", _word(x)))
    low = f"__builtin_amdgcn_mbcnt_lo({mask}, {x.rng.choice(('0', _word(x)))})"
    return f"__builtin_amdgcn_mbcnt_hi({mask}, {low})" if x.scope.chance(0.5) else low


def _in_all_lanes(x: Operands) -> str:
    """The operand is the same in all lanes, so any set of active ones agrees."""
    value = I32.cast(f"in[{x.rng.randrange(8)}] {x.rng.choice('+^*')} 5")
    if x.scope.chance(0.5):
        return f"__builtin_amdgcn_readfirstlane({value})"
    name = x.rng.choice(("min_u32", "max_i32", "and_b32", "or_b32"))
    return f"__builtin_amdgcn_wave_reduce_{name}({value}, 0)"


def _number(x: Operands) -> str:
    return f"number_f32({x.scope.expression(F32, x.depth)})"


def _packing(x: Operands) -> str:
    name = x.rng.choice(("pk_u16", "pk_i16", "pknorm_u16", "pknorm_i16", "pkrtz"))
    operand = _word if name.startswith("pk_") else _number
    call = f"__builtin_amdgcn_cvt_{name}({operand(x)}, {operand(x)})"
    return f"__builtin_bit_cast(u32, {call})"


def _float_class(x: Operands) -> str:
    # A NaN may or may not be quiet by now, so both of those bits are alike.
    mask = x.rng.randrange(256) << 2 | x.rng.choice((0, 3))
    return f"__builtin_amdgcn_classf({x.scope.expression(F32, x.depth)}, {mask})"


def _float_part(x: Operands) -> str:
    return f"__builtin_amdgcn_{x.rng.choice(('fractf', 'frexp_mantf'))}({_number(x)})"


def _median(x: Operands) -> str:
    operands = ", ".join(_number(x) for _ in range(3))
    return f"__builtin_amdgcn_fmed3f({operands}) + 0.0f"


# The host cannot run these. Another compilation is the reference.
INTEGER: tuple[Operation, ...] = (
    *[_on_words] * 3,
    _lane_number,
    _in_all_lanes,
    _packing,
    _float_class,
)
FLOAT: tuple[Operation, ...] = (_float_part, _median)
