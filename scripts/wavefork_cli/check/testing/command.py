"""`wavefork test`."""

import argparse
import re

from ...build import modes, package
from ...support.commands import Subparsers
from ...support.errors import Error
from ...support.process import note
from ...support.project import Project
from . import assertions, lint, lit, on_stock, options, tuning
from .results import Results
from .sandbox import sandbox
from .scripts import run_script_tests


def register(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser("test", help="build, then run tests and lint")
    parser.add_argument(
        "--quick", action="store_true", help="leave out upstream's test suites"
    )
    instead = parser.add_mutually_exclusive_group()
    instead.add_argument(
        "--stock",
        action="store_true",
        help="run our lit tests on stock LLVM; each patch must have one that fails",
    )
    instead.add_argument(
        "--assertions",
        action="store_true",
        help="build with assertions, and run only the backend's tests that need them",
    )
    options.add_options(parser)
    parser.set_defaults(func=_main)


def _main(project: Project, args: argparse.Namespace) -> int:
    if args.quick and args.assertions:
        raise Error("--quick does not go with --assertions")
    wanted = options.wanted(project, args)
    if args.assertions:
        assertions.build(project, args.jobs)
        results = assertions.run(project, wanted, args.jobs)
    else:
        also = [*lint.packages(project), *package.PACKAGES, "ccache", "make"]
        modes.build(project, jobs=args.jobs, also=also)
        if args.stock:
            results = on_stock.run(project, wanted, args.jobs)
        else:
            results = _run_all(project, wanted, args.quick, args.jobs)
    if not args.stock:
        options.save_failures(project, results.failed)
    if not (results.passed or results.failed or results.skipped):
        raise Error(f"no test matches {args.filter.pattern!r}")
    print(results.summary())
    return 1 if results.failed else 0


def _run_all(
    project: Project, wanted: re.Pattern[str], quick: bool, jobs: int
) -> Results:
    results = lint.run_lint(project, wanted, jobs)
    results.add(run_script_tests(project, wanted))
    with sandbox(project) as box:
        upstream = [] if quick else lit.upstream_tests(box)
        tests = list(filter(wanted.search, lit.own_tests(box) + upstream))
        if tests:
            note(f"running {len(tests)} lit tests")
        results.add(lit.run_lit(box, tests, jobs, verbose=True))
        results.add(tuning.run_tuned(box, upstream, wanted, jobs))
    return results
