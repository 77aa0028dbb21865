"""Tells the compiler what holds of every program's memory, here and there."""

import re
import zlib

# A pattern, what is put after it, and in one of how many places.
_PROMISES = (
    (r"(?m)^define .*? ptr addrspace\(1\)(?= %results)", " noalias", 3),
    (r"(?m)^define .*? ptr addrspace\(3\)(?= %row)", " noalias", 3),
    (r"(?m)^define amdgpu_kernel .*?\(ptr addrspace\(1\)", " noalias", 2),
    (r"(?m)= load [^\[\n]*, align \d+$", ", !noundef !{}", 3),
    (r"(?m)(= load|^ *store) (?!atomic).*, align \d+$", ", !nontemporal !{i32 1}", 12),
    (
        r"(?m)= atomicrmw .*, align \d+$",
        ", !amdgpu.no.fine.grained.memory !{}, !amdgpu.no.remote.memory !{}",
        2,
    ),
)


def add(text: str, seed: int) -> str:
    """The choice depends on the line alone, so that it survives a reduction."""
    for pattern, addition, places in _PROMISES:
        for found in reversed(list(re.finditer(pattern, text))):
            if zlib.crc32(f"{addition}{found[0]}{seed}".encode()) % places == 0:
                text = text[: found.end()] + addition + text[found.end() :]
    return text
