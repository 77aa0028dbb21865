"""What a package says of itself: its dependencies and its licences."""

import shutil
import tempfile
from pathlib import Path

from ...series import upstream
from ...support import elf, files
from ...support.process import run
from ...support.project import Project
from .. import hip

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


def dependencies(project: Project) -> list[str]:
    """The Debian packages that the built tools and libraries need."""
    prefix, major = project.build_dir, project.pin.major
    paths = elf.find(prefix, "bin/*", "lib/*", "libexec/*")
    with tempfile.TemporaryDirectory(prefix="wavefork-") as folder:
        files.write(Path(folder, "debian/control"), "")
        # Our own libraries belong to no package, and stand for two of the system's.
        options = ["-O", "--ignore-missing-info", f"-l{prefix / 'lib'}"]
        options += [f"-xlibllvm{major}", f"-xlibclang-cpp{major}"]
        command = ["dpkg-shlibdeps", *options, *map(str, paths)]
        found = run(command, cwd=Path(folder)).strip().partition("=")[2].split(", ")
    names = {entry.split()[0] for entry in found}
    return sorted([*found, *(name for name in _ALSO_DEPENDS if name not in names)])


def write(project: Project, depends: list[str], folder: Path) -> None:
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
