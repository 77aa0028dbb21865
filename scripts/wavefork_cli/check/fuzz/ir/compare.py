"""Runs programs on the host and in one configuration, and compares the results."""

import io
from collections.abc import Sequence
from pathlib import Path

from ....support.errors import Error
from ....support.programs.ir import device, host, layout
from ....support.programs.ir.program import Program
from ..configuration import Configuration
from ..tools import SECONDS, Failure, Tools, execute, tool_failure


class NoReference(Error):
    """The host gave no results for a program."""


class Undefined(NoReference):
    """The program's results are not defined."""


def expected(
    tools: Tools, programs: Sequence[Program], folder: Path, seconds: float = SECONDS
) -> list[bytes]:
    """For each program, the results of all work-items on the host."""
    if any(host.is_plainly_undefined(program.text) for program in programs):
        raise Undefined("the program may use a value that is not defined")
    (folder / "host.ll").write_text(host.module(programs))
    # The host's own vector code is not always right: X86 narrows a 64-bit
    # (sext * sext) >> 16 to PMULHW, which loses the upper bits.
    opt = [str(tools.stock_bin / "opt"), "-passes=scalarizer", "host.ll", "-o=host.bc"]
    lli = [str(tools.stock_bin / "lli"), "-O0", "-fast-isel=false", "-jit-kind=mcjit"]
    # X86's own conversion to bfloat flushes denormals.
    lli.append("-mattr=-avx512bf16,-avxneconvert")
    for command in (opt, [*lli, "host.bc"]):
        done = execute(command, folder, seconds)
        if done.returncode == host.UNDEFINED:
            raise Undefined("the program has undefined behaviour")
        if done.returncode != 0:
            raise NoReference(tool_failure(done).detail)
    output = io.BytesIO(done.stdout)
    return [output.read(layout.ITEMS * p.data.result_bytes) for p in programs]


def prepare(programs: Sequence[Program], folder: Path) -> None:
    """Write the files that `check` reads."""
    (folder / "kernel.ll").write_text(device.module(programs))
    for program in programs:
        arguments = "\n".join(device.arguments(program)) + "\n"
        (folder / f"{program.prefix}arguments").write_text(arguments)


def _compile(tools: Tools, configuration: Configuration) -> list[list[str]]:
    llc, opt = (str(tools.compiler_bin / name) for name in ("llc", "opt"))
    is_ours = tools.compiler_bin != tools.stock_bin
    options = [*configuration.llc_options(), "-verify-machineinstrs"]
    first, source = [], "kernel.ll"
    if level := configuration.optimizer:
        target, source = configuration.target_options(), "optimized.bc"
        first = [[opt, *target, f"-O{level}", "kernel.ll", "-o", source]]
    return [
        *first,
        [llc, *options, "-filetype=obj", source, "-o", "kernel.o"],
        [str(tools.stock_bin / "ld.lld"), "-shared", "kernel.o", "-o", "kernel.hsaco"],
        *([[str(tools.checker), "kernel.hsaco"]] if is_ours else []),
    ]


def _launch(tools: Tools, program: Program) -> list[str]:
    arguments = f"@{program.prefix}arguments"
    return [str(tools.interpreter), "kernel.hsaco", "--check-banks", arguments]


def commands(
    tools: Tools, configuration: Configuration, program: Program
) -> list[list[str]]:
    """What `check` runs."""
    return [*_compile(tools, configuration), _launch(tools, program)]


def _difference(want: bytes, got: bytes, data: layout.Data) -> Failure:
    offset = next(n for n, pair in enumerate(zip(want, got)) if pair[0] != pair[1])
    item, slot = divmod(
        offset // layout.SLOT_BYTES, data.result_bytes // layout.SLOT_BYTES
    )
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
            return tool_failure(done)
        got = device.results(done.stdout)
        return None if got == want else _difference(want, got, program.data)

    for command in _compile(tools, configuration):
        done = execute(command, folder)
        if done.returncode != 0:
            return [tool_failure(done)] * len(programs)
    return list(map(run, programs, wanted))
