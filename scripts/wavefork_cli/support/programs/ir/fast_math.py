"""A production for fast-math on small whole numbers, where every order is exact."""

from . import numbers
from .builder import Type, Value, constant
from .scope import Scope

_FLAGS = ("fast", "fast", "contract", "nsz", "reassoc nsz", "nnan nsz", "afn arcp")


def _tree(scope: Scope, type_: Type, bits: int, flags: str) -> Value:
    """A whole number which, like every sum of its terms, is at most 2**bits in size."""
    code, rng = scope.code, scope.rng
    name = rng.choice("fadd fsub fmul fma fmuladd min sign select scale resize".split())
    if bits < 4 or scope.chance(0.15):
        if scope.chance(0.2):
            number = rng.choice((-2, -1, 0, 1, 2))
            return constant(type_, numbers.pattern(type_, number))
        source = scope.value(type_.integer(min(bits, 8)))
        return code.cast(rng.choice(("sitofp", "uitofp")), source, type_)

    def part(size: int) -> Value:
        return _tree(scope, type_, min(size, 12), flags)

    def call(callee: str, *operands: Value) -> Value:
        listed = ", ".join(map(str, operands))
        callee = f"@llvm.{callee}.{type_.suffix}"
        return code.emit(type_, f"call {flags} {type_} {callee}({listed})")

    if name in ("fadd", "fsub"):
        return code.binary(f"{name} {flags}", part(bits - 2), part(bits // 2))
    if name == "fmul":
        return code.binary(f"fmul {flags}", part(bits // 2), part(bits // 2))
    if name in ("fma", "fmuladd"):
        half = max(1, (bits - 1) // 2)
        return call(name, part(half), part(half), part(bits - 2))
    if name == "min":
        name = rng.choice(("minnum", "maxnum", "minimum", "maximum"))
        return call(name, part(bits - 1), part(bits // 2))
    if name == "select":
        x, y = part(bits - 1), part(bits // 2)
        predicate = rng.choice("olt ole ogt oge ult uge oeq une".split())
        holds = code.compare(f"{flags} {predicate}", x, y)
        x, y = rng.sample((x, y), 2)
        return code.emit(type_, f"select {flags} {holds}, {x}, {y}")
    if name == "scale":
        factor = constant(type_, numbers.pattern(type_, rng.choice((2, 4, -2))))
        return code.binary(f"fmul {flags}", part(bits - 2), factor)
    if name == "resize" and not type_.is_bfloat:
        other = type_.floating(32 if type_.bits != 32 else 16)
        opcode = "fpext" if other.bits < type_.bits else "fptrunc"
        inner = _tree(scope, other, min(bits - 1, 10), flags)
        return code.cast(f"{opcode} {flags}", inner, type_)
    value = part(bits - 1)
    if scope.chance(0.3):
        return call("fabs", value)
    return code.emit(type_, f"fneg {flags} {value}")


def whole_numbers(scope: Scope, type_: Type) -> Value | None:
    if not type_.is_float:
        return None
    bits = 7 if type_.is_bfloat else 10 if type_.bits == 16 else 20
    with scope.shallow(0):
        value = _tree(scope, type_, bits, scope.rng.choice(_FLAGS))
    # The sign of a zero is open, and an integer has none.
    whole = scope.code.cast("fptosi", value, type_.integer(32))
    return scope.code.cast("sitofp", scope.code.binary("xor", whole, 1), type_)


PRODUCTIONS = (whole_numbers, whole_numbers)
