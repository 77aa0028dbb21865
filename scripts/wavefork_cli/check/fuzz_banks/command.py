"""The command line of `wavefork fuzz-banks`."""

import argparse
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

from ...build.modes import build
from ...support.commands import Subparsers, positive
from ...support.errors import Error
from ...support.process import note
from ...support.project import Project
from .check import find_fault
from .program import Setup, generate, setup_of

BATCH = 250


def register(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser(
        "fuzz-banks",
        help="check the VGPR banks of random gfx1250 and gfx1251 programs",
        description="Compiles one random program for each of COUNT seeds, with the"
        " VGPR bank checker on, and stops at the first that is wrong.",
    )
    parser.add_argument("--seed", type=int, default=0, help="the first seed (0)")
    parser.add_argument("--count", type=positive, default=300, help="programs (300)")
    parser.add_argument(
        "--print", action="store_true", help="print the programs as MIR instead"
    )
    parser.set_defaults(func=handler)


def handler(project: Project, args: argparse.Namespace) -> int:
    if args.seed < 0:
        raise Error("--seed must not be negative")
    seeds = range(args.seed, args.seed + args.count)
    if args.print:
        for seed in seeds:
            print("# llc", *setup_of(seed).llc_options)
            print(generate(seed), end="")
        return 0
    build(project)
    fuzz(project.bin_dir, seeds)
    print(f"seeds {seeds[0]} to {seeds[-1]}: no faults")
    return 0


def fuzz(tools: Path, seeds: Sequence[int]) -> None:
    """Raises an Error that names a seed whose program is compiled wrongly."""
    done = 0
    for setup, batch in _batches(seeds):
        _check(tools, setup, batch)
        done += len(batch)
        if len(seeds) > 4 * BATCH:
            note(f"checked {done} of {len(seeds)} programs")


def _batches(seeds: Sequence[int]) -> Iterator[tuple[Setup, list[int]]]:
    waiting: dict[Setup, list[int]] = defaultdict(list)
    for seed in seeds:
        setup = setup_of(seed)
        waiting[setup].append(seed)
        if len(waiting[setup]) == BATCH:
            yield setup, waiting.pop(setup)
    yield from waiting.items()


def _check(tools: Path, setup: Setup, seeds: list[int]) -> None:
    fault = find_fault(tools, setup, "".join(map(generate, seeds)))
    if fault is None:
        return
    if len(seeds) == 1:
        raise Error(
            f"seed {seeds[0]} fails:\n{fault}\nTo see the program: "
            f"wavefork fuzz-banks --seed {seeds[0]} --count 1 --print"
        )
    middle = len(seeds) // 2
    _check(tools, setup, seeds[:middle])
    _check(tools, setup, seeds[middle:])
    raise Error(f"seeds {seeds} fail only when compiled together:\n{fault}")
