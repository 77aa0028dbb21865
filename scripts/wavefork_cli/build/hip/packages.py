"""Fetches the Debian packages that cmake/hip/pin.json names, and takes their files.

A package gets a new Debian revision, and so a new checksum, whenever it moves to
another suite. The pin therefore has its upstream version, and a checksum of only
what we take from it.
"""

import json
import os
import re
import shutil
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from ...support import apt, files
from ...support.errors import Error
from ...support.process import note, run
from ...support.project import Project

PIN = "cmake/hip/pin.json"
EXPORTS = "share/hip/{}.exports"
"""The functions of one of ROCm's libraries: NAME or NAME@@VERSION on each line."""

# Nothing that we take depends on the host, so one checksum serves every host.
_ARCHITECTURE = "amd64"

_REMEDY = """\
Check the network and apt's sources, and try again. Otherwise:
- Put its .deb for amd64 in a folder, and set WAVEFORK_HIP_PACKAGES to that folder.
  Debian keeps every version at snapshot.debian.org.
- Or set WAVEFORK_NO_HIP=1, to build the tools without HIP's files."""


@dataclass(frozen=True)
class Package:
    name: str
    version: str
    sha256: str
    # The folders that we take, by their place in a ROCm.
    folders: tuple[str, ...] = ()
    # The library of which we take only the list of functions.
    exports: str | None = None

    def has_version(self, debian: str) -> bool:
        return re.match(rf"(\d+:)?{re.escape(self.version)}[-+]", debian) is not None


def fetch(project: Project) -> list[Path]:
    """A folder in ROCm's layout for each package. The caller holds a lock."""
    pin = json.loads((project.root / PIN).read_bytes())
    suites = [apt.PrivateApt(project.cache, s, _ARCHITECTURE) for s in pin["suites"]]
    folders = []
    for name, fields in pin["packages"].items():
        package = Package(name, pin["version"], **fields)
        folder = project.cache / "hip" / "packages" / f"{name}-{package.sha256[:16]}"
        if not folder.exists():
            note(f"fetching {name} {package.version}")
            _fetch(package, suites, folder)
        folders.append(folder)
    return folders


def _fetch(package: Package, suites: list[apt.PrivateApt], folder: Path) -> None:
    problems: list[str] = []
    with tempfile.TemporaryDirectory(prefix="wavefork-") as scratch:
        for archive in _candidates(package, suites, Path(scratch), problems):
            try:
                with files.staged(folder) as staging:
                    _take(package, archive, staging)
                return
            except Error as error:
                problems.append(f"{archive.name}: {error}")
    causes = "".join(f"  {problem}\n" for problem in dict.fromkeys(problems))
    raise Error(f"cannot get {package.name} {package.version}:\n{causes}{_REMEDY}")


def _candidates(
    package: Package, suites: list[apt.PrivateApt], scratch: Path, problems: list[str]
) -> Iterator[Path]:
    """The .deb files that may be the pinned package, fetched one at a time."""
    if local := os.environ.get("WAVEFORK_HIP_PACKAGES"):
        found = sorted(Path(local).glob(f"{package.name}_*.deb"))
        if not found:
            problems.append(f"{local} has no {package.name}_*.deb")
        yield from found
    for suite in suites:
        try:
            versions = suite.versions(package.name)
            for version in filter(package.has_version, versions):
                yield from suite.download([f"{package.name}={version}"], scratch)
            if not any(map(package.has_version, versions)):
                has = ", ".join(versions) or "no such package"
                problems.append(f"Debian {suite.name} has {has}")
        except Error as error:
            problems.append(str(error))


def _take(package: Package, archive: Path, folder: Path) -> None:
    with tempfile.TemporaryDirectory(dir=folder.parent) as name:
        tree = Path(name)

        def find(pattern: str) -> Path:
            found = min(tree.rglob(pattern), key=lambda p: len(p.parts), default=None)
            if found is None:
                raise Error(f"it has no {pattern}")
            return found

        run(["dpkg-deb", "-x", archive, tree])
        for part in package.folders:
            shutil.copytree(find(part), folder / part)
        if package.exports:
            listed = _functions(find(f"lib{package.exports}.so.*"))
            files.write(folder / EXPORTS.format(package.exports), listed)
        digest = files.digest(files.read_tree(folder, "."))
        if digest != package.sha256:
            raise Error(f"its files have the checksum {digest}, not that in {PIN}")
        if package.folders:
            notice = folder / "share/hip" / f"{package.name}.copyright"
            files.write(notice, find("copyright").read_bytes())


def _functions(library: Path) -> str:
    table = run(["readelf", "--wide", "--dyn-syms", library])
    names = re.findall(r"(?m) FUNC +GLOBAL +DEFAULT +\d+ (\S+)$", table)
    return "".join(f"{name}\n" for name in sorted(names))
