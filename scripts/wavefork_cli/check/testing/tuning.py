"""Upstream's tests of the backend, which run with tuning off and compile with it on.

Their CHECK lines are an oracle that we did not write, so the folder's lit.local.cfg
turns tuning off. Their inputs are still the widest sample there is for tuned code.
"""

import os
import re
import shlex
import subprocess
from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from ...support import files
from ...support.process import attempt, note
from .. import machine_code
from . import checks
from .results import Results
from .sandbox import Sandbox

OFF = "-amdgpu-tuning=0"
AS_IN_LIT = f"{OFF} -amdgpu-pervasive-workarounds=0"
PREFIX = "tuned/"

_FOLDER = "llvm/test/CodeGen/AMDGPU/"
_OUR_FOLDER = f"{_FOLDER}Wavefork/"

# A RUN line with one of these does not take IR all the way to code.
_PARTIAL = re.compile(r"--?(stop-|start-|run-pass|passes|print-|debug)")
_REPLACED = re.compile(r"--?(verify-machineinstrs|filetype=)")
# The few inputs with more IR than this would take as long as all the others.
_MOST_BYTES = 100_000
_LIMITS = ("prlimit", "--cpu=300", "--core=0")
# The compiler does not see into assembly, so it cannot wait for that.
_ASSEMBLY = re.compile(r"\basm\b")


def runs_untuned(test: str) -> bool:
    return test.startswith(_FOLDER) and not test.startswith(_OUR_FOLDER)


def untuned_tools(box: Sandbox) -> Path:
    """A folder with an llc and an opt as lit gives them to those tests."""
    folder = box.folder / "untuned"
    for name in ("llc", "opt"):
        tool = shlex.quote(str(box.bin / name))
        files.write(folder / name, f'#!/bin/sh\nexec {tool} {AS_IN_LIT} "$@"\n')
        (folder / name).chmod(0o755)
    return folder


def _plain_compiles(text: str) -> Iterator[list[str]]:
    """The options of each RUN line that has llc compile the test itself for amdgcn."""
    for line in checks.run_lines(text):
        command = re.sub(r"-o[ =]\S+|\d?> ?\S+", "", line.partition("|")[0])
        command, inputs = re.subn(r"(< ?)?%s(?!\S)", "", command)
        if inputs != 1 or re.search(r"[%&;'\"]", command):
            continue
        tool, *options = command.split()
        triple = re.search(r"-m(?:triple|arch)[= ](\w+)", command)
        triple = triple or re.search(r'(?m)^target triple = "(\w+)', text)
        is_amdgcn = triple is not None and triple[1] == "amdgcn"
        if tool == "llc" and is_amdgcn and not any(map(_PARTIAL.match, options)):
            yield [option for option in options if not _REPLACED.match(option)]


def _preference(options: list[str]) -> tuple[bool, int]:
    """Tuning needs optimisation, and has the most to do on the newest GPU."""
    gpu = re.search(r"-mcpu[= ]gfx([0-9a-f]+)", " ".join(options))
    return "-O0" not in options, int(gpu[1], 16) if gpu else 0


def _without_comments(text: str) -> str:
    return re.sub(r"(?m)^\s*;.*\n", "", text)


def choose_compiles(text: str) -> list[list[str]]:
    """The options of at most one RUN line for each selector."""
    if "XFAIL:" in text or len(_without_comments(text)) > _MOST_BYTES:
        return []
    chosen = {}
    for options in sorted(_plain_compiles(text), key=_preference):
        is_global = any(re.fullmatch(r"--?global-isel(=1|=true)?", o) for o in options)
        chosen[is_global] = options
    return list(chosen.values())


def _hazard(box: Sandbox, text: str, options: list[str], code: bytes) -> str:
    """What the checker finds in the code, if it can judge it."""
    flags, text = " ".join(options), _without_comments(text)
    gpu = re.search(r"-mcpu[= ](\S+)", flags)
    if not gpu or not machine_code.is_covered(gpu[1]):
        return ""
    if _ASSEMBLY.search(text) or not machine_code.can_judge(text):
        return ""
    wave64 = "+wavefrontsize64" in flags + text
    found = machine_code.findings(box.bin / machine_code.CHECKER, code, wave64)
    return "\n".join(f"{function}: {what}" for function, what in found.items())


def _compile(command: list[str]) -> "subprocess.CompletedProcess[bytes]":
    env = {**os.environ, "LLVM_DISABLE_SYMBOLIZATION": "1"}
    return attempt([*_LIMITS, *command], env=env)


def _failure(box: Sandbox, test: str, options: list[str]) -> str:
    """What the checker says, or what llc says if the tuning makes it fail."""
    source = box.src / test
    llc = [str(box.bin / "llc"), *options, "-verify-machineinstrs", "-filetype=obj"]
    llc += ["-o", "-", str(source)]
    tuned = _compile(llc)
    if tuned.returncode == 0:
        found = _hazard(box, source.read_text(errors="replace"), options, tuned.stdout)
        return found and f"`{shlex.join(llc)}` fails the checker\n{found}"
    untuned = _compile([*llc, OFF])
    # An llc that lacks the option would otherwise excuse every failure.
    if untuned.returncode != 0 and f"'{OFF}'".encode() not in untuned.stderr:
        return ""
    lines = tuned.stderr.decode(errors="replace").splitlines()
    # The verifier prints the whole function first.
    start = next((n for n, line in enumerate(lines) if line.startswith("***")), 0)
    head = f"`{shlex.join(llc)}` exited with {tuned.returncode}"
    return "\n".join([head, *lines[start:][:20]])


def run_tuned(
    box: Sandbox, upstream: Iterable[str], wanted: re.Pattern[str], jobs: int
) -> Results:
    """Compile the inputs of these tests under the machine verifier and the checker."""
    compiles = {
        test: chosen
        for test in upstream
        if runs_untuned(test) and test.endswith(".ll") and wanted.search(PREFIX + test)
        if (chosen := choose_compiles((box.src / test).read_text(errors="replace")))
    }
    if compiles:
        note(f"compiling {len(compiles)} of upstream's inputs with tuning on")

    def problem(test: str) -> str:
        failures = (_failure(box, test, options) for options in compiles[test])
        return next(filter(None, failures), "")

    results = Results()
    pool = ThreadPoolExecutor(jobs)
    try:
        for test, text in zip(compiles, pool.map(problem, compiles)):
            if text:
                print(f"FAIL: {PREFIX}{test}\n{text}", flush=True)
            results.record(PREFIX + test, not text)
    finally:
        pool.shutdown(cancel_futures=True)
    return results
