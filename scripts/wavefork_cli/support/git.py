"""Running git, unaffected by the repository or settings of whoever called us."""

import os
import subprocess
from pathlib import Path

from .process import attempt, run_bytes

_KEPT = ("GIT_AUTHOR_", "GIT_COMMITTER_", "GIT_SSH", "GIT_SSL", "GIT_EXEC_PATH")


def environment(folder: Path) -> dict[str, str]:
    """An environment in which git sees no repository above `folder`."""
    env = {
        key: value
        for key, value in os.environ.items()
        if not key.startswith("GIT_") or key.startswith(_KEPT)
    }
    return {
        **env,
        "GIT_CEILING_DIRECTORIES": str(folder.resolve().parent),
        "GIT_LITERAL_PATHSPECS": "1",
        "GIT_TERMINAL_PROMPT": "0",
        "LC_ALL": "C",
    }


def git_bytes(
    folder: Path, *arguments: str | Path, stdin: bytes = b"", show: bool = False
) -> bytes:
    command = ["git", "-c", "core.autocrlf=false", "-c", "core.quotePath=false"]
    return run_bytes(
        [*command, *arguments],
        cwd=folder,
        env=environment(folder),
        stdin=stdin,
        show=show,
    )


def git(folder: Path, *arguments: str | Path, show: bool = False) -> str:
    return git_bytes(folder, *arguments, show=show).decode().rstrip("\n")


def git_paths(folder: Path, command: str, *arguments: str) -> list[str]:
    """The paths that a git command lists."""
    return git(folder, command, "-z", *arguments).split("\0")[:-1]


def apply(
    folder: Path, diff: bytes, *options: str
) -> "subprocess.CompletedProcess[bytes]":
    """Try to apply a diff to the files in a folder that is no repository."""
    settings = ("-c", "apply.ignoreWhitespace=no", "-c", "core.autocrlf=false")
    command = ["git", *settings, "apply", "--whitespace=nowarn", *options, "-"]
    return attempt(command, cwd=folder, env=environment(folder), stdin=diff)


def keep_bytes(git_dir: Path) -> None:
    """Make a repository ignore upstream's line-ending attributes."""
    (git_dir / "info").mkdir(exist_ok=True)
    (git_dir / "info" / "attributes").write_text("* -text !eol -filter -ident\n")
