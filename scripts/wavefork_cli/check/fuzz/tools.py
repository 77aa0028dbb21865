"""Running the tools under test, and saying how one failed."""

import os
import re
import shlex
import subprocess
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from ...support.errors import Error
from ...support.process import tripped_assertion

SECONDS = 60


@dataclass(frozen=True)
class Tools:
    # The reference, and whatever else is not under test.
    stock_bin: Path
    compiler_bin: Path
    interpreter: Path

    @property
    def checker(self) -> Path:
        return self.interpreter.with_name("llvm-amdgpu-check")


@dataclass(frozen=True)
class Failure:
    # Equal for failures that look alike, and kept by a reduction.
    kind: str
    detail: str
    # Which result is wrong, if one is.
    slot: int | None = None


def require(*tools: Path) -> None:
    for tool in tools:
        if not tool.is_file():
            raise Error(f"{tool} does not exist")


def execute(
    command: Sequence[str], folder: Path, seconds: float = SECONDS
) -> "subprocess.CompletedProcess[bytes]":
    environment = {**os.environ, "LLVM_DISABLE_SYMBOLIZATION": "1"}
    try:
        return subprocess.run(
            command, cwd=folder, env=environment, capture_output=True, timeout=seconds
        )
    except subprocess.TimeoutExpired:
        return subprocess.CompletedProcess(command, 1, b"", b"error: timed out")


def tool_failure(done: "subprocess.CompletedProcess[bytes]") -> Failure:
    tool, text = Path(done.args[0]).name, done.stderr.decode(errors="replace")
    printed = done.stdout.decode(errors="replace")
    if finding := re.search(r"error: (.* \[([\w-]+)\])", printed):
        return Failure(f"{tool} {finding[2]}", f"{tool}: {finding[1]}")
    if assertion := tripped_assertion(text):
        return Failure(f"{tool} {assertion}", f"{tool}: {assertion}")
    found = re.search(r"\*\*\* (Bad machine code: .*) \*\*\*", text)
    found = found or re.search(r"(?:error|LLVM ERROR): (.*)", text)
    message = found[1] if found else f"crashed with status {done.returncode}"
    message = re.sub(r"^<unknown>[:0 ]*(in function .*?\): )?", "", message)
    # The words before the first name or number, and any opcode, tell errors apart.
    gist = re.split(r"(?<!machine code):|[%<\d]| at ", message)[0]
    opcode = re.findall(r"\bG_\w+|(?<=: )[a-z]+_\w+", message)[:1]
    return Failure(" ".join([tool, gist.strip(), *opcode]), f"{tool}: {message}")


def write_script(folder: Path, failure: Failure, lines: Iterable[str]) -> None:
    """Write run.sh, whose commands show the failure."""
    comment = [f"# {line}" for line in failure.detail.splitlines()]
    text = "\n".join([*comment, "set -e", 'cd "$(dirname "$0")"', *lines])
    (folder / "run.sh").write_text(f"{text}\n")


def script(commands: Iterable[Sequence[str]]) -> str:
    return "\n".join(map(shlex.join, commands))
