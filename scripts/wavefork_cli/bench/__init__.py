"""`wavefork bench`: compiles real programs with stock and with the fork."""

import argparse
import os
import re
import shlex
from collections.abc import Sequence
from pathlib import Path

from .. import build
from ..commands import Subparsers, positive
from ..errors import Error
from ..process import note
from ..project import Project
from . import corpus, default_corpus, runner
from .report import Report
from .runner import Side, Unit


def register(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser(
        "bench", help="compare compile time and code with stock LLVM"
    )
    parser.add_argument(
        "--corpus",
        type=Path,
        metavar="DIR",
        help="a folder of .bc or .ll files (default: programs from Debian)",
    )
    parser.add_argument(
        "--global-isel", action="store_true", help="use GlobalISel on both sides"
    )
    parser.add_argument("--json", action="store_true", help="print JSON")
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
        default=1,
        metavar="N",
        help="compile each unit N times per side and keep the best (default: 1)",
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
    units = _select(project, args.corpus, args.filter)
    if not args.fork:
        build.build(project)
    tools = ["llc"] if args.corpus else ["llc", "clang", "opt"]
    flags = ["-O3", "-global-isel"] if args.global_isel else ["-O3"]
    stock = _side("stock", args.stock or project.stock_bin, tools, flags)
    fork = _side("fork", args.fork or project.bin_dir, tools, flags + args.fork_flags)
    if not args.fork and build.Mode.last_built(project).assertions:
        note("this build has assertions, which slow it down")

    results = []
    for result in runner.run(units, stock, fork, args.repeat, args.timeout):
        results.append(result)
        note(f"[{len(results)}/{len(units)}] {result.unit}")
    report = Report(str(args.corpus or "default"), (stock, fork), args.repeat, results)
    print(report.json() if args.json else report.text())
    if not report.compared:
        raise Error("no unit compiled on both sides")
    return 0


def _select(
    project: Project, folder: Path | None, pattern: re.Pattern[str]
) -> list[Unit]:
    units: Sequence[Unit]
    if folder:
        units = corpus.read_folder(folder)
    else:
        units = default_corpus.units(project)
    if selected := [unit for unit in units if pattern.search(unit.name)]:
        return selected
    names = ", ".join(unit.name for unit in units)
    raise Error(f"no unit matches {pattern.pattern!r}. The units: {names}")


def _side(name: str, bin_dir: Path, tools: list[str], flags: list[str]) -> Side:
    for tool in tools:
        if not os.access(bin_dir / tool, os.X_OK):
            raise Error(f"there is no {tool} in {bin_dir}")
    return Side(name, bin_dir.absolute(), tuple(flags))
