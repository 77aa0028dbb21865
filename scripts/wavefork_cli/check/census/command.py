"""The command line of `wavefork census`."""

import argparse
import contextlib
import random
import re
import resource
from collections import Counter
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from ...build.modes import build
from ...support.commands import Subparsers, pattern, positive
from ...support.errors import Error
from ...support.process import note
from ...support.project import Project
from ..machine_code import CHECKER
from . import generic, intrinsics, signatures
from .case import CALLERS, GPUS, Case, Config, configs, module
from .compile import Kind, Outcome, Tools, outcomes

SUITES = ("intrinsics", "generic")
# A sample is drawn in groups of this size, since each group starts llc anew.
GROUP = 50

Plan = list[tuple[Config, list[Case]]]


@dataclass(frozen=True)
class Row:
    config: Config
    case: Case
    outcome: Outcome

    def __str__(self) -> str:
        kind, detail = self.outcome.kind.value, self.outcome.detail
        return f"{kind}\t{self.config}\t{self.case.name}\t{detail}"


def register(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser(
        "census",
        help="count how llc ends on every intrinsic and generic operation",
        description="Compiles each case for each GPU, with both selectors, at -O0 and"
        " -O2, in four kinds of function. Prints each abort, crash, case that only one"
        " selector compiles, and output that llvm-mc or the checker rejects, and then"
        " exits with 1.",
    )
    add = parser.add_argument
    add(
        "filter",
        nargs="?",
        type=pattern,
        default="",
        metavar="REGEX",
        help="only these cases",
    )
    add("--suite", choices=SUITES, help="only this suite")
    add("--gpus", nargs="+", default=GPUS, metavar="GPU", help="as gfx1100[+w64]")
    add("--sample", type=positive, metavar="N", help="draw N compiles from each suite")
    add("--seed", type=int, default=0, help="of the sample (0)")
    add("--intended", action="store_true", help="leave out the unusual overloads")
    add("--stock", action="store_true", help="run stock's llc, and do not list faults")
    add("--output", type=Path, metavar="FILE", help="write every outcome, as TSV")
    add("--print", action="store_true", help="print the cases as IR instead")
    add("-j", "--jobs", type=positive, default=1, help="compiles at a time (1)")
    parser.set_defaults(func=handler)


def handler(project: Project, args: argparse.Namespace) -> int:
    suites = {
        suite: select(project, suite, args.filter, args.intended)
        for suite in ([args.suite] if args.suite else SUITES)
    }
    if not any(suites.values()):
        raise Error(f"no case matches {args.filter.pattern!r}")
    if args.print:
        everything = [case for cases in suites.values() for case in cases]
        print(module(everything, CALLERS["function"]), end="")
        return 0
    if unknown := [gpu for gpu in args.gpus if not _is_gpu(project, gpu)]:
        raise Error(f"unknown GPU: {', '.join(unknown)}")
    build(project)
    folder = project.stock_bin if args.stock else project.bin_dir
    tools = Tools(folder / "llc", folder / "llvm-mc", project.bin_dir / CHECKER)
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))

    counts: Counter[tuple[str, str, Kind]] = Counter()
    with args.output.open("w") if args.output else contextlib.nullcontext() as output:
        for suite, cases in suites.items():
            work = plan(cases, configs(args.gpus), args.sample, args.seed)
            note(
                f"{suite}: {sum(len(c) for _, c in work)} compiles, {len(cases)} cases"
            )
            for row in run(tools, work, args.jobs):
                counts[suite, row.config.selector, row.outcome.kind] += 1
                if output:
                    print(row, file=output)
                if row.outcome.kind.is_fault and not args.stock:
                    print(row, flush=True)
    print(table(counts))
    return int(any(kind.is_fault for _, _, kind in counts))


def _is_gpu(project: Project, gpu: str) -> bool:
    header = project.stock_prefix / "include/llvm/BinaryFormat/ELF.h"
    name = gpu.removesuffix("+w64").upper().replace("-", "_")
    return f"EF_AMDGPU_MACH_AMDGCN_{name}" in re.findall(r"\w+", header.read_text())


def select(
    project: Project, suite: str, wanted: re.Pattern[str], intended: bool
) -> list[Case]:
    """The cases of a suite whose names match."""
    if suite == "generic":
        cases = generic.cases()
    else:
        cases = intrinsics.cases(signatures.load(project.stock_prefix), intended)
    return [case for case in cases if wanted.search(case.name)]


def plan(
    cases: list[Case], settings: Sequence[Config], sample: int | None, seed: int
) -> Plan:
    if sample is None or sample >= len(cases) * len(settings):
        return [(config, cases) for config in settings]
    generator = random.Random(seed)
    size = min(len(cases), max(GROUP, -(-sample // len(settings))))
    sizes = [min(size, sample - done) for done in range(0, sample, size)]
    return [
        (config, generator.sample(cases, count))
        for config, count in zip(generator.sample(settings, len(sizes)), sizes)
    ]


def run(tools: Tools, work: Plan, jobs: int = 1) -> Iterator[Row]:
    pool = ThreadPoolExecutor(jobs)
    try:
        results = pool.map(lambda item: outcomes(tools, *item), work)
        for (config, cases), found in zip(work, results):
            yield from (Row(config, *pair) for pair in zip(cases, found))
    finally:
        pool.shutdown(cancel_futures=True)


def table(counts: Counter[tuple[str, str, Kind]]) -> str:
    rows = [["suite", "selector", *(kind.value for kind in Kind)]]
    rows.append(["---"] * len(rows[0]))
    for suite, selector in sorted({key[:2] for key in counts}):
        rows.append([suite, selector, *(str(counts[suite, selector, k]) for k in Kind)])
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)
