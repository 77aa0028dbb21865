"""Reads of the inputs at a base plus a lane's offset: in loops, in pairs, in tables."""

from .datatypes import U8, U16, U32, U64
from .layout import INPUTS, LANES
from .scope import Operands, Operation

_BYTES = 8 * INPUTS


def _walk(x: Operands) -> str:
    """Up or down, in steps that all lanes share."""
    scope, rng = x.scope, x.rng
    type_ = rng.choice((U8, U16, U32, U32, U64))
    offset, widest = rng.choice(
        (("lane", LANES), ("lane / 2", LANES // 2), (f"{scope.leaf(U32)} % 16", 16))
    )
    rounds, ahead = 8, rng.randrange(4)
    stride = rng.randint(1, (8 * _BYTES // type_.bits - widest - ahead) // rounds)
    with scope.uniform():
        step = rng.choice((str(stride), f"(i32)({scope.load(U32)} % {stride + 1})"))
        count = scope.load(U32)
    count = f"{scope.leaf(U32) if scope.chance(0.4) else count} % {rounds + 1}"
    start = f"(GLOBAL const {type_} *)in + {offset}"
    if scope.chance(0.3):
        start, step = f"{start} + {stride * rounds}", f"-{step}"
    total = scope.let(x.type.wrapping, x.any())
    body = f"{total} = {total} * 3 + (p[0] ^ p[{ahead}] >> 1);"
    if scope.chance(0.3):
        body += " if (*p % 4 == 1) break;"
    # After the loop the pointer differs by how long each lane stayed.
    last = f" {total} += *p;" if scope.chance(0.25) else ""
    scope.lines.append(
        f"{{ GLOBAL const {type_} *p = {start};"
        f" {rng.choice(('', 'ROLLED ', 'ROLLED '))}for (u32 n = 0, end = {count};"
        f" n < end; ++n, p += {step}) {{ {body} }}{last} }}"
    )
    return total


def _two_strides(x: Operands) -> str:
    """One index into elements of two sizes."""
    index = x.scope.let(U32, x.rng.choice(("lane", f"{x.scope.leaf(U32)} % 32")))

    def load() -> str:
        type_, part = x.rng.choice(
            (("u8", ""), ("u8", ""), ("u16", ""), ("u32", ""), ("u16x2", ".y"))
        )
        if x.scope.chance(0.4):
            type_, part = "struct bytes", f".{x.rng.choice('xyzw')}"
        return f"(u32)((GLOBAL const {type_} *)in)[{index}]{part}"

    return f"{load()} * 5 + {load()}"


def _lookup(x: Operands) -> str:
    """The first of several tables that has an entry, or else a default."""
    scope, rng = x.scope, x.rng
    query = scope.let("u32x2", f"((GLOBAL const u32x2 *)in)[lane + {rng.randrange(8)}]")
    found, misses = scope.let(U32, "0"), scope.condition(0)
    for table in range(rng.randint(1, 3)):
        entry = f"((GLOBAL const u32 *)in)[{query}.x % 64 + {rng.randrange(64)}]"
        misses += f" {'&&' if table else '||'} ({found} = {entry}) % 2 == 0"
    scope.lines.append(
        f"if ({misses}) {{ *(GLOBAL volatile u32 *)(out + 1) = 1;"
        f" {found} = {query}.y; }}"
    )
    return found


def _through_descriptor(x: Operands) -> str:
    """Buffer loads near each other, of which only some words are used."""
    scope, rng = x.scope, x.rng
    base = scope.let(U32, f"{scope.leaf(U32)} % 64 * 4")
    with scope.uniform():
        shared = rng.choice(("0", "16", f"{scope.load(U32)} % 16 * 4"))
    place, terms = rng.choice((0, 4, 64)), []
    for number in range(rng.randint(1, 3)):
        words = rng.choice((1, 1, 2, 3, 4))
        type_ = f"u32x{words}" if words > 1 else "u32"
        load = f"BUFFER_LOAD({type_}, {32 * words}, {base} + {place}, {shared})"
        value = scope.let(type_, load)
        used = rng.sample(range(words), rng.randint(1, words))
        parts = [f"{value}[{n}]" for n in used] if words > 1 else [value]
        terms.append(f"({' ^ '.join(parts)}) * {2 * number + 1}")
        place += 4 * words + rng.choice((0, 0, 4))
    return " + ".join(terms)


INTEGER: tuple[Operation, ...] = (_walk, _two_strides, _lookup, _through_descriptor)
