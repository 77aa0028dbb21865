"""Running other programs, and telling the user what is going on."""

import re
import shlex
import subprocess
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path

from .errors import Error

Command = Sequence[str | Path]


def note(message: str) -> None:
    """Report progress. Standard output is left to the command's result."""
    print(f"wavefork: {message}", file=sys.stderr, flush=True)


def attempt(
    command: Command,
    *,
    cwd: Path | None = None,
    env: Mapping[str, str] | None = None,
    stdin: bytes = b"",
    show: bool = False,
) -> "subprocess.CompletedProcess[bytes]":
    """Run a program. Its output is captured, or with `show` goes to stderr."""
    try:
        return subprocess.run(
            command,
            cwd=cwd,
            env=env,
            input=stdin,
            stdout=2 if show else subprocess.PIPE,
            stderr=None if show else subprocess.PIPE,
            # Children inherit our locks, which so outlive a killed parent.
            close_fds=False,
        )
    except OSError as error:
        raise Error(f"cannot run {command[0]}: {error.strerror}") from error


def run_bytes(
    command: Command,
    *,
    cwd: Path | None = None,
    env: Mapping[str, str] | None = None,
    stdin: bytes = b"",
    show: bool = False,
) -> bytes:
    """Like `attempt`, but a failure is an Error. Returns the standard output."""
    result = attempt(command, cwd=cwd, env=env, stdin=stdin, show=show)
    if result.returncode != 0:
        line = shlex.join(map(str, command))
        detail = (result.stderr or result.stdout or b"").decode(errors="replace")
        raise Error(f"`{line}` exited with {result.returncode}\n{detail}".rstrip())
    return result.stdout or b""


def run(
    command: Command,
    *,
    cwd: Path | None = None,
    env: Mapping[str, str] | None = None,
    show: bool = False,
) -> str:
    """Like `run_bytes`, for a program that prints text."""
    return run_bytes(command, cwd=cwd, env=env, show=show).decode(errors="replace")


def tripped_assertion(stderr: str) -> str:
    """The place and the condition of the assertion that ended a tool, if one did."""
    found = re.search(r"([\w.]+:\d+): .*(Assertion .*) failed", stderr)
    return f"{found[1]}: {found[2]}" if found else ""
