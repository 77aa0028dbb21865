"""Makes an installed copy of the build run on any x86-64 Linux with glibc 2.28.

The tools and most of libLLVM are Debian's binaries, so they cannot be compiled for
an older system. Instead each symbol of a newer version loses that version, and
comes from the library that had it then, or from one in cmake/package/portable.
"""

import os
import platform
import re
import shutil
import tempfile
from collections.abc import Mapping
from pathlib import Path

from ...support import elf, files
from ...support.errors import Error
from ...support.process import note, run
from ...support.project import Project

GLIBC = "2.28"

# The newest symbol versions of that glibc, and of GCC 8, which came with it.
_NEWEST = {"GLIBC": GLIBC, "GLIBCXX": "3.4.25", "CXXABI": "1.3.11", "GCC": "7.0.0"}

# Functions that got a new version with the same interface, and where they were.
_MOVED = {
    "libdl.so.2": "dl(addr|close|error|info|open|sym|vsym)",
    "libm.so.6": "exp|exp2|log|log2|pow",
    "libpthread.so.0": (
        "pthread_(attr_(getstack|setstacksize)|cancel|create|detach|getattr_np|join"
        "|[gs]et(name_np|specific)|key_(create|delete)|mutex_trylock|once|sigmask"
        "|mutexattr_(destroy|init|settype)|rwlock_((try)?(rd|wr)|un)lock)"
        "|__pthread_key_create|sem_(init|post|wait)"
    ),
    "librt.so.1": "shm_(open|unlink)",
    "libstdc++.so.6": "_ZNSt18condition_variable4waitERSt11unique_lockISt5mutexE",
}

_GLIBC_LIBRARY = re.compile(r"(lib(c|dl|m|pthread|rt)|ld-linux-x86-64)\.so\.\d")

# Not lib/, which is on the run path of the user's programs.
_PRIVATE = "lib/wavefork"
# Only the tools look here. In a user's program, libLLVM must share its C++ runtime.
_FOR_TOOLS = f"{_PRIVATE}/tools"
# The system's libraries that we carry: Debian's package, and the folder.
_CARRIED = {
    "libffi.so.8": ("libffi8", _PRIVATE),
    "libz.so.1": ("zlib1g", _PRIVATE),
    "libzstd.so.1": ("libzstd1", _PRIVATE),
    "libgcc_s.so.1": ("libgcc-s1", _FOR_TOOLS),
    "libstdc++.so.6": ("libstdc++6", _FOR_TOOLS),
}
# Stand-ins load these at the first call. obj2yaml and yaml2obj never call Z3.
_OPTIONAL = re.compile(r"lib(curl|z3)\.so\.\d")


def is_possible() -> bool:
    """Whether this is the system whose new symbols we know."""
    return platform.machine() == "x86_64" and platform.libc_ver() == ("glibc", "2.36")


def convert(project: Project, tree: Path, libraries: Path) -> None:
    """Convert `tree` in place, with `libraries` for those of the same names in it."""
    note(f"adapting the tools to glibc {GLIBC}")
    shutil.copytree(libraries, tree / "lib", dirs_exist_ok=True)
    doc = tree / "share/doc/wavefork"
    shutil.copy(project.root / "cmake/package/portable/DEPENDENCIES", doc)
    _carry(tree, doc / "licenses")
    supplied = _build_supplements(project, tree / _PRIVATE)
    for path in elf.find(tree, "bin/*", "libexec/*", "lib/**/*.so*"):
        _adapt(tree, path, supplied)


def _carry(tree: Path, licences: Path) -> None:
    for name, (package, folder) in _CARRIED.items():
        library = Path("/usr/lib/x86_64-linux-gnu", name)
        files.write(tree / folder / name, library.read_bytes())
        form = "From Debian's source package ${source:Package} ${source:Version}.\n\n"
        origin = run(["dpkg-query", "-W", "-f", form, f"{package}:amd64"])
        notice = Path("/usr/share/doc", package, "copyright").read_bytes()
        files.write(licences / f"{package}.copyright", origin.encode() + notice)
    shutil.copy("/usr/share/common-licenses/GPL-3", licences)


def _build_supplements(project: Project, folder: Path) -> dict[str, str]:
    """Build our libraries into `folder`. Returns the one that has each symbol."""
    with tempfile.TemporaryDirectory(prefix="wavefork-") as obj:
        source = project.root / "cmake/package/portable"
        run(
            ["cmake", "-G", "Ninja", "-S", str(source), "-B", obj]
            + [f"-DCMAKE_C_COMPILER={project.stock_bin / 'clang'}"]
            + [f"-DCMAKE_CXX_COMPILER={project.stock_bin / 'clang++'}"]
            + [f"-DCMAKE_LIBRARY_OUTPUT_DIRECTORY={folder}"]
        )
        run(["ninja", "-C", obj])
    listing = ("nm", "--dynamic", "--defined-only", "--format=just-symbols")
    return {
        symbol.partition("@")[0]: library.name
        for library in folder.glob("libwavefork-*.so")
        for symbol in run([*listing, library]).split()
    }


def _is_too_new(version: str) -> bool:
    def numbers(text: str) -> list[int]:
        return [int(part) for part in text.split(".")]

    if version.startswith("CURL_"):
        return True
    found = re.fullmatch(r"([A-Z]+)_([\d.]+)", version)
    if not found or found[1] not in _NEWEST:
        return False
    return numbers(found[2]) > numbers(_NEWEST[found[1]])


def _provider(symbol: str, user: Path, supplied: Mapping[str, str]) -> str:
    for library, pattern in _MOVED.items():
        if re.fullmatch(pattern, symbol):
            return library
    if symbol not in supplied:
        raise Error(
            f"{user.name} uses {symbol}, which a system with glibc {GLIBC} may lack.\n"
            "Do without it, or define it in cmake/package/portable."
        )
    return supplied[symbol]


def _adapt(tree: Path, path: Path, supplied: Mapping[str, str]) -> None:
    def patchelf(*arguments: str) -> list[str]:
        return run(["patchelf", *arguments, path]).splitlines()

    symbols = elf.drop_versions(path, _is_too_new)
    wanted = {_provider(symbol, path, supplied) for symbol in symbols}
    needed = set(patchelf("--print-needed"))
    for name in sorted(filter(_OPTIONAL.fullmatch, needed)):
        patchelf("--remove-needed", name)
        needed.remove(name)
    if added := sorted(wanted - needed):
        # They go first, so our __libc_start_main is found before glibc's.
        patchelf(*(word for name in added for word in ("--add-needed", name)))

    is_tool = path.parent.name in ("bin", "libexec")
    folders = []
    for name in sorted(wanted | needed):
        if _GLIBC_LIBRARY.fullmatch(name):
            continue
        homes = [f for f in ("lib", _PRIVATE, _FOR_TOOLS) if (tree / f / name).exists()]
        if not homes:
            raise Error(f"{path.name} needs {name}, which the tarball does not carry")
        if is_tool or homes[0] != _FOR_TOOLS:
            folders.append(f"$ORIGIN/{os.path.relpath(tree / homes[0], path.parent)}")
    if folders:
        patchelf("--set-rpath", ":".join(sorted(set(folders))))
