"""Other people's GPU code, fetched from Debian into the cache."""

import re
import tempfile
from dataclasses import dataclass
from pathlib import Path

from ..support import apt, files
from ..support.errors import Error
from ..support.process import note, run
from ..support.project import Project


@dataclass(frozen=True)
class Package:
    """A Debian package that holds GPU source code in `folder`."""

    name: str
    folder: str
    is_source: bool = False
    suite: str = "trixie"


class Sources:
    """The packages' GPU code, fetched into the cache when first needed."""

    def __init__(self, project: Project) -> None:
        self.project = project

    def folder(self, package: Package) -> Path:
        """The package's code. Its file `origin` names the download."""
        folder = self.project.cache / "bench" / package.suite / package.name
        with files.lock(folder.parent / "lock", "download"):
            if not folder.exists():
                note(f"fetching {package.name}")
                with files.staged(folder) as staging:
                    self._fetch(package, staging)
        return folder

    def _fetch(self, package: Package, folder: Path) -> None:
        debian = apt.PrivateApt(self.project.cache, package.suite)
        with tempfile.TemporaryDirectory(dir=folder) as download:
            tree = Path(download)
            if package.is_source:
                tarballs = debian.download_source(package.name, tree)
                archive = next(path for path in tarballs if ".orig." in path.name)
                run(["tar", "-xf", archive, "-C", tree, "--strip-components=1"])
            else:
                [archive] = debian.download([package.name], tree)
                run(["dpkg-deb", "-x", archive, tree])
            if not (tree / package.folder).is_dir():
                raise Error(f"there is no {package.folder} in {archive.name}")
            files.link_into(folder, *(tree / package.folder).iterdir())
        files.write(folder / "origin", archive.name)
        # CLBlast wraps each of its files in a C++ raw string.
        for part in list(folder.rglob("*.opencl")):
            files.write(part, re.sub(rb'(?m)^(R"\(|\)")', b"", part.read_bytes()))
