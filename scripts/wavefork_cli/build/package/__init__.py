"""`wavefork package`: a tarball, a .deb and a conda package of the build."""

import argparse
import os
import re
import shutil
import tempfile
import time
from pathlib import Path

from ...series import sync, upstream
from ...series.tree import current_changes
from ...support import apt, files
from ...support.commands import Subparsers, add_jobs
from ...support.errors import Error
from ...support.process import note, run
from ...support.project import Project
from .. import cmake, debian, hip, modes
from . import conda, notices, portable

PACKAGES = ["dpkg-dev", "file", "patchelf", "zstd"]

CHECKSUMS = "SHA256SUMS"

# A line of CHECKSUMS for one of our packages.
_OUR_CHECKSUM = re.compile(
    r"(?m)^\w+  (wavefork-[\w.]+-linux-[\w-]+\.tar\.gz|wavefork_[\w.]+_[\w-]+\.deb"
    r"|wavefork-[\w.]+-0\.conda)\n"
)


def register(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser(
        "package", help="build, then write the packages to build/dist"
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
    mode = modes.Mode(optimize=args.optimize)
    # Unpacked ones will not do: the packages' dependencies are read from dpkg.
    apt.ensure_installed([*PACKAGES, *modes.packages(project, mode)])
    with tempfile.TemporaryDirectory(prefix="wavefork-") as name:
        libraries = Path(name) if portable.is_possible() else None
        if not libraries:
            note(
                "only Debian 12 for x86-64 makes packages for other systems: the "
                "tarball will need this one's libraries, and there is no conda package"
            )
        modes.build(project, mode, jobs=args.jobs, portable=libraries)
        version = args.version or _snapshot_version(project)
        for path in make(project, version, output, libraries):
            print(path)
    return 0


def _snapshot_version(project: Project) -> str:
    revision = sync.revision(current_changes(project, upstream.source(project)))
    return (
        f"{project.pin.version}.0.{time.strftime('%Y%m%d', time.gmtime())}.{revision}"
    )


def make(
    project: Project, version: str, output: Path, libraries: Path | None = None
) -> list[Path]:
    """Pack the build as it is. The packages replace those of the last run.

    With the portable `libraries`, the tarball is for other systems too.
    """
    if not hip.is_complete(project.build_dir):
        raise Error("the build lacks HIP's files: build it without WAVEFORK_NO_HIP")
    if debian.is_missing(project):
        raise Error("the build lacks Debian's patches, as their download failed")
    with (
        files.lock(project.build_dir / "build.lock", "build"),
        tempfile.TemporaryDirectory(prefix="wavefork-") as name,
    ):
        scratch = Path(name)
        architecture = run(["dpkg", "--print-architecture"]).strip()
        tree = scratch / f"wavefork-{version}-linux-{architecture}"
        _configure(project, version, architecture, scratch)
        note("packing")
        run(["cpack"], cwd=scratch)
        cmake.install(scratch, "Unspecified", tree)
        if libraries:
            portable.convert(project, tree, libraries)
        tarball = scratch / f"{tree.name}.tar.gz"
        run(["tar", "--owner=0", "--group=0", "-czf", tarball, tree.name], cwd=scratch)
        made = [tarball, *scratch.glob("*.deb")]
        if not libraries:
            return _publish(made, output)
        published = _publish([*made, conda.make(tree, version, scratch)], output)
        conda.write_channel(output / "channel", published[-1], version)
        return published


def _configure(project: Project, version: str, architecture: str, obj: Path) -> None:
    note("finding the dependencies")
    depends = notices.dependencies(project)
    notices.write(project, depends, obj / "notices")
    settings = {
        "BUILD": project.build_dir,
        "NOTICES": obj / "notices",
        "VERSION": version,
        "ARCHITECTURE": architecture,
        "DEPENDS": ", ".join(depends),
    }
    options = [f"-DWAVEFORK_{key}={value}" for key, value in settings.items()]
    source = project.root / "cmake" / "package"
    run(["cmake", "-G", "Ninja", "-S", source, "-B", obj, *options])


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
