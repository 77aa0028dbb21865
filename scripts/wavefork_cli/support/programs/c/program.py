"""Puts the functions of several seeds into one file, with their inputs.

For the GPU the file has a kernel, in which each workgroup runs one function. For the
host it has a `main`, which prints what the interpreter prints for that kernel.
"""

from collections.abc import Callable, Sequence
from pathlib import Path
from random import Random

from . import function, layout, memory
from .datatypes import INTEGER_CONSTANTS

LANES, BATCH = layout.LANES, layout.BATCH
# Each lane has a result, and words whose contents do not count.
_WORDS = 2 + memory.WORDS
_HEADERS = ("prelude.h", "gpu.h")
ANY_SIZE = "amdgpu_flat_work_group_size(1, 256)"
# `results` for a shell.
RESULTS_FILTER = f"awk '{{ for (i = 1; i <= NF; i += {_WORDS}) print $i }}'"


def inputs(seed: int) -> list[int]:
    rng = Random(seed)

    def word() -> int:
        if rng.random() < 0.3:
            return rng.choice(INTEGER_CONSTANTS)
        return rng.randrange(70) if rng.random() < 0.25 else rng.getrandbits(64)

    return [0 if n == layout.ZERO_INPUT else word() for n in range(layout.INPUTS)]


def _all_inputs(seeds: Sequence[int]) -> list[int]:
    return [word for seed in seeds for word in inputs(seed)]


def _budget(seeds: Sequence[int]) -> str:
    """Some modules have few registers. A seed has the same when it is alone."""
    tight = seeds[0] // BATCH % 3 == 1
    return "amdgpu_num_vgpr(64), amdgpu_num_sgpr(102)" if tight else "used"


def functions(
    seeds: Sequence[int], write: Callable[[int, str], str] = function.generate
) -> str:
    return "\n".join(write(seed, f"seed{seed}") for seed in seeds)


def module(
    seeds: Sequence[int], code: str, more_prelude: str = "", attributes: str = ANY_SIZE
) -> str:
    """`code` has the function of each seed, and `attributes` are the kernel's."""
    prelude = "\n".join(Path(__file__).with_name(name).read_text() for name in _HEADERS)
    cases = "\n".join(
        f"  case {group}: seed{seed}(own, in + {group * layout.INPUTS}, lane); break;"
        for group, seed in enumerate(seeds)
    )
    items = LANES * len(seeds)
    return f"""\
{prelude}
SHARED u64 local_words[LANES * {memory.WORDS}] __attribute__((aligned(16)));
{more_prelude}
{code}
INLINE void run(GLOBAL u64 *out, GLOBAL const u64 *in, u32 group, u32 lane) {{
  GLOBAL u64 *own = out + {_WORDS} * (group * {LANES} + lane);
  switch (group) {{
{cases}
  }}
}}

#ifdef __AMDGCN__
KERNEL __attribute__(({attributes}, {_budget(seeds)}))
void fuzz(GLOBAL u64 *restrict out, GLOBAL const u64 *restrict in) {{
  run(out, in, __builtin_amdgcn_workgroup_id_x(), __builtin_amdgcn_workitem_id_x());
}}
#else
static const u64 in[] = {{{", ".join(f"{word}ul" for word in _all_inputs(seeds))}}};
static u64 out[{_WORDS * items}] __attribute__((aligned(16)));

int main(void) {{
  for (u32 item = 0; item < {items}; ++item)
    run(out, in, item / {LANES}, item % {LANES});
  for (u32 word = 0; word < {_WORDS * items}; ++word)
    __builtin_printf("%lu ", out[word]);
}}
#endif
"""


def arguments(seeds: Sequence[int]) -> list[str]:
    """The options with which llvm-amdgpu-run runs the kernel."""
    return [
        "--kernel=fuzz",
        f"--grid={len(seeds)}",
        f"--block={LANES}",
        f"--arg=out:u64:{_WORDS * LANES * len(seeds)}",
        f"--arg=in:u64:{','.join(map(str, _all_inputs(seeds)))}",
    ]


def results(printed: bytes) -> list[int]:
    """The result of each lane of each function, from what either side printed."""
    return [int(word) for word in printed.split()[::_WORDS]]
