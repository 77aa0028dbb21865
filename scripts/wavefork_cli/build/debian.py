"""Debian's own patches to LLVM, for the files that the overlay build recompiles.

The stock objects have them, so an object of ours that replaces one must too. They
are applied to all of the libraries' sources; the series alone decides which of
those are compiled.
"""

import json
import re
import tempfile
from pathlib import Path

from ..series import upstream
from ..series.model import Changes
from ..support import apt, files, git
from ..support.errors import Error
from ..support.process import attempt, note, run
from ..support.project import Project
from . import stock

_FOLDERS = ("llvm/lib", "clang/lib")
_TARGET = re.compile(rb"^\+\+\+ [^/\s]+/(\S+)", re.MULTILINE)
# The names of the patches that change each file.
_INDEX = "patches.json"


def patched_sources(project: Project, pristine: Path, changes: Changes) -> Changes:
    """The sources that Debian patches, with both its changes and ours.

    The build works without them, so a failed download is not an error. The next
    call tries again.
    """
    if not stock.is_packaged(project):
        return {}
    folder = _folder(project)
    with files.lock(folder.with_suffix(".lock"), "download"):
        if not folder.exists():
            with tempfile.TemporaryDirectory(prefix="wavefork-") as scratch:
                try:
                    patches = _download(project, Path(scratch))
                except Error as error:
                    note(f"warning: building without Debian's own patches: {error}")
                    return {}
                with files.staged(folder) as partial:
                    _apply(patches, pristine, partial)
    result: Changes = {}
    for path, names in json.loads((folder / _INDEX).read_bytes()).items():
        ours = changes.get(path)
        result[path] = (
            files.read(folder / path)
            if ours is None
            else _merge(ours, pristine / path, folder / path, path, names)
        )
    return result


def is_missing(project: Project) -> bool:
    """Whether the stock libraries have patches that could not be fetched."""
    return stock.is_packaged(project) and not _folder(project).exists()


def _folder(project: Project) -> Path:
    """Another revision of the stock packages may bring other patches."""
    revision = files.digest({"versions": stock.check(project).encode()})[:12]
    return upstream.cache_folder(project) / f"debian-{revision}"


def _download(project: Project, scratch: Path) -> Path:
    """Unpack the source package's debian/. Returns the folder of its patches."""
    package, version = upstream.debian_package(project), project.pin.version
    problems = []
    for suite in project.pin.debian_suites:
        note(f"fetching Debian's patches to LLVM from {suite}")
        try:
            debian = apt.PrivateApt(project.cache, suite)
            for path in debian.download_packaging(package, scratch):
                if path.name.startswith(f"{package}_{version}-"):
                    run(["tar", "-xf", path, "--no-same-owner"], cwd=scratch)
                    return scratch / "debian" / "patches"
            problems.append(f"{package} in {suite} is not LLVM {version}")
        except Error as error:
            problems.append(str(error))
    raise Error("; ".join(problems) or "the pin names no suite")


def _apply(patches: Path, pristine: Path, folder: Path) -> None:
    """Put Debian's version of each source that it changes into `folder`."""
    index: dict[str, list[str]] = {}
    for name in re.findall(r"(?m)^[^#\s]+", (patches / "series").read_text()):
        diff = (patches / name).read_bytes()
        targets = {target.decode() for target in _TARGET.findall(diff)}
        paths = sorted(path for path in targets if path.startswith(_FOLDERS))
        if not paths:
            continue
        for path in paths:
            if path not in index:
                files.write(folder / path, files.read(pristine / path))
            index.setdefault(path, []).append(name)
        result = git.apply(folder, diff, *(f"--include={path}" for path in paths))
        if result.returncode != 0:
            cause = result.stderr.decode(errors="replace").strip()
            raise Error(f"Debian's patch {name} does not apply to upstream:\n{cause}")
    files.write(folder / _INDEX, json.dumps(index))


def _merge(ours: bytes, base: Path, theirs: Path, path: str, names: list[str]) -> bytes:
    with tempfile.TemporaryDirectory(prefix="wavefork-") as name:
        folder = Path(name)
        files.write(folder / "ours", ours)
        labels = ("-L", "the series", "-L", "upstream", "-L", "Debian")
        result = attempt(
            ["git", "merge-file", "--stdout", *labels, "ours", base, theirs],
            cwd=folder,
            env=git.environment(folder),
        )
    if result.returncode == 0:
        return result.stdout
    conflict = re.search(rb"(?ms)^<{7} .*?^>{7} [^\n]*", result.stdout)
    shown = (conflict[0] if conflict else result.stderr).decode(errors="replace")
    raise Error(
        f"the series' change to {path} conflicts with Debian's {', '.join(names)}:\n"
        f"{shown}\nMove the change away from these lines, or use `build --full`."
    )
