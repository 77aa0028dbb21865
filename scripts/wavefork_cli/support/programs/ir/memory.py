"""Productions that load, store and copy."""

from . import layout, regions
from .builder import I8, I32, Type, Value, constant
from .regions import Pointer
from .scope import INTEGERS, Scope


def _element(scope: Scope, type_: Type, pointer: str, index: Value) -> str:
    """The pointer operand and alignment of an access to an array's element."""
    address = scope.code.named(f"getelementptr {type_}, {pointer}, {index}")
    return f"{pointer.rpartition(' ')[0]} {address}, align {type_.size // 8}"


def _update(scope: Scope, type_: Type, pointer: str, size: int) -> Value:
    """Store to and load from an array of `size` bytes, in elements of any width."""
    code = scope.code
    for _ in range(scope.rng.randint(0, 2)):
        stored = type_
        if not type_.is_float and scope.chance(0.3):
            stored = Type(min(type_.size, scope.rng.choice(INTEGERS).bits))
        value = code.without_nan(scope.operand(stored))
        index = scope.below(8 * size // stored.size)
        code.do(f"store {value}, {_element(scope, stored, pointer, index)}")
    index = scope.below(8 * size // type_.size)
    return code.emit(type_, f"load {type_}, {_element(scope, type_, pointer, index)}")


def is_storable(type_: Type) -> bool:
    """Whether the type fits a region, and all bits that a store writes are defined."""
    is_plain = type_.lanes == 1 or type_.bits in (1, 8, 16, 32, 64)
    return is_plain and type_.size % 8 == 0 and type_.size <= 8 * layout.REGION_BYTES


def private_array(scope: Scope, type_: Type) -> Value | None:
    if type_.bits not in (8, 16, 32, 64) or type_.size not in (8, 16, 32, 64, 128):
        return None
    code, count = scope.code, scope.rng.choice((2, 3, 4, 8, 20))
    pointer = f"ptr addrspace(5) {code.alloca(f'[{count} x {type_}]')}"
    values = [code.without_nan(scope.value(type_)) for _ in range(2)]
    for index in range(count):
        value = scope.rng.choice([*values, constant(type_, index)])
        place = _element(scope, type_, pointer, constant(I32, index))
        code.do(f"store {value}, {place}")
    if scope.chance(0.2):
        pointer = "ptr " + code.named(f"addrspacecast {pointer} to ptr")
    return _update(scope, type_, pointer, count * type_.size // 8)


def _store(scope: Scope, region: Pointer, type_: Type) -> None:
    """One store, or a few to neighbouring places."""
    size, code = type_.size // 8, scope.code
    count = min(scope.rng.choice((1, 1, 2, 3)), layout.REGION_BYTES // size)
    values = [code.without_nan(scope.operand(type_)) for _ in range(count)]
    start = regions.inside(scope, region, count * size)
    for index, value in scope.rng.sample(list(enumerate(values)), count):
        place = start.plus(code, index * size)
        if place.is_raw_for(type_) and scope.chance(0.5):
            callee = f"@llvm.amdgcn.raw.ptr.buffer.store.{type_.suffix}"
            code.do(f"call void {callee}({value}, {place.raw})")
        else:
            volatile = "volatile " * scope.chance(0.1)
            code.do(f"store {volatile}{value}, {place}, align {place.align}")


def load_at(scope: Scope, place: Pointer, type_: Type) -> Value:
    code = scope.code
    if place.is_raw_for(type_) and scope.chance(0.5):
        callee = f"@llvm.amdgcn.raw.ptr.buffer.load.{type_.suffix}"
        return code.call(type_, callee, place.raw)
    volatile = "volatile " * scope.chance(0.05)
    return code.emit(type_, f"load {volatile}{type_}, {place}, align {place.align}")


def _load(scope: Scope, region: Pointer, type_: Type) -> Value:
    """A load of the type, of two neighbours, of an array, or of narrower elements."""
    code, size, form = scope.code, type_.size // 8, scope.rng.random()
    if form < 0.2 and not type_.is_float and type_.bits in (16, 32, 64):
        narrow = type_.integer(scope.rng.choice((8, type_.bits // 2)))
        return code.resize(_load(scope, region, narrow), type_.bits, scope.chance(0.5))
    if form < 0.6 or 2 * type_.stride > layout.REGION_BYTES:
        values = [load_at(scope, regions.inside(scope, region, size), type_)]
    elif form < 0.85 or type_.lanes == 1 and type_.bits not in (8, 16, 32, 64):
        start = regions.inside(scope, region, 2 * size)
        values = [load_at(scope, start.plus(code, n), type_) for n in (0, size)]
    else:
        place, array = regions.inside(scope, region, 2 * type_.stride), f"[2 x {type_}]"
        both = code.named(f"load {array}, {place}, align {place.align}")
        values = [code.emit(type_, f"extractvalue {array} {both}, {n}") for n in (0, 1)]
    # The bits may be those of a signaling NaN.
    first, *rest = map(code.without_nan, values)
    return code.merge(first, rest[0]) if rest else first


def read(scope: Scope, type_: Type) -> Value | None:
    if not is_storable(type_):
        return None
    return _load(scope, regions.readable(scope), type_)


def write(scope: Scope, type_: Type) -> Value | None:
    """Stores of any types, and a load that may overlap them."""
    if not is_storable(type_):
        return None
    region = regions.writable(scope)
    for _ in range(scope.rng.randint(1, 2)):
        stored = scope.any_type() if scope.chance(0.4) else type_
        _store(scope, region, stored if is_storable(stored) else type_)
    return _load(scope, region, type_)


def copy(scope: Scope, type_: Type) -> Value | None:
    """memset, memcpy or memmove, of a length that may be variable."""
    if not is_storable(type_):
        return None
    code, most = scope.code, scope.rng.randint(1, layout.REGION_BYTES - 8)
    region = regions.writable(scope, may_be_fat=False)
    length = constant(I32, most) if scope.chance(0.4) else scope.below(most + 1)
    length = code.resize(length, scope.rng.choice((32, 64)))
    to = regions.inside(scope, region, most)
    if scope.chance(0.25):
        name, source = "memset", str(scope.operand(I8))
    else:
        origin = region if scope.chance(0.3) else regions.readable(scope, False)
        name = "memmove" if origin.objects & region.objects else "memcpy"
        source = regions.inside(scope, origin, most).argument
    code.do(f"call void @llvm.{name}({to.argument}, {source}, {length}, i1 false)")
    return _load(scope, region, type_)


PRODUCTIONS = (private_array, read, write, write, copy)
