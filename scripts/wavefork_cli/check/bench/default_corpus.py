"""The default corpus: each side's clang builds it from Debian's packages."""

import functools
import re
import tempfile
from dataclasses import dataclass
from pathlib import Path

from ...build import hip
from ...support import apt, files
from ...support.errors import Error
from ...support.process import note, run
from ...support.project import Project
from .measure import binaries, measure
from .programs import PROGRAMS, SUITE, Package, Program
from .runner import Side


class Sources:
    """The packages' GPU code, fetched into the cache when first needed."""

    def __init__(self, project: Project) -> None:
        self.project = project
        self._debian = apt.PrivateApt(project.cache, SUITE)

    def folder(self, package: Package) -> Path:
        """The package's code. Its file `origin` names the download."""
        folder = self.project.cache / "bench" / SUITE / package.name
        with files.lock(folder.parent / "lock", "download"):
            if not folder.exists():
                note(f"fetching {package.name}")
                with files.staged(folder) as staging:
                    self._fetch(package, staging)
        return folder

    def _fetch(self, package: Package, folder: Path) -> None:
        with tempfile.TemporaryDirectory(dir=folder) as download:
            tree = Path(download)
            if package.is_source:
                tarballs = self._debian.download_source(package.name, tree)
                archive = next(path for path in tarballs if ".orig." in path.name)
                run(["tar", "-xf", archive, "-C", tree, "--strip-components=1"])
            else:
                [archive] = self._debian.download([package.name], tree)
                run(["dpkg-deb", "-x", archive, tree])
            if not (tree / package.folder).is_dir():
                raise Error(f"there is no {package.folder} in {archive.name}")
            files.link_into(folder, *(tree / package.folder).iterdir())
        files.write(folder / "origin", archive.name)
        # CLBlast wraps each of its files in a C++ raw string.
        for part in list(folder.rglob("*.opencl")):
            files.write(part, re.sub(rb'(?m)^(R"\(|\)")', b"", part.read_bytes()))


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
