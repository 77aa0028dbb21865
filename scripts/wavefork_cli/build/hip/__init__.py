"""HIP for the built clang: Debian's files and ours, laid out as ROCm is.

clang takes the folder above its own for a ROCm installation if it has that shape,
so no flag or config file is needed.
"""

import os
from pathlib import Path

from ...support import files
from ...support.process import note
from ...support.project import Project
from ..installed import Installed
from . import headers, packages, runtime

_DESCRIPTION = "share/hip"
# By this file, clang also tells our HIP from a user's ROCm.
_STAMP = f"{_DESCRIPTION}/wavefork-stamp"
_PARTS = ("amdgcn/bitcode", "include/hip", "lib/libamdhip64.so", "bin/hipcc")

# Our own files, by their place in the prefix.
_OURS = {
    "bin/hipcc": "scripts/hip/hipcc",
    "bin/hipconfig": "scripts/hip/hipconfig",
    **{
        f"lib/cmake/{name}/{name}-{kind}.cmake": f"cmake/hip/{source}.cmake"
        for name in ("hip", "hip-lang", "hiprtc")
        for kind, source in (
            ("config", f"{name}-config"),
            ("config-version", "config-version"),
        )
    },
}


def is_wanted() -> bool:
    return not os.environ.get("WAVEFORK_NO_HIP")


def sdk(project: Project) -> Path:
    """The cache's copy, fit for --rocm-path. It is made when first asked for."""
    key = _key(project)
    folder = project.cache / "hip" / key[:16]
    with files.lock(folder.parent / "lock", "download"):
        if not is_complete(folder):
            sources = packages.fetch(project)
            with files.staged(folder) as staging:
                for source in sources:
                    files.link_into(staging, *source.iterdir())
                headers.adapt(project, staging / "include")
                runtime.build(project, staging)
                for path, ours in _OURS.items():
                    files.write(staging / path, (project.root / ours).read_bytes())
                for program in (staging / "bin").iterdir():
                    program.chmod(0o755)
                files.write(staging / _STAMP, key)
    return folder


def _key(project: Project) -> str:
    """A digest of all that decides what the files are."""
    recipe = {p.name: p.read_bytes() for p in Path(__file__).parent.glob("*.py")}
    return files.digest(
        {**recipe, **files.read_tree(project.root, "cmake/hip", "scripts/hip")}
    )


def install(project: Project, prefix: Path) -> None:
    """Make the clang in `prefix`/bin compile and link HIP with no further flags."""
    if is_complete(prefix) and files.read(prefix / _STAMP) == _key(project).encode():
        return
    source = sdk(project)
    installed = Installed(prefix, "hip")
    paths = {prefix / p.relative_to(source) for p in source.rglob("*") if p.is_file()}
    foreign = sorted(filter(Path.exists, paths - installed.paths()))
    if foreign and not (prefix / _STAMP).exists():
        note(f"leaving out our HIP files, which would replace {foreign[0]}")
        return
    installed.remove()
    installed.add(paths)
    # The stamp is written last, so an interrupted copy does not look complete.
    files.write(prefix / _STAMP, None)
    for folder in (*source.iterdir(), *(source / "share").iterdir()):
        if folder not in (source / "share", source / _DESCRIPTION):
            files.link_into((prefix / folder.relative_to(source)).parent, folder)
    description = set((source / _DESCRIPTION).iterdir()) - {source / _STAMP}
    files.link_into(prefix / _DESCRIPTION, *description, source / _STAMP)


def is_complete(prefix: Path) -> bool:
    """Whether `prefix` has our HIP files."""
    return all((prefix / part).exists() for part in (*_PARTS, _STAMP))


def notices(prefix: Path) -> list[Path]:
    """The copyright files of the packages that the files in `prefix` are from."""
    paths = Installed(prefix, "hip").paths()
    return sorted(path for path in paths if path.suffix == ".copyright")
