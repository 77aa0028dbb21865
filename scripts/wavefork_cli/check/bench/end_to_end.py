"""Times each side's clang from source to object, with the same headers."""

import statistics
from argparse import Namespace
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from ...build import hip
from ...support.process import note
from ...support.project import Project
from ..sources import Sources
from ..suites import ggml
from .measure import best_of, measure_with_wall, reload_from_disk
from .runner import Side

_GPUS = ("gfx942", "gfx1100", "gfx1201")
_HERE = Path(__file__).parent


@dataclass(frozen=True)
class Unit:
    name: str
    group: str
    # The source and its flags. A call may fetch them.
    arguments: Callable[[], Sequence[str | Path]]


def units(project: Project) -> list[Unit]:
    sources, examples = Sources(project), project.root / "docs/examples"

    def of_ggml(name: str) -> list[str | Path]:
        root = sources.folder(ggml.SOURCE)
        folders = [
            root / "include",
            root / "src",
            *map(sources.folder, ggml.BLAS_HEADERS),
        ]
        flags = ["-DGGML_USE_HIP", *(f"-I{folder}" for folder in folders)]
        return [*flags, root / f"src/ggml-cuda/{name}.cu"]

    def for_hip(name: str, group: str, source: Path | None, count: int = 1) -> Unit:
        flags = ["-xhip", *(f"--offload-arch={gpu}" for gpu in _GPUS[:count])]
        flags.append(f"--offload-jobs={count}")

        def arguments() -> list[str | Path]:
            own: Sequence[str | Path] = (
                [source] if source else of_ggml(name.removeprefix("ggml-"))
            )
            return [*flags, *own]

        return Unit(f"{name}.{count}-gpu", group, arguments)

    first, other, large = "hip_runtime.h first", "other small HIP", "rocPRIM and ggml"
    opencl = ("--target=amdgcn-amd-amdhsa", f"-mcpu={_GPUS[0]}", examples / "scale.cl")
    return [
        *(for_hip("saxpy", first, examples / "saxpy.hip", count) for count in (1, 3)),
        *(for_hip("sum", other, _HERE / "hip/sum.hip", count) for count in (1, 3)),
        for_hip("rocprim-scan", large, _HERE / "rocprim/scan.hip"),
        *(for_hip(f"ggml-{name}", large, None) for name in ("norm", "softmax")),
        Unit("scale.cl", "one OpenCL kernel", lambda: opencl),
    ]


def run(
    project: Project,
    chosen: Sequence[Unit],
    stock: Side,
    fork: Side,
    args: Namespace,
    scratch: Path,
) -> list[list[str]]:
    """The rows of a table. Each unit starts with an empty cache of headers."""
    sdk = hip.sdk(project)
    common = ["-O3", "-w", "-c", f"--rocm-path={sdk}", f"-isystem{sdk / 'include'}"]
    for side in (stock, fork):
        reload_from_disk(side.bin_dir / "clang")

    def cost(side: Side, unit: Unit) -> tuple[float, ...]:
        command = [
            *("env", f"XDG_CACHE_HOME={scratch / side.name / unit.name}"),
            *(side.bin_dir / "clang", *common, *unit.arguments()),
            *("-o", scratch / "unit.o"),
        ]
        return measure_with_wall(list(map(str, command)), args.timeout)

    rows = [["fork over stock", "stock s", "CPU", "wall", "memory", "cold CPU"]]
    groups = defaultdict(list)
    for number, unit in enumerate(chosen, 1):
        note(f"[{number}/{len(chosen)}] {unit.name}")
        cold = cost(fork, unit)[0]
        turns = [(cost(stock, unit), cost(fork, unit)) for _ in range(args.repeat or 1)]
        old, new = map(best_of, zip(*turns))
        ratios = [*(after / before for before, after in zip(old, new)), cold / old[0]]
        groups[unit.group].append(ratios)
        rows.append([unit.name, *(f"{figure:.2f}" for figure in (old[0], *ratios))])
    rows += [[""], ["geometric means"]]
    groups["all"] = [ratios for group in groups.values() for ratios in group]
    for name, group in groups.items():
        means = map(statistics.geometric_mean, zip(*group))
        rows.append([name, "", *(f"{mean:.2f}" for mean in means)])
    return rows
