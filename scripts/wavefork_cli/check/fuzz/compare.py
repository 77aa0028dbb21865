"""Runs programs on the host and in one configuration, and compares the results."""

import io
import os
import re
import shlex
import subprocess
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from ...support.errors import Error
from ...support.process import tripped_assertion
from . import device, host, layout
from .program import Program

GPUS = "gfx900 gfx90a gfx942 gfx950 gfx1030 gfx1100 gfx1201 gfx1250".split()
_BOTH_WAVE_SIZES = ("gfx1030", "gfx1100", "gfx1201")
SELECTORS = ("dag", "gisel")
LEVELS = (0, 1, 2, 3)
_SECONDS = 60


@dataclass(frozen=True)
class Configuration:
    gpu: str
    force_wave64: bool
    selector: str
    level: int

    def __str__(self) -> str:
        wave = "-wave64" if self.force_wave64 else ""
        return f"{self.gpu}{wave}-{self.selector}-O{self.level}"

    def options(self) -> list[str]:
        return [
            "-mtriple=amdgcn-amd-amdhsa",
            f"-mcpu={self.gpu}",
            *(["-mattr=+wavefrontsize64"] if self.force_wave64 else []),
            f"-global-isel={int(self.selector == 'gisel')}",
            f"-O{self.level}",
        ]


def configurations(
    gpus: list[str], selectors: list[str], levels: list[int]
) -> list[Configuration]:
    return [
        Configuration(gpu, force_wave64, selector, level)
        for gpu in gpus
        for force_wave64 in (False, True)
        if gpu in _BOTH_WAVE_SIZES or not force_wave64
        for selector in selectors
        for level in levels
    ]


@dataclass(frozen=True)
class Tools:
    # Stock's lli, llvm-reduce, opt and ld.lld, and the two under test.
    stock_bin: Path
    llc: Path
    interpreter: Path


@dataclass(frozen=True)
class Failure:
    # Equal for failures that look alike, and kept by a reduction.
    kind: str
    detail: str
    # The result that is wrong.
    slot: int | None = None


class NoReference(Error):
    """The host gave no results for a program."""


class Undefined(NoReference):
    """The program's results are not defined."""


def execute(
    command: list[str], folder: Path, seconds: float = _SECONDS
) -> "subprocess.CompletedProcess[bytes]":
    environment = {**os.environ, "LLVM_DISABLE_SYMBOLIZATION": "1"}
    try:
        return subprocess.run(
            command, cwd=folder, env=environment, capture_output=True, timeout=seconds
        )
    except subprocess.TimeoutExpired:
        return subprocess.CompletedProcess(command, 1, b"", b"error: timed out")


def expected(
    tools: Tools, programs: Sequence[Program], folder: Path, seconds: float = _SECONDS
) -> list[bytes]:
    """For each program, the results of all work-items on the host."""
    if any(host.is_plainly_undefined(program.text) for program in programs):
        raise Undefined("the program may use a value that is not defined")
    (folder / "host.ll").write_text(host.module(programs))
    # The host's own vector code is not always right: X86 narrows a 64-bit
    # (sext * sext) >> 16 to PMULHW, which loses the upper bits.
    opt = [str(tools.stock_bin / "opt"), "-passes=scalarizer", "host.ll", "-o=host.bc"]
    lli = [str(tools.stock_bin / "lli"), "-O0", "-fast-isel=false", "-jit-kind=mcjit"]
    for command in (opt, [*lli, "host.bc"]):
        done = execute(command, folder, seconds)
        if done.returncode == host.UNDEFINED:
            raise Undefined("the program has undefined behaviour")
        if done.returncode != 0:
            raise NoReference(_tool_failure(done).detail)
    output = io.BytesIO(done.stdout)
    return [output.read(layout.ITEMS * p.data.result_bytes) for p in programs]


def prepare(programs: Sequence[Program], folder: Path) -> None:
    """Write the files that `check` reads."""
    (folder / "kernel.ll").write_text(device.module(programs))
    for program in programs:
        arguments = "\n".join(device.arguments(program)) + "\n"
        (folder / f"{program.prefix}arguments").write_text(arguments)


def _compile(tools: Tools, configuration: Configuration) -> list[list[str]]:
    return [
        [str(tools.llc), *configuration.options(), "-filetype=obj", "kernel.ll"],
        [str(tools.stock_bin / "ld.lld"), "-shared", "kernel.o", "-o", "kernel.hsaco"],
    ]


def _launch(tools: Tools, program: Program) -> list[str]:
    arguments = f"@{program.prefix}arguments"
    return [str(tools.interpreter), "kernel.hsaco", "--check-banks", arguments]


def script(tools: Tools, configuration: Configuration, program: Program) -> str:
    """The commands of `check` for a shell."""
    commands = [*_compile(tools, configuration), _launch(tools, program)]
    return "\n".join(map(shlex.join, commands))


def _tool_failure(done: "subprocess.CompletedProcess[bytes]") -> Failure:
    tool, text = Path(done.args[0]).name, done.stderr.decode(errors="replace")
    if assertion := tripped_assertion(text):
        return Failure(f"{tool} {assertion}", f"{tool}: {assertion}")
    found = re.search(r"(?:error|LLVM ERROR): (.*)", text)
    message = found[1] if found else f"crashed with status {done.returncode}"
    message = re.sub(r"^<unknown>[:0 ]*(in function .*?\): )?", "", message)
    # The words before the first name or number, and any opcode, tell errors apart.
    gist = re.split(r"[:%<\d]| at ", message)[0]
    opcode = re.findall(r"\bG_\w+|(?<=: )[a-z]+_\w+", message)[:1]
    return Failure(" ".join([tool, gist.strip(), *opcode]), f"{tool}: {message}")


def _difference(want: bytes, got: bytes, data: layout.Data) -> Failure:
    offset = next(n for n, pair in enumerate(zip(want, got)) if pair[0] != pair[1])
    item, slot = divmod(offset // layout.SLOT_BYTES, data.result_slots)
    start = offset - offset % layout.SLOT_BYTES
    place = slice(start, start + layout.SLOT_BYTES)
    right, wrong = want[place], got[place]
    # Leave out the part of the slot that neither side wrote.
    size = max(len(side.rstrip(bytes([layout.FILL]))) for side in (right, wrong))
    return Failure(
        "wrong result",
        f"result {slot} of work-item {item} is 0x{wrong[:size][::-1].hex()}, "
        f"but 0x{right[:size][::-1].hex()} on the host",
        slot,
    )


def check(
    tools: Tools,
    configuration: Configuration,
    programs: Sequence[Program],
    wanted: Sequence[bytes],
    folder: Path,
) -> list[Failure | None]:
    """Compile and run the programs that `prepare` put in the folder."""

    def run(program: Program, want: bytes) -> Failure | None:
        done = execute(_launch(tools, program), folder)
        if done.returncode != 0:
            return _tool_failure(done)
        got = device.results(done.stdout)
        return None if got == want else _difference(want, got, program.data)

    for command in _compile(tools, configuration):
        done = execute(command, folder)
        if done.returncode != 0:
            return [_tool_failure(done)] * len(programs)
    return list(map(run, programs, wanted))
