"""Makes a failing program small."""

import functools
import os
import re
import select
import signal
import subprocess
import tempfile
import time
from dataclasses import dataclass, replace
from pathlib import Path

from ....support.programs.ir import layout
from ....support.programs.ir.program import Program, generate
from ..configuration import Configuration
from ..tools import Failure, Tools
from . import compare

# The other passes change signatures, or mostly add undefined behaviour.
_PASSES = (
    "simplify-conditionals-true,simplify-conditionals-false,simplify-cfg,"
    "instructions,simplify-instructions,operands-skip,instructions,functions"
)
# llvm-reduce's test only passes the question on, which spares starting Python.
_TEST = 'echo "$0" > questions && read status < answers && exit "$status"'
# The masks of pointers must be as wide as they are.
_LAYOUT = 'target datalayout = "p3:32:32-p5:32:32"\n'
# A change may make a loop endless.
_HOST_SECONDS = 5


@dataclass(frozen=True)
class Case:
    tools: Tools
    configuration: Configuration
    program: Program
    failure: Failure

    def retry(self, text: str) -> "Case | None":
        """The case with another text, if that is well defined and fails alike."""
        if not all(f"define void @{name}(" in text for name in layout.PHASES):
            return None
        program = replace(self.program, text=text)
        with tempfile.TemporaryDirectory() as name:
            folder = Path(name)
            try:
                want = compare.expected(self.tools, [program], folder, _HOST_SECONDS)
            except compare.NoReference:
                return None
            compare.prepare([program], folder)
            (found,) = compare.check(
                self.tools, self.configuration, [program], want, folder
            )
        if found is None or found.kind != self.failure.kind:
            return None
        return replace(self, program=program, failure=found)


def _run_llvm_reduce(case: Case, folder: Path, seconds: float) -> Case:
    (folder / "large.ll").write_text(_LAYOUT + case.program.text)
    for name in ("questions", "answers"):
        os.mkfifo(folder / name)
    command = [
        str(case.tools.stock_bin / "llvm-reduce"),
        *("--test=/bin/sh", "--test-arg=-c", f"--test-arg={_TEST}"),
        f"--delta-passes={_PASSES}",
        "large.ll",
    ]
    retry = functools.cache(case.retry)
    deadline = time.monotonic() + seconds
    with (
        open(folder / "questions", "r+b", buffering=0) as questions,
        open(folder / "answers", "r+b", buffering=0) as answers,
        subprocess.Popen(
            command,
            cwd=folder,
            env={**os.environ, "TMPDIR": str(folder)},
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            process_group=0,
        ) as reducer,
    ):
        try:
            while reducer.poll() is None and time.monotonic() < deadline:
                if select.select([questions], [], [], 0.1)[0]:
                    path = folder / os.fsdecode(questions.readline().rstrip(b"\n"))
                    text = re.sub(
                        r".*(uselistorder|datalayout).*\n", "", path.read_text()
                    )
                    smaller = retry(text)
                    answers.write(b"0\n" if smaller else b"1\n")
                    case = smaller or case
        finally:
            if reducer.poll() is None:
                os.killpg(reducer.pid, signal.SIGKILL)
    return case


def isolate(case: Case) -> Case:
    """The case with the code of one result alone, if that is enough to fail."""
    seed, size = case.program.seed, case.program.data.result_slots
    wrong = case.failure.slot
    # Any result's code may have written what follows the results.
    slots = range(size) if wrong is None or wrong >= size else [wrong]
    tries = (case.retry(generate(seed, size, only=slot).text) for slot in slots)
    return next(filter(None, tries), case)


def reduce(case: Case, seconds: float) -> Case:
    """The smallest case of the same kind that about `seconds` of work give."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as name:
        return _run_llvm_reduce(case, Path(name), seconds)
