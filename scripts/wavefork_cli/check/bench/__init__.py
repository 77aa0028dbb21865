"""`wavefork bench`: compiles real programs with stock and with the fork."""

import argparse
import os
import re
import shlex
import tempfile
from collections.abc import Sequence
from pathlib import Path

from ...build import modes
from ...support import files
from ...support.commands import Subparsers, positive
from ...support.errors import Error
from ...support.process import note
from ...support.project import Project
from . import chart, corpus, default_corpus, runner, scaling, shapes
from .report import Report
from .runner import Side, Unit

_ONE_KERNEL_REPEAT = 20


def register(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser(
        "bench", help="compare compile time and code with stock LLVM"
    )
    inputs = parser.add_mutually_exclusive_group()
    inputs.add_argument(
        "--corpus",
        type=Path,
        metavar="DIR",
        help="a folder of .bc or .ll files (default: programs from Debian)",
    )
    inputs.add_argument(
        "--scaling",
        type=positive,
        nargs="?",
        const=scaling.DEFAULT_SIZE,
        metavar="N",
        help=f"compile generated kernels of size N and {scaling.FACTOR} times N, and"
        f" print how time and memory grow (default: {scaling.DEFAULT_SIZE})",
    )
    inputs.add_argument(
        "--one-kernel",
        action="store_true",
        help="compile one small kernel, which takes little more than start-up",
    )
    parser.add_argument(
        "--global-isel", action="store_true", help="use GlobalISel on both sides"
    )
    parser.add_argument("--json", action="store_true", help="print JSON")
    parser.add_argument(
        "--chart", type=Path, metavar="FILE", help="also draw the times as SVG"
    )
    parser.add_argument(
        "--filter",
        type=_pattern,
        default="",
        metavar="REGEX",
        help="only the units whose name matches",
    )
    parser.add_argument(
        "--repeat",
        type=positive,
        metavar="N",
        help="compile each unit N times per side and keep the best"
        f" (default: 1, or {_ONE_KERNEL_REPEAT} with --one-kernel)",
    )
    parser.add_argument(
        "--timeout",
        type=positive,
        default=120,
        metavar="SECONDS",
        help="the CPU time that one compile may take (default: 120)",
    )
    parser.add_argument(
        "--fork-flags",
        type=shlex.split,
        action="extend",
        default=[],
        metavar="FLAGS",
        help="more flags for the fork's llc, as in --fork-flags=-O2",
    )
    parser.add_argument(
        "--fork",
        type=Path,
        metavar="BIN",
        help="measure the tools in this folder, and build nothing",
    )
    parser.add_argument(
        "--stock",
        type=Path,
        metavar="BIN",
        help="compare with the tools in this folder, not with the installed LLVM",
    )
    parser.set_defaults(func=_bench_command)


def _pattern(text: str) -> re.Pattern[str]:
    try:
        return re.compile(text)
    except re.error as error:
        raise argparse.ArgumentTypeError(f"{text!r}: {error}") from error


def _bench_command(project: Project, args: argparse.Namespace) -> int:
    if args.chart and (args.chart.is_dir() or not args.chart.parent.is_dir()):
        raise Error(f"cannot write the chart to {args.chart}")
    with tempfile.TemporaryDirectory(prefix="wavefork-bench-") as scratch:
        report = _run(project, args, Path(scratch))
    print(report.json() if args.json else report.text())
    if not report.compared:
        raise Error("no unit compiled on both sides")
    if args.chart:
        files.write(args.chart, chart.draw(report.chart()))
    return 0


def _run(project: Project, args: argparse.Namespace, scratch: Path) -> Report:
    tools = ["llc"]
    units: Sequence[Unit]
    if args.scaling:
        name = "scaling"
        chosen = _select(list(shapes.SHAPES), args.filter)
        units = scaling.write_units(scratch, chosen, args.scaling)
    else:
        if args.one_kernel:
            name, units = "one kernel", scaling.write_one_kernel(scratch)
        elif args.corpus:
            name, units = str(args.corpus), corpus.read_folder(args.corpus)
        else:
            name, units = "default", default_corpus.units(project)
            tools += ["clang", "opt"]
        chosen = _select([unit.name for unit in units], args.filter)
        units = [unit for unit in units if unit.name in chosen]

    if not args.fork:
        modes.build(project)
    flags = ["-O3", "-global-isel"] if args.global_isel else ["-O3"]
    stock = _side("stock", args.stock or project.stock_bin, tools, flags)
    fork = _side("fork", args.fork or project.bin_dir, tools, flags + args.fork_flags)
    if not args.fork and modes.Mode.last_built(project).assertions:
        note("this build has assertions, which slow it down")

    repeat = args.repeat or (_ONE_KERNEL_REPEAT if args.one_kernel else 1)
    results = []
    for result in runner.run(units, stock, fork, repeat, args.timeout):
        results.append(result)
        note(f"[{len(results)}/{len(units)}] {result.unit}")
    kind = scaling.GrowthReport if args.scaling else Report
    return kind(name, (stock, fork), repeat, results)


def _select(names: list[str], pattern: re.Pattern[str]) -> list[str]:
    if selected := list(filter(pattern.search, names)):
        return selected
    raise Error(f"no unit matches {pattern.pattern!r}. The units: {', '.join(names)}")


def _side(name: str, bin_dir: Path, tools: list[str], flags: list[str]) -> Side:
    for tool in tools:
        if not os.access(bin_dir / tool, os.X_OK):
            raise Error(f"there is no {tool} in {bin_dir}")
    return Side(name, bin_dir.absolute(), tuple(flags))
