"""`wavefork build` and `run`: prepares the source, and has CMake build it."""

import argparse
import json
import os
import shutil
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from pathlib import Path

from ..series import sync, upstream
from ..series.model import Changes
from ..series.tree import current_changes
from ..support import files, host
from ..support.commands import Subparsers, add_jobs, positive, processors
from ..support.errors import Error
from ..support.process import note
from ..support.project import Project
from . import cmake, debian, hip, optimize, stock, system
from .installed import Installed
from .plan import make_plan

PACKAGES = [
    "cmake",
    "g++",
    "git",
    "libedit-dev",
    "libffi-dev",
    "libxml2-dev",
    "libz3-dev",
    "libzstd-dev",
    "ninja-build",
    "xz-utils",
    "zlib1g-dev",
]

# The files that the full build's CMake reads only when it is configured afresh.
_INITIAL_CACHE = ("Full.cmake", "Tools.cmake")


@dataclass(frozen=True)
class Mode:
    full: bool = False
    assertions: bool = False
    optimize: bool = False
    # The most files that `optimize` recompiles.
    hot_files: int | None = None

    @property
    def name(self) -> str:
        kind = "full" if self.full else "overlay"
        return f"{kind}-assertions" if self.assertions else kind

    def folder(self, project: Project) -> Path:
        """Where the cache keeps this mode's source (src) and objects (obj)."""
        return project.cache / self.name

    @staticmethod
    def last_built(project: Project) -> "Mode":
        path = _mode_file(project)
        try:
            return Mode(**json.loads(files.read(path) or b"{}"))
        except (ValueError, TypeError) as error:
            raise Error(f"{path} does not name a build mode: {error}") from error


def _mode_file(project: Project) -> Path:
    return project.build_dir / "mode.json"


def register(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser("build", help="build the tools into build/bin")
    parser.add_argument(
        "--full", action="store_true", help="compile all of llvm-project (hours)"
    )
    parser.add_argument("--assertions", action="store_true", help="enable assertions")
    parser.add_argument(
        "--optimize",
        action="store_true",
        help="make the compiler faster with a profile, as for a release",
    )
    parser.add_argument(
        "--hot-files",
        type=positive,
        metavar="N",
        help="with --optimize: recompile only the N files that take the most time",
    )
    parser.add_argument(
        "--source",
        type=Path,
        metavar="PATH",
        help="take LLVM from this tarball or llvm-project checkout",
    )
    add_jobs(parser, "parallel compiles")
    parser.set_defaults(func=_build_command)

    parser = subparsers.add_parser("run", help="build if needed, then run a tool")
    parser.add_argument("tool", metavar="TOOL")
    parser.add_argument("arguments", nargs=argparse.REMAINDER, metavar="ARGS")
    parser.set_defaults(func=_run_command)


def _build_command(project: Project, args: argparse.Namespace) -> int:
    if args.optimize and (args.full or args.assertions):
        raise Error("--optimize goes with neither --full nor --assertions")
    if args.hot_files and not args.optimize:
        raise Error("--hot-files needs --optimize")
    mode = Mode(args.full, args.assertions, args.optimize, args.hot_files)
    build(project, mode, args.source, args.jobs)
    note(f"the tools are in {project.bin_dir}")
    return 0


def _run_command(project: Project, args: argparse.Namespace) -> int:
    build(project)
    tools = sorted(p.name for p in project.bin_dir.iterdir() if os.access(p, os.X_OK))
    if args.tool not in tools:
        raise Error(f"there is no tool {args.tool!r}. The tools: {', '.join(tools)}")
    tool = project.bin_dir / args.tool
    os.execv(tool, [tool, *args.arguments])


def packages(project: Project, mode: Mode) -> list[str]:
    if mode.full:
        return PACKAGES
    major = project.pin.major
    return [*PACKAGES, *host.llvm_packages(major), *host.runtime_packages(major)]


def _possible(project: Project, mode: Mode) -> Mode:
    """The full build stands for the plain one where there is no stock LLVM."""
    return Mode(full=True) if mode == Mode() and not stock.can_be_had(project) else mode


def _announce(project: Project, mode: Mode) -> None:
    """Say what a first build will cost, before any of it is spent."""
    if (mode.folder(project) / "obj" / "build.ninja").exists():
        return
    llvm = f"LLVM {project.pin.version}"
    if not mode.full:
        note(
            f"the first build fetches {llvm} and HIP, and compiles the AMDGPU backend "
            f"in {project.cache}. That takes about 12 minutes on two cores"
        )
        return
    if not stock.can_be_had(project):
        note(
            f"the fast build needs Debian 12 or 13, for its packages of {llvm}. "
            "A release's tarball or conda package needs no build: see README.md"
        )
    note(
        f"the full build fetches {llvm}, and compiles all of it, with clang and lld, "
        f"in {project.cache}. That takes hours on two cores. If it is interrupted, "
        "the same command goes on from there"
    )


def is_frozen() -> bool:
    """Whether commands are to take the tools as they are."""
    return bool(os.environ.get("WAVEFORK_NO_BUILD"))


def build(
    project: Project,
    mode: Mode | None = None,
    source: Path | None = None,
    jobs: int = processors(),
    portable: Path | None = None,
    also: Sequence[str] = (),
) -> None:
    """Bring the build folder up to date, by default in the mode it was built in.

    The folder `portable` gets the libraries as an old glibc can load them.
    `also` names more packages that the caller needs.
    """
    if mode is None and is_frozen():
        if not (project.bin_dir / "llc").exists():
            raise Error(f"WAVEFORK_NO_BUILD is set, but {project.bin_dir} has no llc")
        if also:
            system.provide(
                project, [*packages(project, Mode.last_built(project)), *also]
            )
        return
    mode = _possible(project, mode or Mode.last_built(project))
    _announce(project, mode)
    system.provide(project, [*packages(project, mode), *also])
    stock_versions = None if mode.full else stock.check(project)
    hip_sdk = hip.sdk(project) if hip.is_wanted() else None
    pristine = upstream.source(project, source)
    folder = mode.folder(project)
    with files.lock(folder / "lock", "build"):
        changes = current_changes(project, pristine)
        generated: Changes = {
            f"wavefork/{path}": content
            for path, content in files.read_tree(project.root, "cmake").items()
        }
        generated[sync.REVISION_HEADER] = f'"{sync.revision(changes)}"\n'.encode()
        if stock_versions is not None:
            plan = make_plan(changes, pristine)
            generated["wavefork/Plan.cmake"] = plan.cmake().encode()
            generated["wavefork/stock-versions.txt"] = stock_versions.encode()
            generated.update(debian.patched_sources(project, pristine, changes))
        sync.sync(folder / "src", pristine, {**changes, **generated})
        _configure(project, mode, changes, hip_sdk)
        if mode.full:
            _build_in_stages(project, mode, jobs)
        else:
            _build_overlay(project, mode, changes, jobs, portable)
        if hip_sdk:
            with files.lock(project.build_dir / "build.lock", "build"):
                hip.install(project, project.build_dir)


def _build_overlay(
    project: Project, mode: Mode, changes: Changes, jobs: int, portable: Path | None
) -> None:
    folder = mode.folder(project)
    cmake.make(folder / "obj", ["all"], jobs)
    libraries = (folder / "obj", "Plain")
    if mode.optimize:
        obj = optimize.build(project, folder, changes, mode.hot_files, jobs)
        libraries = (obj, "Unspecified")
    _install(project, mode, (folder / "obj", "Unspecified"), libraries)
    if portable:
        for obj in (folder / "obj", libraries[0]):
            cmake.make(obj, ["portable"], jobs)
            shutil.copytree(obj / "portable", portable, dirs_exist_ok=True)


def _build_in_stages(project: Project, mode: Mode, jobs: int) -> None:
    obj = mode.folder(project) / "obj"
    for stage in (obj / "wavefork-stages.txt").read_text().splitlines():
        components = stage.split(";")
        # Hours of work should not wait for one file to be mended.
        cmake.make(obj, ["-k0", *components], jobs)
        _install(project, mode, *((obj, component) for component in components))
        note(f"up to date: {' '.join(components)}")


def _configure(
    project: Project, mode: Mode, changes: Changes, hip_sdk: Path | None
) -> None:
    src, obj = mode.folder(project) / "src", mode.folder(project) / "obj"
    ours = src / "wavefork" / "cmake"
    headers = mode.folder(project) / "hip-include"
    # A link, so that new HIP files do not make CMake start afresh.
    headers.unlink(missing_ok=True)
    if hip_sdk:
        headers.symlink_to(hip_sdk / "include")
    options: list[str | Path] = [
        f"-DWAVEFORK_HIP_INCLUDE_DIR={headers if hip_sdk else ''}"
    ]
    settings = b""
    host_tools = _host_tools(project, mode) if mode.full else ["clang++"]
    if mode.full:
        if "llvm-tblgen" in host_tools and not any("/TableGen/" in p for p in changes):
            options += [f"-DWAVEFORK_TABLEGEN_DIR={project.stock_bin}"]
        options += ["-S", src / "llvm", "-C", ours / "Full.cmake"]
        settings = b"".join((ours / name).read_bytes() for name in _INITIAL_CACHE)
    else:
        options += ["-S", ours / "overlay"]
        options += [f"-DWAVEFORK_STOCK_PREFIX={project.stock_prefix}"]
    cmake.configure(
        project,
        obj,
        options,
        mode.assertions,
        settings,
        show=mode.full,
        stock_compiler="clang++" in host_tools,
    )


def _host_tools(project: Project, mode: Mode) -> list[str]:
    """The stock tools that a full build compiles with.

    They are chosen once: taking up one that was installed meanwhile would make
    the build start again.
    """
    record = mode.folder(project) / "obj" / "wavefork-host-tools"
    if not record.exists():
        try:
            system.provide(project, stock.host_packages(project.pin.major))
        except Error as error:
            note(f"going on without the stock clang, which would be faster: {error}")
        files.write(record, "\n".join(stock.host_tools(project)))
    return [t for t in record.read_text().split() if (project.stock_bin / t).exists()]


def _install(project: Project, mode: Mode, *parts: tuple[Path, str]) -> None:
    """Install components, each given with the folder that it was built in."""
    with files.lock(project.build_dir / "build.lock", "build"):
        installed = Installed(project.build_dir, "tools")
        if Mode.last_built(project) != mode:
            installed.remove()
        files.write(_mode_file(project), json.dumps(asdict(mode)))
        for obj, component in parts:
            installed.add(cmake.install(obj, component, project.build_dir))
