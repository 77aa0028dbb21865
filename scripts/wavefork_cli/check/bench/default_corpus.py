"""The default corpus: each side's clang builds it from Debian's packages."""

import functools
import tempfile
from dataclasses import dataclass
from pathlib import Path

from ...build import hip
from ...support import files
from ...support.project import Project
from ..sources import Sources
from .measure import binaries, measure
from .programs import PROGRAMS, Program
from .runner import Side


@dataclass(frozen=True)
class SourceUnit:
    program: Program
    gpu: str
    sources: Sources

    @property
    def name(self) -> str:
        return f"{self.program.name}.{self.gpu}"

    def bitcode(self, side: Side, timeout: int) -> Path:
        """Build the bitcode, unless the cache has it from this very compiler."""
        project = self.sources.project
        folder = self.sources.folder(self.program.package)
        command = self._command(side.bin_dir / "clang", hip.sdk(project))
        key = files.digest(
            {
                "command": repr(command).encode(),
                "compiler": _fingerprint(side.bin_dir).encode(),
                "package": files.read(folder / "origin"),
                "source": files.read(folder / self.program.source),
            }
        )
        toolchain = files.digest({str(side.bin_dir): None})[:16]
        kept = project.cache / "bench" / "bitcode" / toolchain / self.name
        result = kept / f"{key}.bc"
        if not result.exists():
            with tempfile.TemporaryDirectory() as scratch:
                built = Path(scratch, "unit.bc")
                measure([*command, "-o", str(built)], timeout, cwd=folder)
                for stale in kept.glob("*.bc"):
                    stale.unlink(missing_ok=True)
                files.write(result, built.read_bytes())
        return result

    def _command(self, clang: Path, sdk: Path) -> list[str]:
        if self.program.source.suffix == ".hip":
            language = [
                "-xhip",
                f"--offload-arch={self.gpu}",
                "--offload-device-only",
                "--no-gpu-bundle-output",
                "-fuse-cuid=none",
                f"--hip-path={sdk}",
                f"-isystem{sdk / 'include'}",
            ]
        else:
            language = [
                "-xcl",
                "-cl-std=CL1.2",
                "--target=amdgcn-amd-amdhsa",
                f"-mcpu={self.gpu}",
                "-mllvm=-amdgpu-internalize-symbols",
            ]
        return [
            str(clang),
            *language,
            f"--rocm-device-lib-path={sdk / 'amdgcn' / 'bitcode'}",
            *("-O3", "-w", "-c", "-emit-llvm", "-I."),
            *self.program.flags,
            str(self.program.source),
        ]


def units(project: Project) -> list[SourceUnit]:
    sources = Sources(project)
    return [
        SourceUnit(program, gpu, sources)
        for program in PROGRAMS
        for gpu in program.gpus
    ]


@functools.cache
def _fingerprint(bin_dir: Path) -> str:
    """A digest of clang and of the libraries that hold its passes."""
    return " ".join(map(files.sha256, binaries(bin_dir / "clang")))
