"""Productions for the accesses to memory that take a mask of lanes."""

from . import memory, regions
from .builder import I32, Type, Value
from .regions import Pointer
from .scope import Scope


def _places(scope: Scope, region: Pointer, type_: Type, scattered: bool) -> str:
    if not scattered:
        return regions.inside(scope, region, type_.size // 8).argument
    step = type_.element.stride
    start = regions.inside(scope, region, 4 * step)
    indices = scope.below(4, I32.times(type_.lanes))
    name = scope.code.named(f"getelementptr {type_.element}, {start}, {indices}")
    return f"<{type_.lanes} x {region.type}> align {min(step, start.align)} {name}"


def access(scope: Scope, type_: Type) -> Value | None:
    if not memory.is_storable(type_) or not 1 < type_.lanes <= 8 or type_.bits < 8:
        return None
    code, writes = scope.code, scope.chance(0.5)
    region = (regions.writable if writes else regions.readable)(scope, False)
    if writes:
        name = scope.rng.choice(("store", "scatter"))
        value = code.without_nan(scope.operand(type_))
        places = _places(scope, region, type_, name == "scatter")
        mask = scope.operand(type_.integer(1))
        code.do(f"call void @llvm.masked.{name}({value}, {places}, {mask})")
    name = scope.rng.choice(("load", "gather"))
    places = _places(scope, region, type_, name == "gather")
    mask, others = scope.operand(type_.integer(1)), scope.operand(type_)
    loaded = code.call(type_, f"@llvm.masked.{name}", places, mask, others)
    return code.without_nan(loaded)


PRODUCTIONS = (access,)
