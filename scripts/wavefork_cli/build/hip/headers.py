"""Gives back to HIP's headers what programs for HIP 5 and 6 rely on."""

import re
from pathlib import Path

from ...support import files
from ...support.errors import Error
from ...support.project import Project

# A header, a pattern for the place in it, and the new text of that place.
_EDITS = (
    # clang includes this header ahead of every HIP source.
    (
        "hip_version.h",
        r"(?=#endif\s*\Z)",
        "// Added by Wavefork.\n#include <hip/wavefork/macros.h>\n\n",
    ),
    (
        "hip_runtime.h",
        r"(?=#include <hip/hip_version\.h>)",
        "// Added by Wavefork.\n#include <hip/wavefork/includes.h>\n\n",
    ),
    (
        "amd_detail/amd_warp_functions.h",
        r"(?s)inline __device__ const struct \{.*?\} warpSize\{\};",
        "// Changed by Wavefork: a constant, wherever the wave size is known.\n"
        "#ifdef __AMDGCN_WAVEFRONT_SIZE\n"
        "inline constexpr int warpSize = __AMDGCN_WAVEFRONT_SIZE;\n"
        "#else\n\\g<0>\n#endif",
    ),
)


def adapt(project: Project, include: Path) -> None:
    for name, place, text in _EDITS:
        header = include / "hip" / name
        edited, count = re.subn(place, text, header.read_text(encoding="utf-8"))
        if count != 1:
            raise Error(f"HIP's {name} has {count} places for our change, not one")
        files.write(header, edited)
    for ours in (project.root / "cmake/hip").glob("*.h"):
        files.write(include / "hip/wavefork" / ours.name, ours.read_bytes())
