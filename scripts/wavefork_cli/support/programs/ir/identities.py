"""Productions that leave a value as it is, but hide it or constrain its registers."""

from .builder import Type, Value
from .scope import Scope


def _fits_registers(type_: Type) -> bool:
    sizes = (16, 32, 64, 128, 256, *[96] * (type_.bits == 32))
    return type_.bits in (16, 32, 64) and type_.size in sizes


def freeze(scope: Scope, type_: Type) -> Value:
    return scope.code.emit(type_, f"freeze {scope.operand(type_)}")


def assembly(scope: Scope, type_: Type) -> Value | None:
    """An empty statement whose output is tied to its input."""
    if not _fits_registers(type_):
        return None
    is_scalar = scope.chance(0.3)
    value = scope.uniform(type_) if is_scalar else scope.operand(type_)
    effect = "sideeffect " * scope.chance(0.3)
    clobber = scope.rng.choice(("", "", ",~{memory}", ",~{v0},~{v5}", ",~{vcc}"))
    constraints = f"={'s' if is_scalar else 'v'},0{clobber}"
    return scope.code.call(type_, f'asm {effect}"", "{constraints}"', value)


def first_lane(scope: Scope, type_: Type) -> Value | None:
    """Of a value that is uniform, which the compiler may not be able to see."""
    if not _fits_registers(type_):
        return None
    code, value = scope.code, scope.uniform(type_)
    if scope.chance(0.6):
        value = code.call(type_, 'asm "", "=v,0"', value)
    return code.intrinsic("amdgcn.readfirstlane", value)


def whole_wave(scope: Scope, type_: Type) -> Value | None:
    """Arithmetic that also runs in the inactive lanes."""
    if type_.lanes > 1 or type_.bits not in (32, 64):
        return None
    code, name = scope.code, "amdgcn.set.inactive"
    values = [scope.operand(type_) for _ in range(2)]
    filled = [code.intrinsic(name, value, scope.constant(type_)) for value in values]
    return code.intrinsic("amdgcn.strict.wwm", code.merge(*filled))


PRODUCTIONS = (freeze, assembly, first_lane, whole_wave)
