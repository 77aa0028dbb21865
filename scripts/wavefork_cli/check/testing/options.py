"""What `test` and `regen` share: their options, and the list of last failures."""

import argparse
import re
from pathlib import Path

from ...support import files
from ...support.commands import add_jobs
from ...support.errors import Error
from ...support.project import Project


def _pattern(text: str) -> re.Pattern[str]:
    try:
        return re.compile(text)
    except re.error as error:
        message = f"{text!r} is not a regular expression: {error}"
        raise argparse.ArgumentTypeError(message) from error


def add_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "filter",
        nargs="?",
        default="",
        type=_pattern,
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
    pattern: re.Pattern[str] = args.filter
    if not args.last_failed:
        return pattern
    failures = (files.read(_failures_file(project)) or b"").decode().splitlines()
    names = [re.escape(name) for name in failures if pattern.search(name)]
    if not names:
        raise Error("no such test failed in the last run")
    return re.compile(f"^({'|'.join(names)})$")
