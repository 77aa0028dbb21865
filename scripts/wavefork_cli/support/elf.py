"""Finds ELF files, and drops symbol versions from 64-bit, little-endian ones.

patchelf can clear a symbol's version, but leaves the file's need of that version,
and the loader refuses a file for that alone.
"""

import mmap
import struct
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

_SHT_DYNAMIC, _SHT_DYNSYM = 6, 11
_SHT_VERNEED, _SHT_VERSYM = 0x6FFFFFFE, 0x6FFFFFFF
_DT_VERNEEDNUM = 0x6FFFFFFF
_UNVERSIONED = 1

_SECTION = struct.Struct("<IIQQQQIIQQ")
_SYMBOL = struct.Struct("<I20x")
_DYNAMIC = struct.Struct("<QQ")
# Elf64_Verneed, for a library, and Elf64_Vernaux, for one of its versions.
_NEED = struct.Struct("<HHIII")
_AUX = struct.Struct("<IHHII")


class _Section(NamedTuple):
    name: int
    type: int
    flags: int
    address: int
    offset: int
    size: int
    link: int
    info: int
    alignment: int
    entry_size: int


class _Version(NamedTuple):
    hash: int
    flags: int
    number: int
    name: int


def find(root: Path, *patterns: str) -> list[Path]:
    """The ELF files that match, without links to them."""

    def is_elf(path: Path) -> bool:
        if path.is_symlink() or not path.is_file():
            return False
        with path.open("rb") as stream:
            return stream.read(4) == b"\x7fELF"

    return sorted(p for pattern in patterns for p in root.glob(pattern) if is_elf(p))


def drop_versions(path: Path, is_dropped: Callable[[str], bool]) -> set[str]:
    """Make the file do without these versions. Returns the symbols that had one."""
    with path.open("r+b") as stream, mmap.mmap(stream.fileno(), 0) as data:
        file = _File(data)
        if _SHT_VERNEED not in file.index:
            return set()
        needs = file.needs()
        dropped = {
            version.number
            for versions in needs.values()
            for version in versions
            if is_dropped(file.string(version.name))
        }
        kept = {
            library: rest
            for library, versions in needs.items()
            if (rest := [v for v in versions if v.number not in dropped])
        }
        file.set_needs(kept)
        return file.clear_symbols(dropped)


class _File:
    def __init__(self, data: mmap.mmap) -> None:
        self._data = data
        self._table, count = struct.unpack_from("<Q12xH", data, 0x28)
        self._sections = [
            _Section(*_SECTION.unpack_from(data, self._table + n * _SECTION.size))
            for n in range(count)
        ]
        self.index = {section.type: n for n, section in enumerate(self._sections)}

    def _section(self, kind: int) -> _Section:
        return self._sections[self.index[kind]]

    def string(self, offset: int) -> str:
        start = self._sections[self._section(_SHT_DYNSYM).link].offset + offset
        return self._data[start : self._data.find(b"\0", start)].decode()

    def needs(self) -> dict[int, list[_Version]]:
        """The versions of each library, which is given by the offset of its name."""
        section = self._section(_SHT_VERNEED)
        result: dict[int, list[_Version]] = {}
        place = section.offset
        for _ in range(section.info):
            _, count, library, first, step = _NEED.unpack_from(self._data, place)
            entry = place + first
            for _ in range(count):
                *fields, following = _AUX.unpack_from(self._data, entry)
                result.setdefault(library, []).append(_Version(*fields))
                entry += following
            place += step
        return result

    def set_needs(self, needs: dict[int, list[_Version]]) -> None:
        """Replace the list by a part of it."""
        table = b""
        for left, (library, versions) in zip(range(len(needs), 0, -1), needs.items()):
            step = _NEED.size + len(versions) * _AUX.size if left > 1 else 0
            table += _NEED.pack(1, len(versions), library, _NEED.size, step)
            for version in versions:
                table += _AUX.pack(*version, _AUX.size * (version != versions[-1]))
        section = self._section(_SHT_VERNEED)
        self._data[section.offset : section.offset + len(table)] = table
        header = self._table + self.index[_SHT_VERNEED] * _SECTION.size
        changed = section._replace(size=len(table), info=len(needs))
        _SECTION.pack_into(self._data, header, *changed)
        dynamic = self._section(_SHT_DYNAMIC)
        for place in range(dynamic.offset, dynamic.offset + dynamic.size, 16):
            if _DYNAMIC.unpack_from(self._data, place)[0] == _DT_VERNEEDNUM:
                _DYNAMIC.pack_into(self._data, place, _DT_VERNEEDNUM, len(needs))

    def clear_symbols(self, numbers: set[int]) -> set[str]:
        """Take these versions from the symbols. Returns their names."""
        symbols, versions = self._section(_SHT_DYNSYM), self._section(_SHT_VERSYM)
        names = set()
        for n in range(symbols.size // _SYMBOL.size):
            place = versions.offset + 2 * n
            if struct.unpack_from("<H", self._data, place)[0] in numbers:
                struct.pack_into("<H", self._data, place, _UNVERSIONED)
                entry = symbols.offset + n * _SYMBOL.size
                names.add(self.string(*_SYMBOL.unpack_from(self._data, entry)))
        return names
