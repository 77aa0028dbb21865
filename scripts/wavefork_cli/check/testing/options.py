"""What `test` and `regen` share: their options, and the list of last failures."""

import argparse
import re
from pathlib import Path

from ...support import files
from ...support.commands import add_jobs, pattern
from ...support.errors import Error
from ...support.project import Project


def add_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "filter",
        nargs="?",
        default="",
        type=pattern,
        metavar="FILTER",
        help="only the tests whose path matches this regular expression",
    )
    parser.add_argument(
        "--last-failed",
        action="store_true",
        help="only the tests that failed in the last `test` run",
    )
    add_jobs(parser, "parallel tests")


def _failures_file(project: Project) -> Path:
    return project.build_dir / "failed-tests.txt"


def save_failures(project: Project, names: list[str]) -> None:
    files.write(_failures_file(project), "".join(f"{name}\n" for name in names))


def wanted(project: Project, args: argparse.Namespace) -> re.Pattern[str]:
    """Matches the names of the tests that the options ask for."""
    chosen: re.Pattern[str] = args.filter
    if not args.last_failed:
        return chosen
    failures = (files.read(_failures_file(project)) or b"").decode().splitlines()
    names = [re.escape(name) for name in failures if chosen.search(name)]
    if not names:
        raise Error("no such test failed in the last run")
    return re.compile(f"^({'|'.join(names)})$")
