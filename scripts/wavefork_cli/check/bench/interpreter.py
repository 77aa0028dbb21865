"""Times the interpreter on four loops, with scalar host code as the yardstick."""

import platform
from argparse import Namespace
from collections.abc import Sequence
from pathlib import Path

from ...support.commands import processors
from ...support.process import attempt, note
from ...support.process import run as run_tool
from .measure import best_of, measure_with_wall
from .runner import Side

# Each loop, and its function in loops.c.
LOOPS = {"integer": "integer", "float": "single", "half": "half", "memory": "memory"}

_GPUS = ("gfx942", "gfx1100")
_GROUPS, _LANES, _ROUNDS = 8, 64, 200_000
# An older interpreter may be slow, so it does this part of the work.
_SHARE_OF_OTHER = 20
_HOST = ("-fno-vectorize", "-fno-slp-vectorize", "--rtlib=compiler-rt")
_HOST_FEATURES = ("-mf16c",) if platform.machine() == "x86_64" else ()


def _launch(side: Side, code: Path, rounds: int) -> list[str]:
    return [
        *(str(side.bin_dir / "llvm-amdgpu-run"), str(code), "--kernel=loop"),
        *(f"--grid={_GROUPS}", f"--block={_LANES}", "--max-steps=9000000000"),
        *(f"--arg=out:u32:{_GROUPS * _LANES}", f"--arg=u32:{rounds}"),
    ]


def run(
    loops: Sequence[str], other: Side | None, fork: Side, args: Namespace, scratch: Path
) -> list[list[str]]:
    """The rows of a table, in which each figure is a speed or a ratio of speeds."""

    def best(command: list[str]) -> list[float]:
        """The CPU time and the wall time."""
        turns = range(args.repeat or 1)
        return best_of([measure_with_wall(command, args.timeout) for _ in turns])[:2]

    rows = [["speed", "M instr/s", "/ host", f"{processors()} cores", "/ --stock"]]
    code, host = scratch / "loop.hsaco", scratch / "host"
    for name in loops:
        note(f"timing the {name} loop")
        clang: list[str | Path] = [
            fork.bin_dir / "clang",
            "-O2",
            Path(__file__).with_name("loops.c"),
        ]
        clang += [f"-DLOOP={LOOPS[name]}", f"-DITEMS={_GROUPS * _LANES}"]
        run_tool([*clang, f"-DROUNDS={_ROUNDS}", *_HOST, *_HOST_FEATURES, "-o", host])
        on_host, _ = best([str(host)])
        for gpu in _GPUS:
            target = ("--target=amdgcn-amd-amdhsa", f"-mcpu={gpu}", "-nogpulib")
            run_tool([*clang, *target, "-o", code])
            launch = _launch(fork, code, _ROUNDS)
            count = int(attempt([*launch, "--count"]).stderr.split()[0])
            cpu, wall = best(launch)
            _, parallel = best([*launch, f"--jobs={processors()}"])
            figures = [count / cpu / 1e6, on_host / cpu, wall / parallel]
            if other:
                slow, _ = best(_launch(other, code, _ROUNDS // _SHARE_OF_OTHER))
                figures.append(slow * _SHARE_OF_OTHER / cpu)
            rows.append([f"{name}.{gpu}", *(f"{figure:.2f}" for figure in figures)])
    return rows if other else [row[:4] for row in rows]
