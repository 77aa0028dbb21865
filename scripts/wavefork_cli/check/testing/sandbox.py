"""A private copy of the patched source and the tools, set up for lit.

The copy is made of hard links. It keeps a test run apart from builds that start
meanwhile, and from spaces in the checkout's path, which RUN lines cannot take.
"""

import itertools
import re
import shutil
import sys
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from ...build import hip
from ...series import sync, upstream
from ...series.model import Changes
from ...series.tree import current_changes
from ...support import files
from ...support.process import note, run
from ...support.project import Project

_SITE_HEADER = """\
import os

def path(name):
    return name
"""


@dataclass(frozen=True)
class Sandbox:
    folder: Path
    pristine: Path
    changes: Changes

    @property
    def src(self) -> Path:
        return self.folder / "src"

    @property
    def bin(self) -> Path:
        return self.folder / "tools" / "bin"

    def suite(self, project_name: str) -> Path:
        """Where the site configuration and the outputs of llvm or clang are."""
        return self.folder / "obj" / project_name / "test"


@contextmanager
def sandbox(
    project: Project, stock: bool = False, features: Sequence[str] = ()
) -> Iterator[Sandbox]:
    """With `stock`, the stock tools take the place of ours wherever they exist.

    Tests may require the `features`, besides those that lit finds.
    """
    pristine = upstream.source(project)
    with _free_folder(project) as folder:
        box = Sandbox(folder, pristine, current_changes(project, pristine))
        sync.sync(box.src, pristine, box.changes)
        with files.lock(project.build_dir / "build.lock", "build"):
            _add_tools(project, box, stock)
        # clang's tests put this folder on the library search path.
        lib = (project.stock_prefix if stock else box.bin.parent) / "lib"
        hip_sdk = ["hip-sdk"] if hip.is_complete(project.build_dir) else []
        _configure(project, box, lib, [*features, *hip_sdk])
        yield box


@contextmanager
def _free_folder(project: Project) -> Iterator[Path]:
    if not re.fullmatch(r"[\w./+-]+", str(project.cache.resolve())):
        with tempfile.TemporaryDirectory(prefix="wavefork-") as name:
            yield Path(name).resolve()
        return
    for number in itertools.count():
        folder = project.cache.resolve() / "test" / str(number)
        with files.try_lock(folder / "lock") as locked:
            if locked:
                yield folder
                return


def _add_tools(project: Project, box: Sandbox, stock: bool) -> None:
    prefix = box.bin.parent
    shutil.rmtree(prefix, ignore_errors=True)
    installed = (
        path
        for path in project.build_dir.iterdir()
        if path.is_dir() and path.name not in ("CMakeFiles", "dist")
    )
    files.link_into(prefix, *installed)
    for tool in project.stock_bin.glob("*"):
        ours = box.bin / tool.name
        if stock:
            ours.unlink(missing_ok=True)
        # clang's lit configuration spends seconds on probing clang-repl.
        if not ours.exists() and tool.name != "clang-repl":
            ours.symlink_to(tool)


def _configure(project: Project, box: Sandbox, lib: Path, features: list[str]) -> None:
    """Fill in upstream's site configurations. What is not named here is off."""
    config = box.bin / "llvm-config"
    questions = ("--host-target", "--targets-built", "--assertion-mode")
    triple, targets, assertions = run([config, *questions]).splitlines()
    added = f"config.available_features.update({features!r})\n"
    values: dict[str, object] = {
        "LIT_SITE_CFG_IN_HEADER": _SITE_HEADER + added,
        "LLVM_HOST_TRIPLE": triple,
        "LLVM_TARGET_TRIPLE": triple,
        "HOST_ARCH": triple.split("-")[0],
        "HOST_OS": "Linux",
        "TARGETS_TO_BUILD": targets,
        "LLVM_SOURCE_DIR": box.src / "llvm",
        "CLANG_SOURCE_DIR": box.src / "clang",
        "LLVM_BINARY_DIR": box.suite("llvm").parent,
        "CLANG_BINARY_DIR": box.suite("clang").parent,
        "LLVM_TOOLS_DIR": box.bin,
        "CURRENT_TOOLS_DIR": box.bin,
        "LLVM_LIBS_DIR": lib,
        "SHLIBDIR": lib,
        "CMAKE_LIBRARY_OUTPUT_DIRECTORY": lib,
        "SHLIBEXT": ".so",
        "LLVM_PLUGIN_EXT": ".so",
        "LLVM_VERSION_MAJOR": project.pin.major,
        "Python3_EXECUTABLE": sys.executable,
        # Beside the stock gold plugin, lit runs this to look for a linker.
        "GOLD_EXECUTABLE": "false",
        "ENABLE_ASSERTIONS": int(assertions == "ON"),
        "ENABLE_BACKTRACES": 1,
        "LLVM_ENABLE_THREADS": 1,
        "LLVM_ENABLE_ZLIB": 1,
        "LLVM_ENABLE_ZSTD": 1,
        "LLVM_LINK_LLVM_DYLIB": 1,
        "CLANG_DEFAULT_PIE_ON_LINUX": 1,
    }

    def fill(found: re.Match[str]) -> str:
        bare = found.string.endswith("= ", 0, found.start())
        return str(values.get(found[1], 0 if bare else ""))

    for name in ("llvm", "clang"):
        template = (box.src / name / "test" / "lit.site.cfg.py.in").read_text()
        site = re.sub(r"@(\w+)@", fill, template)
        if name == "clang" and not (project.bin_dir / "clang").exists():
            note(
                "the build has not reached clang: its tests are skipped, and stock "
                "stands in for the tools that are missing"
            )
            site += "config.unsupported = True\n"
        files.write(box.suite(name) / "lit.site.cfg.py", site)
