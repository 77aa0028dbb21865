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
from ...support.commands import Subparsers, pattern, positive
from ...support.errors import Error
from ...support.process import note
from ...support.project import Project
from . import (
    chart,
    corpus,
    default_corpus,
    end_to_end,
    interpreter,
    runner,
    scaling,
    shapes,
)
from .measure import CompileFailure
from .report import Report, align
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
    inputs.add_argument(
        "--end-to-end",
        action="store_true",
        help="time clang from source to object, in place of llc",
    )
    inputs.add_argument(
        "--interpreter",
        action="store_true",
        help="time the interpreter beside the host, and beside that of --stock",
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
        type=pattern,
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


def _bench_command(project: Project, args: argparse.Namespace) -> int:
    if args.end_to_end or args.interpreter:
        return _other_benchmark(project, args)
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


def _other_benchmark(project: Project, args: argparse.Namespace) -> int:
    if args.chart or args.json or args.global_isel or args.fork_flags:
        raise Error("--chart, --json, --global-isel and --fork-flags are for llc only")
    if not args.fork:
        modes.build(project)
    tool = "clang" if args.end_to_end else "llvm-amdgpu-run"
    fork = _side("fork", args.fork or project.bin_dir, [tool], [])
    other = args.stock or (project.stock_bin if args.end_to_end else None)
    stock = _side("stock", other, [tool], []) if other else None
    with tempfile.TemporaryDirectory(prefix="wavefork-bench-") as name:
        try:
            if stock and args.end_to_end:
                units = end_to_end.units(project)
                chosen = _select([unit.name for unit in units], args.filter)
                units = [unit for unit in units if unit.name in chosen]
                rows = end_to_end.run(project, units, stock, fork, args, Path(name))
            else:
                loops = _select(list(interpreter.LOOPS), args.filter)
                rows = interpreter.run(loops, stock, fork, args, Path(name))
        except CompileFailure as failure:
            raise Error(str(failure)) from failure
    print("\n".join(align(rows)))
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
    for result in runner.run(units, stock, fork, repeat, args.timeout, project.bin_dir):
        results.append(result)
        note(f"[{len(results)}/{len(units)}] {result.unit}")
    kind = scaling.GrowthReport if args.scaling else Report
    return kind(name, (stock, fork), repeat, results)


def _select(names: list[str], wanted: re.Pattern[str]) -> list[str]:
    if selected := list(filter(wanted.search, names)):
        return selected
    raise Error(f"no unit matches {wanted.pattern!r}. The units: {', '.join(names)}")


def _side(name: str, bin_dir: Path, tools: list[str], flags: list[str]) -> Side:
    for tool in tools:
        if not os.access(bin_dir / tool, os.X_OK):
            raise Error(f"there is no {tool} in {bin_dir}")
    return Side(name, bin_dir.absolute(), tuple(flags))
