"""`wavefork suites`: other people's tests, compiled by the fork and emulated."""

import argparse
import re
import time

from ...build import modes
from ...support.commands import Subparsers, add_jobs, pattern, positive
from ...support.errors import Error
from ...support.process import note
from ...support.project import Project
from . import ggml, rocprim
from .suite import Setup, Suite, run_program

_GPUS = ("gfx942", "gfx1100")


def register(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser(
        "suites", help="run the tests of rocPRIM and ggml in the emulator"
    )
    parser.add_argument(
        "--filter",
        type=pattern,
        default="",
        metavar="REGEX",
        help="only the programs whose name matches",
    )
    parser.add_argument(
        "--gpu", action="append", help=f"may be repeated (default: {', '.join(_GPUS)})"
    )
    parser.add_argument("--global-isel", action="store_true", help="use GlobalISel")
    parser.add_argument(
        "--seconds",
        type=positive,
        default=60,
        help="stop each run after so long, and count the cases that it finished"
        " (default: 60)",
    )
    parser.add_argument(
        "--budget",
        type=positive,
        metavar="MINUTES",
        help="start no further program after so long",
    )
    add_jobs(parser, "parallel compiles")
    parser.set_defaults(func=_main)


def _main(project: Project, args: argparse.Namespace) -> int:
    gpus = args.gpu or _GPUS
    for gpu in gpus:
        if not re.fullmatch("gfx[0-9a-f]+", gpu):
            raise Error(f"{gpu!r} is not the name of a GPU, such as gfx942")
    setup = Setup(project, tuple(gpus), args.global_isel, args.jobs)
    suites: list[Suite] = [rocprim.RocPRIM(setup), ggml.GGML(setup)]
    every = [(f"{s.name}/{name}", s, name) for s in suites for name in s.programs]
    chosen = [entry for entry in every if args.filter.search(entry[0])]
    if not chosen:
        names = ", ".join(entry[0] for entry in every)
        raise Error(f"no program matches {args.filter.pattern!r}. There are: {names}")
    modes.build(project)

    start, passed, failed = time.monotonic(), 0, 0
    for number, (title, suite, name) in enumerate(chosen, 1):
        if args.budget and time.monotonic() - start > 60 * args.budget:
            note(f"the time is up, with {len(chosen) - number + 1} programs left")
            break
        note(f"[{number}/{len(chosen)}] {title}")
        try:
            command = suite.build(name)
        except Error as error:
            print(f"{title} does not build: {error}", flush=True)
            failed += 1
            continue
        for gpu in gpus:
            log = setup.folder / f"{suite.name}-{name}.{gpu}.log"
            tally = run_program(setup, suite, command, gpu, args.seconds, log)
            print(f"{title} on {gpu}: {tally}", flush=True)
            passed, failed = passed + tally.passed, failed + tally.failed
    print(f"{passed} passed, {failed} failed")
    return 1 if failed or not passed else 0
