"""Debian's packages for a user who cannot install them: unpacked into the cache."""

import json
import os
import tempfile
from collections.abc import Collection, Iterable
from pathlib import Path

from . import apt, elf, files
from .process import attempt, note, run


class Unpacked:
    """A folder that has, laid out as / is, the packages that the system lacks."""

    def __init__(self, cache: Path) -> None:
        self._cache = cache
        self.root = cache / "packages"
        self._record = self.root / "versions.json"

    def versions(self) -> dict[str, str]:
        return dict(json.loads(files.read(self._record) or b"{}"))

    def add(self, packages: Collection[str], with_source: str | None) -> None:
        """Unpack these, and what they need and the system lacks.

        The packages that are built from `with_source` share a prefix, so they are
        all unpacked, even if some are installed.
        """
        with files.lock(self._cache / "packages.lock", "download"):
            have = self.versions()
            if set(packages) <= set(have):
                return
            note(f"unpacking packages into {self.root}, as only root can install them")
            release = apt.OwnRelease(self._cache)
            needed = release.closure([*packages, *have, "patchelf"])
            installed = set(apt.installed_versions(needed))
            if with_source:
                installed -= apt.installed_from(with_source)
            new = {
                name: version
                for name, version in needed.items()
                if name not in installed and have.get(name) != version
            }
            if new:
                self._unpack(release, [f"{n}={version}" for n, version in new.items()])
            files.write(self._record, json.dumps({**have, **new}, indent=1))

    def activate(self) -> None:
        """Let the programs that we start find these, after the system's own."""
        folders = {"PATH": "usr/bin", "PYTHONPATH": "usr/lib/python3/dist-packages"}
        for variable, name in folders.items():
            entries = list(filter(None, os.environ.get(variable, "").split(":")))
            if (self.root / name).exists() and str(self.root / name) not in entries:
                os.environ[variable] = ":".join([*entries, str(self.root / name)])

    def _unpack(self, release: apt.PrivateApt, packages: Iterable[str]) -> None:
        with tempfile.TemporaryDirectory(dir=self._cache) as scratch:
            for archive in release.download(packages, Path(scratch)):
                run(["dpkg-deb", "-x", archive, self.root])
        self.activate()
        self._mend_links()
        self._add_run_paths()

    def _mend_links(self) -> None:
        """Lead each link to its target, which may be here or in the system."""
        for link in filter(Path.is_symlink, sorted(self.root.rglob("*"))):
            text = link.readlink()
            if text.is_relative_to(self.root):
                continue
            place = Path("/", link.parent.relative_to(self.root))
            in_system = Path(os.path.normpath(place / text))
            here = self.root / in_system.relative_to("/")
            if os.path.lexists(here) and not text.is_absolute():
                continue
            if not link.exists() or os.path.lexists(here):
                link.unlink()
                link.symlink_to(here if os.path.lexists(here) else in_system)

    def _add_run_paths(self) -> None:
        """LD_LIBRARY_PATH would make our tools load the stock libLLVM."""
        patterns = ("lib/*-linux-gnu/*.so*", "usr/lib/*-linux-gnu/*.so*")
        homes = {p.name: str(p.parent) for g in patterns for p in self.root.glob(g)}
        for path in elf.find(self.root, "**/bin/*", "**/*.so*"):
            needed = attempt(["patchelf", "--print-needed", path]).stdout.decode()
            if folders := {homes[name] for name in needed.split() if name in homes}:
                before = run(["patchelf", "--print-rpath", path]).rstrip("\n")
                for folder in sorted(folders - set(before.split(":"))):
                    run(["patchelf", "--add-rpath", folder, path])
