"""The GPU's builtins on operands that are often constants, which lets them fold."""

from .datatypes import F16, F32, F64, U32, Type
from .scope import Operands, Operation


def _operand(x: Operands, type_: Type = U32) -> str:
    if x.scope.chance(0.55):
        return x.scope.constant(type_)
    value = x.scope.expression(type_, x.depth)
    if not type_.is_float:
        return value
    sign = x.rng.choice(("", "", "-", "__builtin_elementwise_abs"))
    return f"{sign}(number_{type_}({value}))"


def _field(x: Operands) -> str:
    def size() -> str:
        known = str(x.rng.choice((0, 1, 8, 16, 24, 31, x.rng.randrange(32))))
        return known if x.scope.chance(0.75) else f"{x.scope.leaf(U32)} % 32"

    value = f"{x.rng.choice(('', '(i32)'))}{_operand(x)} >> {x.rng.choice((0, 0, 20))}"
    return f"__builtin_amdgcn_{x.rng.choice('us')}bfe({value}, {size()}, {size()})"


def _permutation(x: Operands) -> str:
    selector = bytes(x.rng.randrange(14) for _ in range(4)).hex()
    return f"__builtin_amdgcn_perm({_operand(x)}, {_operand(x)}, 0x{selector})"


def _packing(x: Operands) -> str:
    name = x.rng.choice(("pk_u16", "pk_i16", "pknorm_u16", "pknorm_i16", "pkrtz"))
    a, b = (_operand(x, U32 if name.startswith("pk_") else F32) for _ in "ab")
    return f"__builtin_bit_cast(u32, __builtin_amdgcn_cvt_{name}({a}, {b}))"


def _class(x: Operands) -> str:
    suffix, type_ = x.rng.choice((("h", F16), ("f", F32), ("", F64)))
    known = x.rng.choice((0, 3, 0x60, 0x204, 0x1F8, 0x3FC, 0x3FF))
    mask = x.rng.choice((str(known), _operand(x)))
    return f"__builtin_amdgcn_class{suffix}({_operand(x, type_)}, {mask})"


def _exponent(x: Operands) -> str:
    suffix, type_ = x.rng.choice((("h", F16), ("f", F32), ("", F64)))
    return f"__builtin_amdgcn_frexp_exp{suffix}({_operand(x, type_)})"


def _product_of_24_bits(x: Operands) -> str:
    return f"mul_{x.rng.choice('ui')}24({_operand(x)}, {_operand(x)})"


def _dot_product(x: Operands) -> str:
    operands = ", ".join(_operand(x) for _ in range(3))
    name = x.rng.choice(("udot4", "udot8", "sdot4", "sdot8"))
    return f"DOT({name}, {operands}, {x.rng.randrange(2)})"


INTEGER: tuple[Operation, ...] = (
    *[_field] * 2,
    _permutation,
    _packing,
    _class,
    _exponent,
    _product_of_24_bits,
    _dot_product,
)


def _median(x: Operands) -> str:
    suffix, type_ = x.rng.choice((("h", F16), ("f", F32)))
    operands = [_operand(x, type_) for _ in range(3)]
    if x.scope.chance(0.3):
        operands[1:] = "0", "1"
    if x.scope.chance(0.2):
        operands[0] = '__builtin_nanf("")'
    x.rng.shuffle(operands)
    return f"__builtin_amdgcn_fmed3{suffix}({', '.join(operands)}) + ({type_})0"


def _part(x: Operands) -> str:
    suffix, name = {F16: "h", F32: "f", F64: ""}[x.type], "__builtin_amdgcn_"
    value = _operand(x, x.type)
    if x.scope.chance(0.3):
        return f"{name}ldexp{suffix}({value}, (i8){_operand(x)})"
    return f"{name}{x.rng.choice(('fract', 'frexp_mant'))}{suffix}({value})"


def _exact_approximation(x: Operands) -> str:
    """These instructions are exact for zeros, infinities and small powers of 4."""
    name = x.rng.choice(("rcpf", "rsqf", "sqrtf", "logf", "exp2f"))
    values = ("0.0f", "-0.0f", "1.0f", "4.0f", "16.0f", "-4.0f", "__builtin_inff()")
    a, b = x.rng.sample(values, 2)
    value = x.rng.choice((a, f"{x.condition()} ? {a} : {b}"))
    return f"{x.rng.choice(('', '-'))}__builtin_amdgcn_{name}({value})"


def _legacy_product(x: Operands) -> str:
    return f"mul_legacy({_operand(x, F32)}, {_operand(x, F32)}) + 0.0f"


def _from_nibble(x: Operands) -> str:
    return f"__builtin_amdgcn_cvt_off_f32_i4({_operand(x)})"


FLOAT: tuple[Operation, ...] = (
    *[_median] * 2,
    _part,
    _exact_approximation,
    _legacy_product,
    _from_nibble,
)
