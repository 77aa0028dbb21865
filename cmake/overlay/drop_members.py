"""Copies a static library without the members that our objects replace.

usage: drop_members.py LLVM_BIN ARCHIVE OUTPUT OBJECT...

A member's name lacks its folder, so one archive can hold several AMDGPU.cpp.o.
The one that an object replaces is the one that defines the same symbols.
"""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path


def output(*command: str | Path, cwd: str | None = None) -> str:
    return subprocess.check_output(command, cwd=cwd, text=True)


def strong_symbols(tools: Path, path: Path) -> set[str]:
    options = ("--defined-only", "--extern-only", "--no-weak", "--just-symbol-name")
    return set(output(tools / "llvm-nm", "--quiet", *options, path).split())


def replaced_member(tools: Path, archive: Path, ours: Path) -> int | None:
    """Which of the members with the object's name it replaces, counting from 1."""
    count = output(tools / "llvm-ar", "t", archive).split().count(ours.name)
    symbols = strong_symbols(tools, ours)
    with tempfile.TemporaryDirectory() as folder:
        for index in range(1, count + 1):
            output(tools / "llvm-ar", "xN", str(index), archive, ours.name, cwd=folder)
            theirs = strong_symbols(tools, Path(folder, ours.name))
            if theirs & symbols or not (theirs or symbols):
                return index
    return None


def main() -> None:
    tools, stock, result, *objects = (Path(a).absolute() for a in sys.argv[1:])
    result.parent.mkdir(exist_ok=True)
    partial = result.with_suffix(".partial")
    shutil.copyfile(stock, partial)
    for ours in objects:
        if index := replaced_member(tools, partial, ours):
            output(tools / "llvm-ar", "dN", str(index), partial, ours.name)
    partial.replace(result)


if __name__ == "__main__":
    main()
