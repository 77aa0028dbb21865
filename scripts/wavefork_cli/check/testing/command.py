"""`wavefork test`."""

import argparse
import re

from ...support import apt
from ...build import hip, modes as build, stock
from ...support.commands import Subparsers
from ...support.errors import Error
from ...support.process import note
from ...support.project import Project
from ...series.model import Series
from . import lint, lit, options
from .results import Results
from .sandbox import sandbox
from .scripts import run_script_tests


def register(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser("test", help="build, then run tests and lint")
    parser.add_argument(
        "--quick", action="store_true", help="leave out upstream's test suites"
    )
    parser.add_argument(
        "--stock",
        action="store_true",
        help="run our lit tests on stock LLVM; each patch must have one that fails",
    )
    options.add_options(parser)
    parser.set_defaults(func=_main)


def _main(project: Project, args: argparse.Namespace) -> int:
    wanted = options.wanted(project, args)
    mode = build.Mode.last_built(project)
    apt.ensure_installed(
        build.packages(project, mode) + hip.PACKAGES + lint.packages(project)
    )
    build.build(project, jobs=args.jobs)
    if args.stock:
        results = _test_stock(project, wanted, args.jobs)
    else:
        results = lint.run_lint(project, wanted, args.jobs)
        results.add(run_script_tests(project, wanted))
        with sandbox(project) as box:
            tests = lit.own_tests(box) + ([] if args.quick else lit.upstream_tests(box))
            tests = list(filter(wanted.search, tests))
            if tests:
                note(f"running {len(tests)} lit tests")
            results.add(lit.run_lit(box, tests, args.jobs, verbose=True))
        options.save_failures(project, results.failed)
    if not (results.passed or results.failed or results.skipped):
        raise Error(f"no test matches {args.filter.pattern!r}")
    print(results.summary())
    return 1 if results.failed else 0


def _test_stock(project: Project, wanted: re.Pattern[str], jobs: int) -> Results:
    """A patch passes if one of its tests fails on stock."""
    stock.check(project)
    with sandbox(project, stock=True) as box:
        tests = list(filter(wanted.search, lit.own_tests(box)))
        # Some of the faults are endless loops that keep taking memory.
        outcome = lit.run_lit(box, tests, jobs, verbose=False, cpu_seconds=60)
    results = Results()
    for name, patch in Series.load(project.root).patches.items():
        own = [path for path in patch.trailers("Adds") if path in tests]
        # A patch that only adds a tool changes nothing that stock does.
        # Nor does one that only saves time.
        differs = patch.diff and patch.trailers("Kind") != ["compile-time"]
        if differs and (own or not wanted.pattern):
            print(name)
            if own and all(path in outcome.skipped for path in own):
                print("  its tests need assertions, or something else that stock lacks")
                results.skipped.append(name)
                continue
            for path in own:
                verdict = "fails" if path in outcome.failed else "does not fail"
                print(f"  {verdict} on stock: {path}")
            results.record(name, any(path in outcome.failed for path in own))
    return results
