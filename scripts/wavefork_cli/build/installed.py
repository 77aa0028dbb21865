"""The record of what was installed in the build folder, which may hold other files."""

import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from ..support import files


class Installed:
    """One group of files in `prefix`. The caller holds the folder's lock."""

    def __init__(self, prefix: Path, group: str) -> None:
        self._prefix = prefix
        self._record = prefix / f"installed-{group}.txt"

    def paths(self) -> set[Path]:
        lines = os.fsdecode(files.read(self._record) or b"").splitlines()
        return {self._prefix / line for line in lines if self._is_inside(line)}

    @staticmethod
    def _is_inside(name: str) -> bool:
        return bool(name) and not name.startswith("/") and ".." not in name.split("/")

    def add(self, paths: Iterable[Path]) -> None:
        names = {str(p.relative_to(self._prefix)) for p in (*self.paths(), *paths)}
        files.write(self._record, os.fsencode("".join(f"{n}\n" for n in sorted(names))))

    def remove(self) -> None:
        """Remove these files, and the folders that held nothing else."""
        for path in self.paths():
            if path.is_symlink() or path.is_file():
                path.unlink()
            with suppress(OSError):
                for folder in path.relative_to(self._prefix).parents[:-1]:
                    (self._prefix / folder).rmdir()
        files.write(self._record, None)
