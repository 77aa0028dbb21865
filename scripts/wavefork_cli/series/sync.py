"""Keeps a patched copy of upstream in the cache, touching only what changed."""

import json
from pathlib import Path

from ..support import files
from .model import Changes, is_test

REVISION_HEADER = "llvm/lib/Target/AMDGPU/TargetInfo/WaveforkRevision.inc"


def revision(changes: Changes) -> str:
    """Names the series by what it does to the compiler's source."""
    return files.digest({p: c for p, c in changes.items() if not is_test(p)})[:12]


def sync(folder: Path, pristine: Path, changes: Changes) -> None:
    """Make `folder` the pristine source with these changes. The caller locks it."""
    manifest = folder / "wavefork-changes.json"
    state = json.loads(files.read(manifest) or b"{}")
    if state.get("pristine") != str(pristine):
        with files.staged(folder) as partial:
            files.link_into(partial, *pristine.iterdir())
        state = {"pristine": str(pristine), "paths": []}

    # Record the paths before touching them, so an interruption forgets none.
    reverted = set(state["paths"]) - changes.keys()
    files.write(manifest, json.dumps({**state, "paths": sorted({*reverted, *changes})}))
    for path in reverted:
        files.write(folder / path, files.read(pristine / path))
    for path, content in changes.items():
        files.write(folder / path, content)
    files.write(manifest, json.dumps({**state, "paths": sorted(changes)}))
