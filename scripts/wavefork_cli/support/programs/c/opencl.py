"""What only OpenCL's kernels have: a required size, printf and flushed denormals."""

from random import Random

from . import function, integers
from .datatypes import U8, U32
from .layout import LANES
from .scope import Scope

ATTRIBUTES = f"reqd_work_group_size({LANES}, 1, 1)"

PRELUDE = """\
#ifdef __AMDGCN__
// The records of printf go to the words that each work-item has for itself.
int printf(constant const char *, ...);
static global u32 records[1024][16];
#define RECORD                                                                 \\
  records[__builtin_amdgcn_workgroup_id_x() * LANES +                          \\
          __builtin_amdgcn_workitem_id_x()]
__attribute__((used)) global char *__printf_alloc(u32 size) {
  return (global char *)RECORD;
}
#define PRINTED(WORD, VALUE, ...)                                              \\
  (printf(__VA_ARGS__), ((volatile global u32 *)RECORD)[WORD])
#else
#define PRINTED(WORD, VALUE, ...) (VALUE)
#endif
"""


def _of_lane_number(scope: Scope) -> str:
    """Some such values are the same in a whole wave, if the group's size is known."""
    rng, amount = scope.rng, scope.rng.randint(3, 6)
    other = rng.choice((scope.leaf(U32), "lane", f"({scope.load(U32)} + lane)"))
    value = rng.choice(
        (
            f"lane >> {amount}",
            f"lane & {other} << {amount}",
            f"lane & {other} & -{1 << amount}",
            f"(lane + {other}) >> {amount}",
        )
    )
    name = scope.let(U32, value)
    with scope.block(f"if ({name})"):
        scope.lines.append(f"*(GLOBAL volatile u32 *)(out + 1) = {name};")
        scope.lines.append(f"{name} = (u32)in[{name} % 64];")
    return name


def _printed(scope: Scope) -> str:
    """The last argument, read from the record. A word for the format comes first."""
    rng, formats, arguments = scope.rng, [], []
    place = 1
    for _ in range(rng.randint(0, 3)):
        if scope.chance(0.5):
            text = "abcdefghijk"[: rng.randint(1, 11)]
            formats.append("%s")
            arguments.append(f'"{text}"')
            place += len(text) // 4 + 1
        else:
            formats.append("%u")
            arguments.append(scope.leaf(U32))
            place += 1
    last = scope.let(U32, f"{scope.leaf(U32)} + lane")
    call = ", ".join((f'"{" ".join(formats)} %u"', *arguments, last))
    return f"PRINTED({place}, {last}, {call})"


def _rounded_to_half(scope: Scope) -> str:
    """The half may be a denormal. No float is, so their flushing changes nothing."""
    rng = scope.rng

    def operand() -> str:
        small = f"(f32)(i8)({scope.load(U8)} + lane) * 0x1p-{rng.randint(4, 20)}f"
        return f"(f32)(f16)({small})" if scope.chance(0.4) else f"({small})"

    value = f"{operand()} {rng.choice('**+')} {operand()}"
    if scope.chance(0.5):
        value += f" {rng.choice('+-')} {operand()}"
    return f"bits_f16((f16)({value}))"


def generate(seed: int, name: str) -> str:
    scope = Scope(Random(seed), integers.OPERATIONS, ())
    for _ in range(3):
        write = scope.rng.choice((_of_lane_number, _printed, _rounded_to_half))
        scope.lines.append(f"hash = hash * 31 + {write(scope)};")
    return function.wrap(name, ["u64 hash = 0;", *scope.lines, "out[0] = hash;"])
