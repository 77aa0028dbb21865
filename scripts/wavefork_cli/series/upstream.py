"""Gets the pinned llvm-project source into the cache, and verifies it."""

import os
import shutil
from collections.abc import Callable
from pathlib import Path

from ..support import files
from ..support.apt import PrivateApt
from ..support.errors import Error
from ..support.git import git, keep_bytes
from ..support.process import note, run
from ..support.project import Project

# The parts of llvm-project that either build mode reads.
PARTS = (
    ".clang-format",
    ".clang-tidy",
    "LICENSE.TXT",
    "clang",
    "cmake",
    "libc",
    "libunwind",
    "lld",
    "llvm",
    "third-party",
)

# What a checkout is verified by. Tarballs and checkouts differ in other files.
CODE = ("llvm/include", "llvm/lib", "clang/include", "clang/lib", "lld/ELF")


def code_digest(source: Path) -> str:
    code = files.read_tree(source, *CODE)
    return files.digest({path: code[path] for path in code if "/." not in path})


def debian_package(project: Project) -> str:
    return f"llvm-toolchain-{project.pin.major}"


def cache_folder(project: Project) -> Path:
    return project.cache / "upstream" / project.pin.code_sha256[:12]


def source(project: Project, given: Path | None = None) -> Path:
    """The pristine source. Other trees hard-link to it: never write into it."""
    if given is None and os.environ.get("WAVEFORK_SOURCE"):
        given = Path(os.environ["WAVEFORK_SOURCE"])
    if given is not None:
        _verify(project, given)
    pristine = cache_folder(project) / "source"
    if pristine.exists():
        return pristine
    with files.lock(cache_folder(project) / "lock", "download"):
        if not pristine.exists():
            with files.staged(pristine) as partial:
                if given is None:
                    _download(project, partial)
                else:
                    _extract(given, partial)
    return pristine


def repository(project: Project) -> Path:
    """A bare repository whose branch `upstream` is the pristine source."""
    pristine = source(project)
    bare = cache_folder(project) / "git"
    with files.lock(cache_folder(project) / "git.lock", "import into git"):
        if not bare.exists():
            note("importing the source into git, once (about a minute)")
            with files.staged(bare) as partial:
                git(partial, "init", "-q", "--bare", "--initial-branch=upstream")
                keep_bytes(partial)
                settings = (
                    # Stream into one pack, not into a file for each object.
                    "core.bigFileThreshold=1",
                    "pack.compression=1",
                    "user.name=llvm-project",
                    "user.email=",
                    "commit.gpgSign=false",
                )
                options = [part for setting in settings for part in ("-c", setting)]
                options += [f"--git-dir={partial}", f"--work-tree={pristine}"]
                git(pristine, *options, "add", "--force", "--all")
                subject = f"LLVM {project.pin.version}"
                git(pristine, *options, "commit", "-q", "--no-verify", "-m", subject)
    return bare


def check_is_checkout(path: Path) -> None:
    if not (path / "llvm" / "lib").is_dir():
        raise Error(f"{path} is not an llvm-project checkout: it has no llvm/lib")


def _verify(project: Project, path: Path) -> None:
    pin = project.pin
    if path.is_dir():
        check_is_checkout(path)
        expected, actual = pin.code_sha256, code_digest(path)
        advice = f"Check out llvmorg-{pin.version}, without local changes."
    elif path.is_file():
        expected, actual = pin.tarball_sha256, files.sha256(path)
        advice = (
            "Only Debian's source tarball is pinned. For another archive of this "
            "release, unpack it and give the folder."
        )
    else:
        raise Error(f"no LLVM source at {path}: no such file or folder")
    if actual != expected:
        raise Error(
            f"wrong checksum: {path} is not LLVM {pin.version}\n"
            f"  expected SHA-256 {expected}\n"
            f"  found    SHA-256 {actual}\n{advice}"
        )


def _extract(path: Path, folder: Path) -> None:
    """Put PARTS of a verified tarball or checkout into `folder`."""
    note(f"unpacking {path}")
    if path.is_dir():
        run(["cp", "-a", *(p for n in PARTS if (p := path / n).exists()), folder])
        return
    run(
        ["tar", "-xf", str(path.absolute()), "--strip-components=1", "--no-same-owner"]
        + ["--wildcards", "--no-wildcards-match-slash"]
        + [f"*/{part}" for part in PARTS],
        cwd=folder,
    )


def _from_debian(project: Project, scratch: Path) -> Path:
    problems = []
    for suite in project.pin.debian_suites:
        try:
            apt = PrivateApt(project.cache, suite)
            package = debian_package(project)
            for path in apt.download_source(package, scratch, project.pin.version):
                if ".orig.tar." in path.name:
                    return path
            problems.append(f"{package} in {suite} has no upstream tarball")
        except Error as error:
            problems.append(str(error))
    raise Error("; ".join(problems) or "the pin names no suite")


def _from_git(project: Project, scratch: Path) -> Path:
    url = os.environ.get("WAVEFORK_GIT_URL") or project.pin.git_url
    tag = f"llvmorg-{project.pin.version}"
    clone = ["clone", "--depth=1", f"--branch={tag}", "--", url, "checkout"]
    git(scratch, "-c", "advice.detachedHead=false", *clone, show=True)
    return scratch / "checkout"


def _download(project: Project, folder: Path) -> None:
    ways: dict[str, Callable[[Project, Path], Path]] = {
        "Debian's source package": _from_debian,
        "upstream's git repository": _from_git,
    }
    problems = []
    scratch = cache_folder(project) / "download"
    for name, fetch in ways.items():
        note(f"fetching LLVM {project.pin.version} from {name}")
        shutil.rmtree(scratch, ignore_errors=True)
        scratch.mkdir()
        try:
            fetched = fetch(project, scratch)
            _verify(project, fetched)
        except Error as error:
            problems.append(f"- {name}: {error}")
        else:
            _extract(fetched, folder)
            return
        finally:
            shutil.rmtree(scratch, ignore_errors=True)
    raise Error(
        f"found no source of LLVM {project.pin.version}:\n"
        + "\n".join(problems)
        + "\nGive a tarball or an llvm-project checkout with `build --source PATH`.\n"
        + f"Debian's snapshot archive keeps every tarball of {debian_package(project)}."
    )
