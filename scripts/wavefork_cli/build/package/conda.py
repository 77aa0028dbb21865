"""The conda package of the portable tools, and a local channel that offers it."""

import json
import os
import zipfile
from pathlib import Path

from ...support import files
from ...support.process import run
from . import portable

_SUBDIR = "linux-64"
# A folder of its own, apart from conda's LLVM.
_HOME = "lib/wavefork"
# The tools that conda's LLVM does not have.
_ON_PATH = ("hip-emulate", "hipcc", "hipconfig", "llvm-amdgpu-check", "llvm-amdgpu-run")


def _index(version: str) -> dict[str, object]:
    return {
        "name": "wavefork",
        "version": version,
        "build": "0",
        "build_number": 0,
        "subdir": _SUBDIR,
        "depends": [f"__glibc >={portable.GLIBC}"],
        # That package has a bin/hipcc too.
        "constrains": ["hipcc <0a0"],
        "license": "Apache-2.0 WITH LLVM-exception",
    }


def make(tree: Path, version: str, scratch: Path) -> Path:
    """Move `tree` into a package, in the folder `scratch`."""
    name, root = f"wavefork-{version}-0", scratch / "conda"
    for folder in ("bin", "lib"):
        (root / folder).mkdir(parents=True)
    tree.rename(root / _HOME)
    for tool in _ON_PATH:
        (root / "bin" / tool).symlink_to(f"../{_HOME}/bin/{tool}")
    paths = sorted(path for path in root.rglob("*") if path.is_file())
    listing = {"paths_version": 1, "paths": [_describe(p, root) for p in paths]}
    files.write(root / "info/paths.json", json.dumps(listing))
    files.write(root / "info/index.json", json.dumps(_index(version)))

    package = scratch / f"{name}.conda"
    with zipfile.ZipFile(package, "w") as archive:
        archive.writestr("metadata.json", json.dumps({"conda_pkg_format_version": 2}))
        for kind, folders in (("pkg", ["bin", "lib"]), ("info", ["info"])):
            part = root / f"{kind}-{name}.tar.zst"
            options = ("--owner=0", "--group=0", "--zstd")
            run(["tar", *options, "-cf", part, *folders], cwd=root)
            archive.write(part, part.name)
    return package


def _describe(path: Path, root: Path) -> dict[str, object]:
    return {
        "_path": path.relative_to(root).as_posix(),
        "path_type": "softlink" if path.is_symlink() else "hardlink",
        "sha256": files.sha256(path),
        "size_in_bytes": path.stat().st_size,
    }


def write_channel(channel: Path, package: Path, version: str) -> None:
    """Make `channel` offer the package, by a link, in place of the last one."""
    link = channel / _SUBDIR / package.name
    link.parent.mkdir(parents=True, exist_ok=True)
    for old in filter(Path.is_symlink, link.parent.glob("wavefork-*.conda")):
        old.unlink()
    link.symlink_to(os.path.relpath(package, link.parent))
    size, sha256 = package.stat().st_size, files.sha256(package)
    record = {**_index(version), "size": size, "sha256": sha256}
    for subdir, records in ((_SUBDIR, {package.name: record}), ("noarch", {})):
        index = {"info": {"subdir": subdir}, "packages": {}, "packages.conda": records}
        files.write(channel / subdir / "repodata.json", json.dumps(index, indent=1))
