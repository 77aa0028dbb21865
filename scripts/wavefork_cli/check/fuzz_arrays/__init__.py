"""`wavefork fuzz-arrays`: checks that promoted private arrays keep their meaning."""

import argparse
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from ...build.modes import build
from ...support.commands import Subparsers, positive
from ...support.errors import Error
from ...support.project import Project
from .checker import Checker
from .generator import generate_kernel

# Kernels checked in one run of each tool
BATCH = 20


def register(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser(
        "fuzz-arrays",
        help="check the promotion of private arrays on generated kernels",
        description="Generates kernels with private arrays, and runs each with lli "
        "before and after amdgpu-promote-alloca.",
    )
    parser.add_argument("--seed", type=int, default=0, help="the first seed")
    parser.add_argument("--count", type=positive, default=200, help="how many seeds")
    parser.add_argument(
        "--gpu",
        action="append",
        default=[],
        help="also compile for GPU with both selectors, check that promoted arrays "
        "use no scratch, and run the code with llvm-amdgpu-run (repeatable)",
    )
    parser.add_argument(
        "--tools",
        type=Path,
        metavar="DIR",
        help="check the tools in DIR, and build nothing",
    )
    parser.add_argument(
        "--print", action="store_true", help="print the kernel of --seed, and stop"
    )
    parser.set_defaults(func=handler)


def handler(project: Project, args: argparse.Namespace) -> int:
    if args.seed < 0:
        raise Error("--seed must be at least 0")
    if args.print:
        print(generate_kernel(args.seed), end="")
        return 0
    if not args.tools:
        build(project)

    seeds = range(args.seed, args.seed + args.count)
    promoted = failed = 0
    with TemporaryDirectory(prefix="wavefork-") as scratch:
        tools = args.tools or project.bin_dir
        checker = Checker(tools, project.stock_bin / "lli", args.gpu, Path(scratch))
        checker.validate()
        for start in range(0, len(seeds), BATCH):
            batch_promoted, batch_failed = _check(checker, seeds[start:][:BATCH])
            promoted += batch_promoted
            failed += batch_failed
    print(f"{len(seeds)} kernels: {promoted} wholly in registers, {failed} failed")
    return 1 if failed else 0


def _check(checker: Checker, seeds: Sequence[int]) -> tuple[int, int]:
    """Counts the promoted and the failed kernels, and prints each failure."""
    try:
        return checker.check(seeds), 0
    except Error as error:
        if len(seeds) == 1:
            summary = "\n  ".join(str(error).splitlines()[:3])
            print(f"seed {seeds[0]}: {summary}", flush=True)
            return 0, 1
    middle = len(seeds) // 2
    first, second = _check(checker, seeds[:middle]), _check(checker, seeds[middle:])
    return first[0] + second[0], first[1] + second[1]
