"""Tells the compiler what holds of every program's memory, here and there."""

import re
import zlib
from functools import partial

# A pattern, what is put after it, and in one of how many places.
_PROMISES = (
    (r"(?m)^define .*? ptr addrspace\(1\)(?= %results)", " noalias", 3),
    (r"(?m)^define .*? ptr addrspace\(3\)(?= %row)", " noalias", 3),
    (r"(?m)^define amdgpu_kernel .*?\(ptr addrspace\(1\)", " noalias", 2),
    (r"(?m)= load [^\[{\n]*, align \d+$", ", !noundef !{}", 3),
    (r"(?m)(= load|^ *store) (?!atomic).*, align \d+$", ", !nontemporal !{i32 1}", 12),
    (
        r"(?m)= atomicrmw .*, align \d+$",
        ", !amdgpu.no.fine.grained.memory !{}, !amdgpu.no.remote.memory !{}",
        2,
    ),
)


def _extended(addition: str, places: int, seed: int, found: re.Match[str]) -> str:
    """The choice depends on the line alone, so that it survives a reduction."""
    is_chosen = zlib.crc32(f"{addition}{found[0]}{seed}".encode()) % places == 0
    return found[0] + addition if is_chosen else found[0]


def add(text: str, seed: int) -> str:
    for pattern, addition, places in _PROMISES:
        text = re.sub(pattern, partial(_extended, addition, places, seed), text)
    return text
