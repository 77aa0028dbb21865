"""Productions for atomic operations whose results do not depend on their order."""

from . import layout, regions
from .builder import I32, I64, Builder, Type, Value
from .scope import Scope

_OF_BUFFERS = "xchg add sub and or xor min max umin umax uinc_wrap udec_wrap".split()
_ON_INTEGERS = [*_OF_BUFFERS, "nand", "usub_cond", "usub_sat"]
_ON_FLOATS = "fadd fadd fsub fminimum fmaximum".split()
# Each has 16 bytes of %tally: an i32, its check, and an i64. All i64 share one check.
_TALLIED = "add sub or xor min max umax".split()


def _ordering(scope: Scope) -> str:
    reach = scope.rng.choice(("", "agent", "workgroup", "wavefront"))
    order = scope.rng.choice(("monotonic", "monotonic", "acq_rel", "seq_cst"))
    return f'syncscope("{reach}") {order}' if reach else order


def update(scope: Scope, type_: Type) -> Value | None:
    """An atomic on memory that no other work-item uses."""
    is_pair = type_.is_float and type_.bits == 16 and type_.lanes == 2
    if not is_pair and (type_.lanes > 1 or type_.bits not in (8, 16, 32, 64)):
        return None
    code, size = scope.code, type_.stride
    value, other = scope.operand(type_), code.without_nan(scope.value(type_))
    region = regions.writable(scope, may_be_fat=type_ in (I32, I64))
    place = regions.inside(scope, region, size, least=size)
    align = f"align {size}"
    if type_.is_float or scope.chance(0.3):
        code.do(f"store {other}, {place}, {align}")
    if not type_.is_float and scope.chance(0.2):
        operands = f"{place}, {other}, {value} {_ordering(scope)} monotonic, {align}"
        old, flag = code.unpack([type_, Type(1)], code.named(f"cmpxchg {operands}"))
        return code.merge(old, code.resize(flag, type_.bits))
    names = _OF_BUFFERS if place.space == regions.FAT else _ON_INTEGERS
    name = scope.rng.choice(_ON_FLOATS if type_.is_float else names)
    operands = f"{place}, {value} {_ordering(scope)}, {align}"
    old = code.emit(type_, f"atomicrmw {name} {operands}")
    new = code.emit(type_, f"load {type_}, {place}, {align}")
    if type_.is_float:
        code.do(f"store {code.without_nan(new)}, {place}, {align}")
    return code.merge(old, new) if scope.chance(0.7) else new


def transfer(scope: Scope, type_: Type) -> Value | None:
    """An atomic store and an atomic load, which may be of the same place."""
    if type_.lanes > 1 or type_.bits not in (8, 16, 32, 64):
        return None
    code, size = scope.code, type_.stride
    value = code.without_nan(scope.operand(type_))
    region = regions.writable(scope, may_be_fat=type_ in (I32, I64))

    def access(strong: str) -> str:
        place = regions.inside(scope, region, size, least=size)
        return f"{place} {_ordering(scope).replace('acq_rel', strong)}, align {size}"

    code.do(f"store atomic {value}, {access('release')}")
    if scope.chance(0.3):
        code.do(f"fence {_ordering(scope).replace('monotonic', 'acquire')}")
    return code.without_nan(
        code.emit(type_, f"load atomic {type_}, {access('acquire')}")
    )


def _tally_at(code: Builder, offset: int) -> str:
    name = code.named(f"getelementptr i8, ptr addrspace(3) %tally, i32 {offset}")
    return f"ptr addrspace(3) {name}"


def tally(scope: Scope, type_: Type) -> Value | None:
    """Atomics of all work-items on one address, and in the second phase their result.

    What each one reads depends on the order, but the XOR of all changes does not.
    """
    if not scope.phase or type_ not in (I32, I64):
        return None
    code = scope.code
    if scope.phase != layout.PHASES[0]:
        whole = I64.times(layout.TALLY_BYTES // 8)
        words = code.emit(whole, f"load {whole}, {_tally_at(code, 0)}, align 16")
        total = code.call(I64, f"@llvm.vector.reduce.add.{whole.suffix}", words)
        return scope.convert(total, type_)
    name, value = scope.rng.choice(_TALLIED), scope.operand(type_)
    offset = 16 * _TALLIED.index(name) + (8 if type_ == I64 else 0)
    tail = f'syncscope("workgroup") monotonic, align {type_.stride}'
    old = code.emit(
        type_, f"atomicrmw {name} {_tally_at(code, offset)}, {value} {tail}"
    )
    if name.endswith(("min", "max")):
        new = code.intrinsic(name.rjust(4, "s"), old, value)
    else:
        new = code.binary(name, old, value)
    change = code.binary("xor", old, new)
    check = offset + 4 if type_ == I32 else layout.TALLY_BYTES - 8
    code.named(f"atomicrmw xor {_tally_at(code, check)}, {change} {tail}")
    return value


PRODUCTIONS = (update, transfer, tally)
