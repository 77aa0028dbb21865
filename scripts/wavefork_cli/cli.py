"""The command line."""

import argparse
import os
import sys

from .build import modes, package
from .check import bench, census, suites
from .check.fuzz import command as fuzz
from .check.testing import command as test
from .check.testing import regen
from .series import edit, export, refresh, status
from .support.errors import Error
from .support.project import Project

COMMANDS = (
    modes,
    test,
    regen,
    edit,
    refresh,
    status,
    export,
    package,
    bench,
    fuzz,
    census,
    suites,
)


def make_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="wavefork", description="Builds, tests and edits the Wavefork series."
    )
    subparsers = parser.add_subparsers(required=True, metavar="COMMAND")
    for command in COMMANDS:
        command.register(subparsers)
    return parser


def main(argv: list[str] | None = None, project: Project | None = None) -> int:
    args = make_parser().parse_args(argv)
    try:
        return int(args.func(project or Project.find(), args))
    except BrokenPipeError:
        # Keep Python's own flush at exit from failing as well.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    except (Error, OSError) as error:
        print(f"wavefork: error: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        print("\nwavefork: interrupted; run it again to go on", file=sys.stderr)
        return 130
