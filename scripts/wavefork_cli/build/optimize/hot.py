"""Turns samples of the program counter into a list of source files."""

import json
import re
import struct
from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from ...series.model import Changes
from ...support.process import run
from ...support.project import Project
from .. import plan

# How much of the time in the files that can be recompiled the hot ones cover.
# Beyond it, twice as many files add only a tenth.
COVERAGE = 0.85

LIBRARIES = ("LLVM", "clang-cpp")

# The parts of each project that compile, and that upstream gives no special flags.
_GENERIC = {
    "llvm": "Analysis Bitcode Bitstream CodeGen IR MC Support Transforms",
    "clang": "AST Analysis Basic CodeGen Lex Parse Sema Serialization",
}
# These need a table that is generated beside them, and is not installed.
_NEEDS_TABLE = re.compile(r"clang/lib/(AST/(ByteCode/|AttrDoc)|Sema/SemaLookup\.)")


@dataclass(frozen=True)
class File:
    source: str
    # The object or archive that a library takes its code from.
    holder: str
    samples: int


def samples_by_symbol(project: Project, library: Path, samples: bytes) -> Counter[str]:
    options = ("--defined-only", "--numeric-sort", "--portability")
    listing = run([project.stock_bin / "llvm-nm", *options, library])
    rows = [row for row in map(str.split, listing.splitlines()) if row[1] in "tTwW"]
    starts = [int(row[2], 16) for row in rows]
    counts: Counter[str] = Counter()
    for (offset,) in struct.iter_unpack("=Q", samples):
        name, _, start, size = rows[bisect_right(starts, offset) - 1]
        if 0 <= offset - int(start, 16) < int(size, 16):
            counts[name] += 1
    return counts


class Sources:
    """Finds the source of an object of the overlay build, or of a stock one."""

    def __init__(self, folder: Path, changes: Changes, pristine: Path) -> None:
        src, obj = folder / "src", folder / "obj"
        self._changes, self._pristine = changes, pristine
        self._compiled = {}
        for entry in json.loads((obj / "compile_commands.json").read_bytes()):
            output = obj / entry["command"].rpartition(" -o ")[2].split()[0]
            if (source := Path(entry["file"])).is_relative_to(src):
                self._compiled[output] = str(source.relative_to(src))
        self._generic = defaultdict(list)
        for top, parts in _GENERIC.items():
            for part in parts.split():
                for path in (src / top / "lib" / part).rglob("*.cpp"):
                    if not _NEEDS_TABLE.match(name := str(path.relative_to(src))):
                        self._generic[f"{path.name}.o"].append(name)

    def find(self, holder: str, member: str) -> str | None:
        """None for a file that must stay as stock compiled it."""
        if not member:
            return self._compiled.get(Path(holder))
        library = Path(holder).stem.removeprefix("lib")
        found = [
            source
            for source in self._generic[member]
            if plan.library_of(source, self._changes, self._pristine) == library
        ]
        return found[0] if len(found) == 1 else None


def rank(
    project: Project,
    plain: Path,
    library: str,
    sources: Sources,
    counts: Mapping[str, int],
) -> list[File]:
    """A library's files that can be recompiled and have samples, the hottest first."""
    listed = (plain / f"{library}.inputs").read_text().split(";")
    inputs = [path for path in listed if path.endswith((".o", ".a"))]
    options = ("--defined-only", "--print-file-name", "--just-symbol-name", "--quiet")
    owners = defaultdict(list)
    for line in run([project.stock_bin / "llvm-nm", *options, *inputs]).splitlines():
        place, _, symbol = line.rpartition(": ")
        if symbol in counts:
            owners[symbol].append(place)
    # An inline function is in many files, and is no reason to choose one of them.
    places: Counter[str] = Counter()
    for symbol, (place, *others) in owners.items():
        if not others:
            places[place] += counts[symbol]
    ranked = []
    for place, samples in places.most_common():
        holder, member = (place, "") if place in inputs else place.rsplit(":", 1)
        if source := sources.find(holder, member):
            ranked.append(File(source, holder, samples))
    return ranked


def choose(ranked: list[File], limit: int | None) -> list[File]:
    left = COVERAGE * sum(file.samples for file in ranked)
    chosen = []
    for file in sorted(ranked, key=lambda file: -file.samples)[:limit]:
        if left <= 0:
            break
        chosen.append(file)
        left -= file.samples
    return chosen


def cmake(chosen: list[File]) -> str:
    return "".join(
        f"list(APPEND HOT_SOURCES [[{file.source}]]) # {file.samples} samples\n"
        f"list(APPEND HOT_INPUTS [[{file.holder}]])\n"
        for file in sorted(chosen, key=lambda file: file.source)
    )
