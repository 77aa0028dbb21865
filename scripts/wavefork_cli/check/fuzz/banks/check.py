"""Compiles a batch of programs and looks for faults in the result."""

import re
import subprocess
from itertools import zip_longest
from pathlib import Path

from ....support.process import run_bytes
from ....support.programs.banks.program import Setup
from ..tools import SECONDS

TOOLS = ("llc", "llvm-mc", "llvm-objdump")

# An instruction that addresses a VGPR above v255 names it in a comment.
HIGH_VGPR = re.compile(r"/\*v[^*]*\*/")


def find_fault(tools: Path, setup: Setup, mir: str) -> str | None:
    """Describes what is wrong with the code for `mir`, if anything is."""
    try:
        compiled = subprocess.run(
            [tools / "llc", "-x", "mir", *setup.llc_options],
            input=mir.encode(),
            capture_output=True,
            timeout=SECONDS,
        )
    except subprocess.TimeoutExpired:
        return f"llc did not finish in {SECONDS} seconds"
    if compiled.returncode != 0:
        errors = compiled.stderr.decode(errors="replace").strip()
        return errors or f"llc exited with {compiled.returncode}"

    # The compiler prints the registers that it means. The disassembler has only
    # the encoded instructions to go by, and must arrive at the same ones.
    target = ["--triple=amdgcn", f"--mcpu={setup.cpu}"]
    code = run_bytes(
        [tools / "llvm-mc", *target, "--filetype=obj"], stdin=compiled.stdout
    )
    listing = run_bytes([tools / "llvm-objdump", *target, "-d", "-"], stdin=code)
    for meant, found in zip_longest(
        _high_lines(compiled.stdout), _high_lines(listing), fillvalue=""
    ):
        if HIGH_VGPR.findall(meant) != HIGH_VGPR.findall(found):
            return f"llc prints `{meant}` but llvm-objdump prints `{found}`"
    return None


def _high_lines(assembly: bytes) -> list[str]:
    lines = assembly.decode().splitlines()
    return [line.split("// ")[0].strip() for line in lines if "/*v" in line]
