"""Pointers to the memory that a program may use, in every address space.

A region has layout.REGION_BYTES, is aligned to 16, and is written all over.
"""

import math
from dataclasses import dataclass, replace

from . import layout
from .builder import I1, I8, I32, Builder, Type, Value, constant
from .scope import Scope

FLAT, GLOBAL, LOCAL, CONSTANT, PRIVATE, FAT = 0, 1, 3, 4, 5, 7
_WORDS = I32.times(4)
# No stride, a size that no access reaches, and the flags of a buffer of plain bytes.
_DESCRIPTOR = f"i16 0, i64 {1 << 30}, i32 {0x31027000}"


@dataclass(frozen=True)
class Pointer:
    space: int
    name: str
    # The objects that it may point into.
    objects: frozenset[str]
    align: int = 16
    # For a fat pointer, its buffer resource and its offset there.
    resource: str = ""
    offset: Value = constant(I32, 0)

    @property
    def type(self) -> str:
        return f"ptr addrspace({self.space})"

    def __str__(self) -> str:
        return f"{self.type} {self.name}"

    @property
    def argument(self) -> str:
        return f"{self.type} align {self.align} {self.name}"

    def moved(self, code: Builder, by: Value, align: int, flags: str = "") -> "Pointer":
        """The pointer so many bytes on, which are a multiple of `align`."""
        name = code.named(f"getelementptr {flags}i8, {self}, {by}")
        offset = self.offset
        if self.resource:
            offset = code.binary("add", offset, code.resize(by, 32))
        return replace(
            self, name=name, align=math.gcd(self.align, align), offset=offset
        )

    def plus(self, code: Builder, count: int, flags: str = "") -> "Pointer":
        return self.moved(code, constant(I32, count), count, flags) if count else self

    def cast(self, code: Builder, space: int) -> "Pointer":
        if space == self.space:
            return self
        name = code.named(f"addrspacecast {self} to ptr addrspace({space})")
        return replace(self, space=space, name=name)

    def is_raw_for(self, type_: Type) -> bool:
        """Whether the buffer intrinsics can access the type here."""
        is_legal = type_.size in (8, 16, 32, 64, 96, 128) and (
            (type_.bits in (16, 32, 64) and type_.lanes <= 4) or type_ == I8
        )
        return bool(self.resource) and is_legal and self.align >= min(type_.stride, 4)

    @property
    def raw(self) -> str:
        """The operands of a buffer intrinsic for this place."""
        return f"ptr addrspace(8) {self.resource}, {self.offset}, i32 0, i32 0"


def _object(space: int, name: str) -> Pointer:
    return Pointer(space, name, frozenset([name]))


def _fill(code: Builder, region: Pointer, words: Value) -> None:
    for offset in range(0, layout.REGION_BYTES, 16):
        stored = code.binary("xor", words, 0x01030507 * offset)
        code.do(f"store {stored}, {region.plus(code, offset)}, align 16")


def fill_those_in(body: str, code: Builder) -> None:
    """Write all over the regions of the phases that `body` uses."""
    for region, names in (
        (_object(LOCAL, "%row"), ["%row"]),
        (_object(GLOBAL, "%work"), ["%work", "%buffer"]),
    ):
        if any(name in body for name in names):
            words = code.emit(_WORDS, f"load {_WORDS}, ptr addrspace(1) %own, align 16")
            _fill(code, region, words)


def _filled(scope: Scope, space: int, name: str) -> Pointer:
    region = _object(space, name)
    with scope.shallow(0):
        _fill(scope.code, region, scope.value(_WORDS))
    return region


def private(scope: Scope) -> Pointer:
    """At times of a variable size, or more aligned than the stack is."""
    code, align = scope.code, scope.rng.choice((*[16] * 8, 32, 256))
    if scope.module.has_calls and scope.chance(0.08):
        count = code.binary("add", scope.below(2), 1)
        what = f"alloca {layout.REGION}, {count}, align {align}, addrspace({PRIVATE})"
        return _filled(scope, PRIVATE, code.named(what))
    return _filled(scope, PRIVATE, code.alloca(layout.REGION, align))


def _in_variable(scope: Scope) -> Pointer:
    """The work-item's part of a variable in LDS, which any function can name."""
    scope.module.variables_left -= 1
    return _filled(scope, LOCAL, scope.code.alloca(layout.REGION, 16, LOCAL))


def _fat(scope: Scope, base: Pointer) -> Pointer:
    resource = scope.code.named(
        "call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc.p8.p1"
        f"({base.cast(scope.code, GLOBAL)}, {_DESCRIPTOR})"
    )
    name = scope.code.named(
        f"addrspacecast ptr addrspace(8) {resource} to ptr addrspace({FAT})"
    )
    return Pointer(FAT, name, base.objects, resource=resource)


def _plain(scope: Scope) -> Pointer:
    if scope.module.variables_left and scope.chance(0.1 if scope.phase else 0.7):
        return _in_variable(scope)
    if not scope.phase or scope.chance(0.3):
        return private(scope)
    return scope.rng.choice((_object(LOCAL, "%row"), _object(GLOBAL, "%work")))


def writable(scope: Scope, may_be_fat: bool = True) -> Pointer:
    code = scope.code
    if scope.phase and may_be_fat and scope.chance(0.2):
        work = _object(GLOBAL, "%work")
        if scope.chance(0.15):
            return _fat(scope, work)
        buffer = _fat(scope, replace(work, name="%buffer"))
        return buffer.moved(code, Value(I32, "%place"), 16)
    region = _plain(scope)
    if scope.chance(0.65):
        return region
    flat = region.cast(code, FLAT)
    if scope.chance(0.5):
        return flat.cast(code, region.space) if scope.chance(0.3) else flat
    other = _plain(scope).cast(code, FLAT)
    either = code.named(f"select {scope.value(I1)}, {flat}, {other}")
    return Pointer(FLAT, either, flat.objects | other.objects)


def _table(scope: Scope) -> Pointer:
    """A constant, from which the compiler can fold loads."""
    rng, space = scope.rng, scope.rng.choice((CONSTANT, CONSTANT, GLOBAL))
    element = rng.choice((I8, I8, I32, Type(16), Type(64), Type(32, True)))
    count = layout.REGION_BYTES // element.stride
    values = ", ".join(str(scope.constant(element)) for _ in range(count))
    name = scope.module.define(
        f"@SELF = internal addrspace({space}) constant [{count} x {element}] "
        f"[{values}], align 16"
    )
    start = f"getelementptr i8, ptr addrspace({space}) {name}, i32 0"
    return _object(space, scope.code.named(start))


def readable(scope: Scope, may_be_fat: bool = True) -> Pointer:
    if scope.chance(0.1):
        return _table(scope)
    if not scope.phase or scope.chance(0.2):
        return writable(scope, may_be_fat)
    if scope.chance(0.3):
        return _object(GLOBAL, "%own")
    region = _object(CONSTANT, "%uniform")
    if may_be_fat and scope.chance(0.2):
        return _fat(scope, region)
    return region.cast(scope.code, scope.rng.choice((CONSTANT, CONSTANT, GLOBAL, FLAT)))


def _from_vector(scope: Scope, region: Pointer, count: int, step: int) -> Pointer:
    """One element of a vector of pointers."""
    code, lanes = scope.code, scope.rng.choice((2, 3, 4, 5))
    offsets = code.binary("mul", scope.below(count, I32.times(lanes)), step)
    vector = code.named(f"getelementptr i8, {region}, {offsets}")
    index = scope.below(lanes)
    name = code.named(f"extractelement <{lanes} x {region.type}> {vector}, {index}")
    return replace(region, name=name, align=step)


def inside(scope: Scope, region: Pointer, size: int, least: int = 1) -> Pointer:
    """A place for `size` bytes in the region, aligned to `least` or more."""
    code, rng = scope.code, scope.rng
    natural = min(16, 1 << (size - 1).bit_length())
    step = max(least, rng.choice((natural, natural, 1, 2, 4, 8)))
    count = (layout.REGION_BYTES - size) // step + 1
    if region.space != FAT and scope.chance(0.08):
        return _from_vector(scope, region, count, step)
    fixed = rng.randrange(count) if scope.chance(0.6) else 0
    variable = code.binary(
        "mul", scope.below(1 << (count - fixed).bit_length() - 1), step
    )
    flags = rng.choice(("", "inbounds ", "inbounds nuw "))
    if region.space != FAT and scope.chance(0.2):
        # The first step leaves the object, and the second comes back.
        detour = rng.choice((1, -1)) * (16 << rng.choice((0, 2, 4, 7, 8, 12, 19)))
        variable, flags = code.binary("sub", variable, detour), ""
        fixed += detour // step
    if scope.chance(0.3):
        variable = code.resize(variable, 64, signed=True)
    place = region.moved(code, variable, step, flags).plus(code, fixed * step, flags)
    if region.space != FAT and scope.chance(0.1):
        align, bits = (
            rng.choice((4, 8, 16)),
            32 if place.space in (LOCAL, PRIVATE) else 64,
        )
        name = code.named(f"call {place.type} @llvm.ptrmask({place}, i{bits} {-align})")
        return replace(place, name=name, align=max(align, place.align))
    return place
