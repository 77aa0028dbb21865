"""Values that move between lanes and are then combined. All lanes must be active."""

from .datatypes import F32, I32, I64, U32, U64
from .scope import Scope

# What leaves the other operand as it is, for one operation or another.
_IDENTITIES = ("0", "0", "-1", "1", "0x7fffffff", "0x80000000")


def _common_control(scope: Scope) -> int:
    """Quad permutations, then shifts, rotations and mirrors of a row."""
    rng = scope.rng
    shift = rng.choice((0x100, 0x110, 0x120)) + rng.randint(1, 15)
    return rng.choice((rng.randrange(0x100), shift, shift, rng.choice((0x140, 0x141))))


def _combine(scope: Scope, moved: str) -> str:
    rng, other = scope.rng, f"({scope.leaf(U32)} + lane)"
    a, b = rng.sample((moved, other), 2)
    draw = rng.random()
    if draw < 0.55:
        return f"{a} {rng.choice('++-&|^')} {b}"
    if draw < 0.75:
        name, type_ = rng.choice(("min", "max")), rng.choice((U32, I32))
        return f"__builtin_elementwise_{name}({type_.cast(a)}, {type_.cast(b)})"
    if draw < 0.85:
        return rng.choice((f"{a} >> {b} % 32", f"{a} + {b} + {scope.leaf(U32)}"))
    number = f"{rng.choice(('', '-'))}f32_of_u32({moved})"
    return f"bits_f32({number} {rng.choice('+-*')} {scope.load(F32)})"


def _dpp(scope: Scope, control: str, rows: int) -> str:
    rng, type_ = scope.rng, U64 if scope.chance(0.15) else U32
    old = rng.choice(_IDENTITIES) if scope.chance(0.75) else scope.leaf(type_)
    value = scope.isolated(lambda: f"{scope.expression(type_, 1)} + lane")
    banks, bound = rng.choice((15, 15, rng.randrange(16))), rng.randrange(2)
    moved = f"DPP({type_}, {old}, {value}, {control}, {rows}, {banks}, {bound})"
    return _combine(scope, f"scramble({moved})" if type_ == U64 else moved)


def modelled(scope: Scope) -> str:
    # Lanes from 32 on are in row 0 or in row 2, by the size of a wave.
    rows = scope.rng.choice((15, 15, 15, 5, 10, 7, 13))
    return _dpp(scope, hex(_common_control(scope)), rows)


def _own_dpp(scope: Scope) -> str:
    rng = scope.rng
    wave_wide = rng.choice((0x130, 0x134, 0x138, 0x13C, 0x142, 0x143))
    share_or_mask = rng.randrange(0x150, 0x170)
    control = f"GFX9_OR_LATER({wave_wide:#x}, {share_or_mask:#x})"
    return _dpp(scope, control, rng.choice((15, rng.randrange(16))))


def _reduction(scope: Scope) -> str:
    name = scope.rng.choice(
        "add_u sub_u min_i min_u max_i max_u and_b or_b xor_b".split()
    )
    type_ = scope.rng.choice((U32, U64))
    call = f"__builtin_amdgcn_wave_reduce_{name}{type_.bits}"
    value = f"scramble({call}({scope.expression(type_, 1)}, 0))"
    return f"{scope.condition(0)} ? {value} : 0" if scope.chance(0.4) else value


def _one_lane(scope: Scope) -> str:
    rng, value = scope.rng, scope.expression(U32, 1)
    with scope.uniform():  # Each wave has at least 8 lanes.
        number, shared = f"{scope.leaf(U32)} % 8", scope.leaf(U32)
    for _ in range(rng.randint(1, 2)):
        value = rng.choice(
            (
                f"(u32)__builtin_amdgcn_readlane({value}, {number})",
                f"(u32)__builtin_amdgcn_readfirstlane({value})",
                f"(u32)__builtin_amdgcn_ds_bpermute({number} * 4, {value})",
                f"write_lane({shared}, {number}, {value})",
            )
        )
    return _combine(scope, value)


def _comparison_mask(scope: Scope) -> str:
    rng, type_ = scope.rng, scope.rng.choice((U32, I32, U64, I64, F32))
    a, b = scope.expression(type_, 1), scope.leaf(type_)
    if type_.is_float:
        return f"scramble(__builtin_amdgcn_fcmpf({a}, {b}, {rng.randint(1, 14)}))"
    if scope.chance(0.4):
        a, b = f"{rng.choice(('', '-'))}{scope.condition(0)}", str(rng.randint(-1, 1))
    name = f"{'s' if type_.kind == 'i' else 'u'}icmp{'l' * (type_.bits == 64)}"
    return f"scramble(__builtin_amdgcn_{name}({a}, {b}, {rng.randint(32, 41)}))"


def _vote(scope: Scope) -> str:
    """On a flag from the last round that each lane ran of a loop."""

    def vote(flag: str) -> str:
        return f"(__builtin_amdgcn_ballot_w64({flag}) {scope.rng.choice('=!')}= 0)"

    with scope.uniform():
        inner = vote(f"n {scope.rng.choice(('<', '==', '&'))} {scope.leaf(U32)} % 4")
    return (
        f"({{ u32 n = 0, end = ({scope.leaf(U32)} + lane) % 5; _Bool flag;"
        f" do flag = {inner}; while (n++ != end); {vote('flag')}; }})"
    )


def unmodelled(scope: Scope) -> str:
    """The result depends on the GPU, or on the size of a wave."""
    shapes = (_own_dpp, _reduction, _one_lane, _comparison_mask, _vote)
    return scope.rng.choice(shapes)(scope)
