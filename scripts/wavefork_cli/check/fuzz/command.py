"""The command line of `wavefork fuzz`."""

import argparse
from collections.abc import Callable
from pathlib import Path

from ...build.modes import build
from ...support import gpus
from ...support.commands import Subparsers, add_jobs
from ...support.errors import Error
from ...support.programs.ir import layout
from ...support.project import Project
from . import coverage
from .arrays import ArraysGenerator
from .banks import BanksGenerator
from .campaign import run_campaign
from .configuration import SELECTORS, TUNING
from .generator import Generator
from .ir import IRGenerator
from .source import (
    BuiltinsGenerator,
    CGenerator,
    ExpressionsGenerator,
    FoldingGenerator,
    LoopsGenerator,
    ObjectsGenerator,
    OpenCLGenerator,
)
from .source.csmith import CsmithGenerator
from .tools import Tools

GENERATORS: dict[str, type[Generator]] = {
    "ir": IRGenerator,
    "c": CGenerator,
    "expressions": ExpressionsGenerator,
    "loops": LoopsGenerator,
    "opencl": OpenCLGenerator,
    "objects": ObjectsGenerator,
    "builtins": BuiltinsGenerator,
    "folding": FoldingGenerator,
    "csmith": CsmithGenerator,
    "arrays": ArraysGenerator,
    "banks": BanksGenerator,
}


def _number(least: int, most: int | None = None) -> Callable[[str], int]:
    def number(text: str) -> int:
        if int(text) < least or int(text) > (most or int(text)):
            limit = f"from {least} to {most}" if most else f"at least {least}"
            raise argparse.ArgumentTypeError(f"must be {limit}")
        return int(text)

    return number


def _defaults(option: str) -> str:
    """For the help: the generators that take an option, and their defaults."""
    parts = []
    for name, generator in GENERATORS.items():
        if option in generator.defaults:
            value = generator.defaults[option]
            shown = " ".join(value) if isinstance(value, tuple) else value
            parts.append(f"{name}: {shown}" if shown else name)
    return f"({', '.join(parts)})"


def register(subparsers: Subparsers) -> None:
    kinds = " ".join(f"{name}: {g.description}" for name, g in GENERATORS.items())
    parser = subparsers.add_parser(
        "fuzz",
        help="check the compiler on random programs",
        description="Checks the compiler on one random program for each seed, and "
        f"exits with 1 if any fails. The generators are these. {kinds}",
    )
    add = parser.add_argument
    add("--generator", choices=GENERATORS, default="ir", help="the default is ir")
    add("--seed", type=_number(0), default=0, help="the first seed (default 0)")
    add("--count", type=_number(1), help=f"how many seeds {_defaults('count')}")
    add(
        "--print",
        action="store_true",
        help="print the program of --seed, or --count of them, and test nothing",
    )
    add("--stock", action="store_true", help="test the stock compiler")
    add(
        "--coverage",
        type=Path,
        metavar="DIR",
        help="count which lines of the backend run, add that to the counts in DIR, "
        "and print the totals",
    )
    add("--tools", type=Path, metavar="DIR", help="test these, and build nothing")
    add("--output", type=Path, help="where failures go (default build/fuzz)")
    add_jobs(parser, "parallel runs")

    add = parser.add_argument_group("options of some generators").add_argument
    only = "compile for this one; may be repeated"
    add("--gpu", action="append", help=f"{only} {_defaults('gpu')}")
    add(
        "--selector",
        action="append",
        choices=SELECTORS,
        help=f"test only this one; may be repeated {_defaults('selector')}",
    )
    add(
        "-O",
        action="append",
        metavar="LEVEL",
        help="test only this one: 0 to 3, or for clang also s, or 2g for -O2 -g; "
        f"may be repeated {_defaults('O')}",
    )
    add(
        "--tuning",
        action="append",
        choices=TUNING,
        help=f"off is -amdgpu-tuning=0; give both to test both {_defaults('tuning')}",
    )
    add(
        "--sample",
        type=_number(1),
        metavar="N",
        help=f"configurations for each program, taken in turn {_defaults('sample')}",
    )
    add(
        "--size",
        type=_number(1, layout.MAX_SLOTS),
        help=f"results in each program {_defaults('size')}",
    )
    add(
        "--reduce-time",
        type=_number(0),
        metavar="SECONDS",
        help=f"the limit for each reduction; 0 skips it {_defaults('reduce_time')}",
    )
    parser.set_defaults(func=_main)


def _fill_in_defaults(args: argparse.Namespace) -> None:
    defaults = GENERATORS[args.generator].defaults
    if args.print:
        defaults = {**defaults, "count": 1}
    for option in sorted({key for g in GENERATORS.values() for key in g.defaults}):
        if getattr(args, option) is None:
            setattr(args, option, defaults.get(option))
        elif option not in defaults:
            flag = "-O" if option == "O" else f"--{option.replace('_', '-')}"
            raise Error(f"--generator {args.generator} does not take {flag}")


def _main(project: Project, args: argparse.Namespace) -> int:
    _fill_in_defaults(args)
    ours = (args.tools or project.bin_dir).absolute()
    compiler = project.stock_bin if args.stock else ours
    if args.coverage:
        if args.stock or args.tools:
            raise Error("--coverage goes with neither --stock nor --tools")
        compiler = coverage.tools(project)
    tools = Tools(project.stock_bin, compiler, ours / "llvm-amdgpu-run")
    generator = GENERATORS[args.generator](tools, gpus.targets(project.root), args)
    seeds = range(args.seed, args.seed + args.count)
    if args.print:
        for seed in seeds:
            print(generator.text(seed), end="")
        return 0
    if not args.tools:
        build(project)
    if args.coverage:
        coverage.start(project, args.coverage, args.jobs)
    generator.validate()
    output = args.output or project.build_dir / "fuzz"
    status = run_campaign(generator, args.generator, seeds, output, args.jobs)
    if args.coverage:
        coverage.report(project, args.coverage)
    return status
