"""A corpus that the user gives: a folder of LLVM modules, the same for both sides."""

import re
from dataclasses import dataclass
from pathlib import Path

from ...support.errors import Error
from .runner import Side


@dataclass(frozen=True)
class FileUnit:
    name: str
    gpu: str | None
    path: Path

    def bitcode(self, side: Side, timeout: int) -> Path:
        return self.path


def read_folder(folder: Path) -> list[FileUnit]:
    """The folder's .bc and .ll files. One named UNIT.GPU.bc is for that GPU."""
    if not folder.is_dir():
        raise Error(f"the corpus {folder} is not a folder")
    units: dict[str, FileUnit] = {}
    for path in sorted(folder.absolute().iterdir()):
        if path.suffix not in (".bc", ".ll"):
            continue
        if path.stem in units:
            raise Error(f"the corpus {folder} has both {path.stem}.bc and {path.name}")
        gpu = re.search(r"\.(gfx\d[\w-]*)$", path.stem)
        units[path.stem] = FileUnit(path.stem, gpu[1] if gpu else None, path)
    if not units:
        raise Error(f"the corpus {folder} has no .bc or .ll file")
    return list(units.values())
