"""Runs one compiler process and reads what it cost from the kernel."""

import contextlib
import os
import resource
import signal
import subprocess
import tempfile
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from ...support.process import attempt


class CompileFailure(Exception):
    """A compiler gave an error, crashed or ran out of time. The text is one line."""


@dataclass(frozen=True)
class Cost:
    seconds: float
    """User and system CPU time."""
    peak_bytes: int
    """Peak resident set size."""


def measure(command: Sequence[str], timeout: int, cwd: Path | None = None) -> Cost:
    """Run `command` for at most `timeout` seconds of CPU time.

    The limit is on CPU time so that a busy machine does not turn into failures.
    Linux counts this process's own peak into the child's, so callers must stay
    smaller than a compiler: they stream assembly and never hold it.
    """
    environment = dict(os.environ, LLVM_DISABLE_SYMBOLIZATION="1")
    # It would make both sides load the same libLLVM.
    environment.pop("LD_LIBRARY_PATH", None)
    with tempfile.TemporaryFile("w+", errors="replace") as log:
        child = subprocess.Popen(
            command,
            cwd=cwd,
            env=environment,
            stdin=subprocess.DEVNULL,
            stdout=log,
            stderr=log,
        )
        try:
            resource.prlimit(child.pid, resource.RLIMIT_CPU, (timeout, timeout))
            resource.prlimit(child.pid, resource.RLIMIT_CORE, (0, 0))
            _, status, usage = os.wait4(child.pid, 0)
        except BaseException:
            child.kill()
            child.wait()
            raise
        child.returncode = os.waitstatus_to_exitcode(status)
        cost = Cost(usage.ru_utime + usage.ru_stime, usage.ru_maxrss * 1024)
        if child.returncode == 0:
            return cost

        tool = Path(command[0]).name
        # The kernel checks the limit against a coarser clock than it reports.
        if child.returncode == -signal.SIGKILL and cost.seconds > timeout / 2:
            raise CompileFailure(f"{tool} timed out after {timeout} s of CPU time")
        log.seek(0)
        raise CompileFailure(_explain(tool, child.returncode, log.read(1 << 16)))


def best_of(runs: Sequence[tuple[float, ...]]) -> list[float]:
    """The least of each figure, over several runs."""
    return [min(figure) for figure in zip(*runs)]


def measure_with_wall(command: Sequence[str], timeout: int) -> tuple[float, ...]:
    """The CPU time, the wall time and the peak memory of one run."""
    start = time.monotonic()
    cost = measure(command, timeout)
    return cost.seconds, time.monotonic() - start, cost.peak_bytes


def binaries(tool: Path) -> list[Path]:
    """An LLVM tool, and the shared libraries beside it that hold the compiler."""
    tool = tool.resolve()
    lib = tool.parent.with_name("lib")
    found = [tool, *lib.glob("libLLVM.so.*"), *lib.glob("libclang-cpp.so.*")]
    return sorted({path.resolve() for path in found})


def reload_from_disk(tool: Path) -> None:
    """Have the page cache forget how the tool got there.

    A library that was just written is cached in larger blocks than one that was
    read, and each block counts as resident as a whole. That alone would add a
    quarter to the peak memory of a fresh build.
    """
    for path in binaries(tool):
        # Some file systems support neither call.
        with contextlib.suppress(OSError), path.open("rb") as file:
            os.fsync(file)
            os.posix_fadvise(file.fileno(), 0, 0, os.POSIX_FADV_DONTNEED)
    attempt([tool, "--version"])


def _explain(tool: str, status: int, output: str) -> str:
    if status < 0:
        ending = f"{tool} crashed ({signal.strsignal(-status)})"
    else:
        ending = f"{tool} exited with status {status}"
    lines = output.strip().splitlines()
    errors = [line for line in lines if "error:" in line.lower()]
    # Without an error line, a crash prints only a request for a bug report.
    cause = errors or (lines if status > 0 else [])
    return f"{ending}: {cause[0][:200]}" if cause else ending
