"""`wavefork package`: a relocatable tarball and a .deb of the build."""

import argparse
import os
import re
import shutil
import tempfile
import time
from pathlib import Path

from ..series import sync, upstream
from ..series.tree import current_changes
from ..support import apt, files
from ..support.commands import Subparsers, add_jobs
from ..support.errors import Error
from ..support.process import note, run
from ..support.project import Project
from . import debian, hip, modes

PACKAGES = ["dpkg-dev", "file"]

CHECKSUMS = "SHA256SUMS"

# A line of CHECKSUMS for one of our packages.
_OUR_CHECKSUM = re.compile(
    r"(?m)^\w+  (wavefork-[\w.]+-linux-[\w-]+\.tar\.gz|wavefork_[\w.]+_[\w-]+\.deb)\n"
)

# What dpkg-shlibdeps cannot see: libLLVM loads the first three when it needs them,
# and clang takes the host's C++ library and linker from the last.
_ALSO_DEPENDS = ["libedit2", "libxml2", "libz3-4", "g++"]

# The licences of what is compiled into the tools. That of a source is its head.
_LICENCES = {
    "llvm": "llvm/LICENSE.TXT",
    "clang": "clang/LICENSE.TXT",
    "lld": "lld/LICENSE.TXT",
    "blake3": "llvm/lib/Support/BLAKE3/LICENSE",
    "convert-utf": "llvm/lib/Support/ConvertUTF.cpp",
    "md5": "llvm/lib/Support/MD5.cpp",
    "regex": "llvm/lib/Support/COPYRIGHT.regex",
    "system": "llvm/include/llvm/Support/LICENSE.TXT",
    "unicode": "llvm/lib/Support/UnicodeNameToCodepointGenerated.cpp",
    "xxhash": "llvm/lib/Support/xxhash.cpp",
}

_DEPENDENCIES = """\
These tools need the following Debian packages, or their like on another system:

{depends}
"""


def register(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser(
        "package", help="build, then write a tarball and a .deb to build/dist"
    )
    parser.add_argument(
        "--optimize",
        action=argparse.BooleanOptionalAction,
        default=False,
        help="package the result of `build --optimize`, not the plain build",
    )
    parser.add_argument(
        "--version",
        help="the packages' version: LLVM's and a release number, such as 22.1.8.1; "
        "by default a snapshot's, with the date and the series revision",
    )
    parser.add_argument(
        "-o", "--output", type=Path, metavar="DIR", help="write them here instead"
    )
    add_jobs(parser, "parallel compiles")
    parser.set_defaults(func=_main)


def _main(project: Project, args: argparse.Namespace) -> int:
    llvm = project.pin.version
    form = rf"{re.escape(llvm)}(\.[0-9A-Za-z]+)*"
    if args.version is not None and not re.fullmatch(form, args.version):
        raise Error(f"{args.version!r} is not a version of the form {llvm}.N")
    if not shutil.which("dpkg"):
        raise Error("packages are made on Debian, and this system has no dpkg")
    output: Path = (args.output or project.build_dir / "dist").absolute()
    output.mkdir(parents=True, exist_ok=True)
    apt.ensure_installed(PACKAGES)
    modes.build(project, modes.Mode(optimize=args.optimize), jobs=args.jobs)
    for path in make(project, args.version or _snapshot_version(project), output):
        print(path)
    return 0


def _snapshot_version(project: Project) -> str:
    revision = sync.revision(current_changes(project, upstream.source(project)))
    return (
        f"{project.pin.version}.0.{time.strftime('%Y%m%d', time.gmtime())}.{revision}"
    )


def make(project: Project, version: str, output: Path) -> list[Path]:
    """Pack the build as it is. The packages replace those of the last run."""
    if not hip.is_complete(project.build_dir):
        raise Error("the build lacks HIP's files: build it without WAVEFORK_NO_HIP")
    if debian.is_missing(project):
        raise Error("the build lacks Debian's patches, as their download failed")
    with (
        files.lock(project.build_dir / "build.lock", "build"),
        tempfile.TemporaryDirectory(prefix="wavefork-") as name,
    ):
        scratch = Path(name)
        note("finding the dependencies")
        depends = _dependencies(project)
        _write_notices(project, depends, scratch / "notices")
        settings = {
            "BUILD": project.build_dir,
            "NOTICES": scratch / "notices",
            "VERSION": version,
            "ARCHITECTURE": run(["dpkg", "--print-architecture"]).strip(),
            "DEPENDS": ", ".join(depends),
        }
        options = [f"-DWAVEFORK_{key}={value}" for key, value in settings.items()]
        source = project.root / "cmake" / "package"
        run(["cmake", "-G", "Ninja", "-S", source, "-B", scratch, *options])
        note("packing")
        run(["cpack"], cwd=scratch)
        made = [*scratch.glob("*.tar.gz"), *scratch.glob("*.deb")]
        return _publish(made, output)


def _dependencies(project: Project) -> list[str]:
    """The Debian packages that the built tools and libraries need."""
    prefix, major = project.build_dir, project.pin.major

    def is_binary(path: Path) -> bool:
        if path.is_symlink() or not path.is_file():
            return False
        with path.open("rb") as stream:
            return stream.read(4) == b"\x7fELF"

    paths = (p for name in ("bin", "lib", "libexec") for p in prefix.glob(f"{name}/*"))
    with tempfile.TemporaryDirectory(prefix="wavefork-") as folder:
        files.write(Path(folder, "debian/control"), "")
        # Our own libraries belong to no package, and stand for two of the system's.
        options = ["-O", "--ignore-missing-info", f"-l{prefix / 'lib'}"]
        options += [f"-xlibllvm{major}", f"-xlibclang-cpp{major}"]
        command = ["dpkg-shlibdeps", *options, *map(str, filter(is_binary, paths))]
        found = run(command, cwd=Path(folder)).strip().partition("=")[2].split(", ")
    names = {entry.split()[0] for entry in found}
    return sorted([*found, *(name for name in _ALSO_DEPENDS if name not in names)])


def _write_notices(project: Project, depends: list[str], folder: Path) -> None:
    indented = "  " + "\n  ".join(depends)
    files.write(folder / "DEPENDENCIES", _DEPENDENCIES.format(depends=indented))
    ours = project.root / "cmake" / "package"
    shutil.copy(ours / "copyright", folder)

    licences = folder / "licenses"
    pristine = upstream.source(project)
    for name, path in _LICENCES.items():
        text = (pristine / path).read_bytes().partition(b"\n#include")[0]
        files.write(licences / f"{name}.txt", text)
    # libLLVM has Polly from Debian's archives, whose source the build does not get.
    shutil.copy(ours / "isl.txt", licences)
    debian = Path(f"/usr/share/doc/llvm-{project.pin.major}/copyright")
    shutil.copy(debian, licences / "debian-llvm.txt")
    for notice in hip.notices(project.build_dir):
        shutil.copy(notice, licences)


def _publish(made: list[Path], output: Path) -> list[Path]:
    output.mkdir(parents=True, exist_ok=True)
    earlier = os.fsdecode(files.read(output / CHECKSUMS) or b"")
    sums = "".join(f"{files.sha256(path)}  {path.name}\n" for path in made)
    for path in made:
        partial = shutil.move(path, output / f".{path.name}.partial")
        Path(partial).replace(output / path.name)
    for name in _OUR_CHECKSUM.findall(earlier):
        if name not in (path.name for path in made):
            (output / name).unlink(missing_ok=True)
    files.write(output / CHECKSUMS, os.fsencode(sums + _OUR_CHECKSUM.sub("", earlier)))
    return [output / path.name for path in made]
