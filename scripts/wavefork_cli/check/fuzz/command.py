"""The command line of `wavefork fuzz`, and its loop over seeds."""

import argparse
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random

from ...build import modes as build
from ...support import files
from ...support.commands import add_jobs
from ...support.errors import Error
from ...support.process import note
from ...support.project import Project
from . import batch, compare, device, layout
from .compare import Configuration, Tools
from .reduce import Case, isolate, reduce


def _number(least: int, most: int | None = None) -> Callable[[str], int]:
    def number(text: str) -> int:
        if int(text) < least or int(text) > (most or int(text)):
            limit = f"from {least} to {most}" if most else f"at least {least}"
            raise argparse.ArgumentTypeError(f"must be {limit}")
        return int(text)

    return number


def register(subparsers: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    parser = subparsers.add_parser(
        "fuzz",
        help="compare compiled random programs with the host",
        description="Compiles random programs for each GPU, selector and -O level, "
        "runs them with llvm-amdgpu-run and compares the results with lli's. "
        "Exits with 1 if any differ.",
    )
    add = parser.add_argument
    add("--stock", action="store_true", help="test the stock compiler")
    add("--seed", type=_number(0), default=0, help="the first seed (default 0)")
    add("--count", type=_number(1), default=176, help="how many seeds (default 176)")
    add(
        "--size",
        type=_number(1, layout.MAX_SLOTS),
        default=24,
        help="results in each program (default 24)",
    )
    only = "test only this one; may be repeated"
    add("--gpu", action="append", choices=compare.GPUS, help=only)
    add("--selector", action="append", choices=compare.SELECTORS, help=only)
    add("-O", action="append", type=int, choices=compare.LEVELS, help=only)
    add(
        "--sample",
        type=_number(1),
        default=4,
        metavar="N",
        help="configurations for each program, taken in turn (default 4; 88 is all)",
    )
    add(
        "--reduce-time",
        type=_number(0),
        default=30,
        metavar="SECONDS",
        help="the limit for each reduction (default 30); 0 skips llvm-reduce",
    )
    add("--output", type=Path, help="where failures go (default build/fuzz)")
    add_jobs(parser, "parallel runs")
    parser.set_defaults(func=_handle)


def _handle(project: Project, args: argparse.Namespace) -> int:
    build.build(project)
    compiler = project.stock_bin if args.stock else project.bin_dir
    tools = Tools(
        project.stock_bin, compiler / "llc", project.bin_dir / "llvm-amdgpu-run"
    )
    return fuzz(tools, args, args.output or project.build_dir / "fuzz")


def _save(case: Case, folder: Path) -> None:
    with files.staged(folder) as partial:
        (partial / "program.ll").write_text(case.program.text)
        compare.prepare([case.program], partial)
        (want,) = compare.expected(case.tools, [case.program], partial)
        (partial / "expected").write_text(device.printed(want))
        script = compare.script(case.tools, case.configuration, case.program)
        (partial / "run.sh").write_text(
            f'# {case.failure.detail}\nset -e\ncd "$(dirname "$0")"\n'
            f"{script} | cmp - expected\n"
        )


def _report(cases: list[Case], seen: set[str], output: Path, seconds: int) -> None:
    """Keep one case of each wrong result, and of each error that is not in `seen`."""
    groups: dict[tuple[int, str, int | None], list[Case]] = {}
    for case in sorted(cases, key=lambda case: case.program.seed):
        key = (case.program.seed, case.failure.kind, case.failure.slot)
        groups.setdefault(key, []).append(case)
    for case, *alike in groups.values():
        seed, failure = case.program.seed, case.failure
        more = f" and {len(alike)} more" if alike else ""
        print(f"seed {seed}, {case.configuration}{more}: {failure.detail}", flush=True)
        if failure.slot is None and failure.kind in seen:
            continue
        seen.add(failure.kind)
        folder = output / f"seed{seed}-{case.configuration}"
        _save(case := isolate(case), folder)
        if seconds:
            _save(reduce(case, seconds), folder)
        print(f"  saved in {folder}", flush=True)


def sample(every: list[Configuration], seed: int, count: int) -> list[Configuration]:
    """The configurations for a seed. Consecutive batches go through all of them."""
    mixed = list(every)
    Random(0).shuffle(mixed)
    first = seed // batch.SIZE * count
    return [mixed[(first + n) % len(mixed)] for n in range(count)]


def fuzz(tools: Tools, args: argparse.Namespace, output: Path) -> int:
    """Test the seeds that the options name. Returns the exit status."""
    every = compare.configurations(
        sorted(set(args.gpu or compare.GPUS)),
        sorted(set(args.selector or compare.SELECTORS)),
        sorted(set(args.O or compare.LEVELS)),
    )
    each = min(args.sample, len(every))
    tested = failed = 0
    seen: set[str] = set()

    def test(seeds: range) -> batch.Outcome:
        return batch.test(tools, seeds, args.size, sample(every, seeds.start, each))

    batches = batch.split(range(args.seed, args.seed + args.count))
    pool = ThreadPoolExecutor(args.jobs)
    try:
        for seeds, outcome in zip(batches, pool.map(test, batches)):
            for seed, error in outcome.skipped.items():
                if isinstance(error, compare.Undefined):
                    raise Error(f"the generator is at fault in seed {seed}: {error}")
                note(f"skipping seed {seed}, which fails on the host: {error}")
            runs, wrong = len(outcome.tested) * each, len(outcome.cases)
            note(
                f"seeds {seeds[0]} to {seeds[-1]}: {runs - wrong} of {runs} runs agree"
            )
            _report(outcome.cases, seen, output, args.reduce_time)
            tested, failed = tested + len(outcome.tested), failed + wrong
    finally:
        pool.shutdown(cancel_futures=True)
    if not tested:
        raise Error("no program ran on the host")
    print(f"{tested} programs, {tested * each} runs, {failed} failed")
    return 1 if failed else 0
