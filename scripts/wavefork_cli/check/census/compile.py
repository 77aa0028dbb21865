"""Compiles many cases in one run of llc, and finds out how each one ended."""

import os
import re
import signal
import subprocess
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import Enum
from pathlib import Path

from ...support.errors import Error
from ...support.process import tripped_assertion
from .. import machine_code
from .case import CALLERS, Case, Config, module

BATCH = 200
TIMEOUT = 120


class Kind(Enum):
    COMPILED = "compiled"
    ERROR = "clean error"
    HOLE = "selector hole"  # The selector gave up, whatever the GPU can do.
    ONE_SELECTOR = "one selector"  # A hole that the other selector does not have.
    VAGUE = "other error"  # Does not name both the function and the GPU.
    REJECTED = "bad assembly"
    HAZARD = "hazard"  # The checker finds a missing wait, or a broken rule.
    ABORT = "abort"
    CRASH = "segfault or hang"

    @property
    def is_fault(self) -> bool:
        return self not in (Kind.COMPILED, Kind.ERROR, Kind.HOLE, Kind.VAGUE)


@dataclass(frozen=True)
class Outcome:
    kind: Kind
    detail: str = ""


@dataclass(frozen=True)
class Tools:
    llc: Path
    assembler: Path
    checker: Path


def outcomes(tools: Tools, config: Config, cases: Sequence[Case]) -> list[Outcome]:
    found = _batches(tools, config, cases)
    holes = [at for at, outcome in enumerate(found) if outcome.kind is Kind.HOLE]
    other = replace(config, selector="dag" if config.selector == "gisel" else "gisel")
    for at, outcome in zip(holes, _batches(tools, other, [cases[at] for at in holes])):
        if outcome.kind is Kind.COMPILED:
            found[at] = replace(found[at], kind=Kind.ONE_SELECTOR)
    return found


def _batches(tools: Tools, config: Config, cases: Sequence[Case]) -> list[Outcome]:
    return [
        outcome
        for start in range(0, len(cases), BATCH)
        for outcome in _batch(tools, config, cases[start : start + BATCH])
    ]


def _run(command: list[str], text: str) -> "subprocess.CompletedProcess[str]":
    try:
        return subprocess.run(
            command,
            input=text,
            capture_output=True,
            errors="replace",
            timeout=TIMEOUT,
            env={**os.environ, "LLVM_DISABLE_SYMBOLIZATION": "1"},
        )
    except subprocess.TimeoutExpired:
        return subprocess.CompletedProcess(command, -signal.SIGKILL, "", "error: hang")
    except OSError as error:
        raise Error(f"cannot run {command[0]}: {error.strerror}") from error


def _kind_of(error: str, config: Config) -> Kind:
    gpu = config.gpu.partition("+")[0]
    if f" cannot be selected for {gpu}" in error:
        return Kind.HOLE
    return Kind.ERROR if f" on {gpu}" in error else Kind.VAGUE


def _batch(tools: Tools, config: Config, cases: Sequence[Case]) -> list[Outcome]:
    if not cases:
        return []
    text = module(cases, CALLERS[config.caller])
    llc = _run([str(tools.llc), *config.llc_options, "-asm-verbose=0"], text)
    if re.search(r"cannot be verified|<stdin>:\d+:\d+: error", llc.stderr):
        raise Error(f"a case is not valid IR:\n{llc.stderr[:1000]}")
    errors = re.findall(r"(?m)^(?:\S*llc: )?(?:error|LLVM ERROR): (.*)", llc.stderr)
    died = llc.returncode not in (0, 1) or "LLVM ERROR" in llc.stderr
    named = [re.search(r"in function '?f(\d+)\b(?:.*?\): )?(.*)", e) for e in errors]

    if not died and all(named) and bool(errors) == bool(llc.returncode):
        found = {
            at: outcome
            for at, outcome in _assemble(tools, config, llc.stdout).items()
            if outcome.kind is not Kind.HAZARD or machine_code.can_judge(cases[at].name)
        }
        # A function's first error is the one that counts.
        for match in reversed(list(filter(None, named))):
            found[int(match[1])] = Outcome(_kind_of(match[2], config), match[2])
        if -1 not in found:
            return [found.get(i, Outcome(Kind.COMPILED)) for i in range(len(cases))]
        failure = found[-1]
    else:
        failure = _failure(llc, errors, died)
    if len(cases) == 1:
        return [failure]

    # The stack dump names the function at fault. Otherwise, bisect.
    culprit = re.search(r"on function '@?f(\d+)'|\(in function: f(\d+)\)", llc.stderr)
    if culprit:
        at = int(culprit[1] or culprit[2])
        return [
            *_batch(tools, config, cases[:at]),
            failure,
            *_halves(tools, config, cases[at + 1 :]),
        ]
    return _halves(tools, config, cases)


def _halves(tools: Tools, config: Config, cases: Sequence[Case]) -> list[Outcome]:
    middle = len(cases) // 2
    return _batch(tools, config, cases[:middle]) + _batch(tools, config, cases[middle:])


def _failure(
    llc: "subprocess.CompletedProcess[str]", errors: list[str], died: bool
) -> Outcome:
    last = errors[-1][:200] if errors else ""
    if not died:
        return Outcome(Kind.VAGUE, last)
    if llc.returncode == -signal.SIGABRT or "LLVM ERROR" in llc.stderr:
        cause = last if "LLVM ERROR" in llc.stderr else tripped_assertion(llc.stderr)
        return Outcome(Kind.ABORT, cause)
    passes = re.findall(r"Running pass '([^']*)'", llc.stderr)
    return Outcome(Kind.CRASH, f"in {passes[-1]}" if passes else last)


def _assemble(tools: Tools, config: Config, assembly: str) -> dict[int, Outcome]:
    """What the assembler or the checker rejects, by function. -1 is no one function."""
    triple = f"-triple={CALLERS[config.caller].triple}"
    command = [str(tools.assembler), triple, *config.target_options, "-filetype=obj"]
    with tempfile.TemporaryDirectory() as folder:
        code = Path(folder, "cases.o")
        result = _run([*command, "-o", str(code)], assembly)
        if not result.returncode:
            return _hazards(tools, config, code.read_bytes())
    lines = assembly.split("\n")
    found: dict[int, Outcome] = {}
    for number, message in re.findall(r"<stdin>:(\d+):\d+: error: (.*)", result.stderr):
        earlier = (re.fullmatch(r"f(\d+):", s) for s in reversed(lines[: int(number)]))
        label = next(filter(None, earlier), None)
        detail = f"{lines[int(number) - 1].strip()}: {message}"
        found.setdefault(int(label[1]) if label else -1, Outcome(Kind.REJECTED, detail))
    return found or {-1: Outcome(Kind.REJECTED, result.stderr[:200].partition("\n")[0])}


def _hazards(tools: Tools, config: Config, code: bytes) -> dict[int, Outcome]:
    if not machine_code.is_covered(config.gpu):
        return {}
    found = machine_code.findings(tools.checker, code, config.gpu.endswith("+w64"))
    return {
        int(name[1:]): Outcome(Kind.HAZARD, " ".join(what.split()))
        for name, what in found.items()
    }
