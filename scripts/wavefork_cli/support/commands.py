"""What a command module needs to add itself to the command line."""

import argparse
import os
import re
from typing import TypeAlias

Subparsers: TypeAlias = "argparse._SubParsersAction[argparse.ArgumentParser]"


def positive(text: str) -> int:
    """An argparse type for a count."""
    if not text.isdecimal() or int(text) == 0:
        raise argparse.ArgumentTypeError(f"{text!r} is not a positive whole number")
    return int(text)


def pattern(text: str) -> re.Pattern[str]:
    """An argparse type for a regular expression."""
    try:
        return re.compile(text)
    except re.error as error:
        raise argparse.ArgumentTypeError(f"{text!r}: {error}") from error


def processors() -> int:
    return len(os.sched_getaffinity(0))


def add_jobs(parser: argparse.ArgumentParser, description: str) -> None:
    parser.add_argument(
        "-j", "--jobs", type=positive, default=processors(), help=description
    )
