"""What llvm-amdgpu-check says about an object: its faults, and its cycles."""

import re
from pathlib import Path

from ..support.errors import Error
from ..support.process import attempt

CHECKER = "llvm-amdgpu-check"


def is_covered(gpu: str) -> bool:
    return re.match(r"gfx(9|1\d)", gpu) is not None


def can_judge(source: str) -> bool:
    """To the checker, a sample that returns nothing looks like a load."""
    return re.search(r"\.nortn\b", source) is None


def _ask(checker: Path, code: bytes, *options: str) -> str:
    done = attempt([str(checker), *options, "-"], stdin=code)
    if done.returncode not in (0, 1):
        raise Error(f"{checker} failed: {done.stderr.decode(errors='replace')}")
    return done.stdout.decode(errors="replace")


def findings(checker: Path, code: bytes, wave64: bool) -> dict[str, str]:
    """The first missing wait or broken rule of each function that has one."""
    report = _ask(checker, code, *(["--wave64"] if wave64 else []))
    found = re.findall(r"(?m)^-: \S+: (.*): error: (.*(?:\n  .*)*)", report)
    return dict(reversed(found))


def cycles(checker: Path, code: bytes) -> dict[str, int]:
    """The estimate for each function."""
    rows = (row.split("\t") for row in _ask(checker, code, "--cycles").splitlines()[1:])
    return {row[-1]: int(row[0]) for row in rows}
