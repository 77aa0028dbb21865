"""HIP's headers and device libraries, from Debian, laid out as ROCm is.

clang takes the folder above its own for a ROCm installation if it has that shape,
unless --rocm-path or ROCM_PATH names another. So no flag or config file is needed.
"""

import tempfile
from pathlib import Path

from ..support import apt, files
from ..support.errors import Error
from ..support.process import note, run, run_bytes
from ..support.project import Project
from .installed import Installed

PACKAGES = ["libamdhip64-5"]
"""The runtime that programs link. Its -dev package would hide our headers."""

_SUITE = "trixie"
_DOWNLOADS = ["libamdhip64-dev", "rocm-device-libs-17"]

_HEADERS = "include/hip"
_DEVICE_LIBRARIES = "amdgcn/bitcode"
_RUNTIME = "lib/libamdhip64.so"
_DESCRIPTION = "share/hip"
_CMAKE_PACKAGE = "lib/cmake/hip-lang/hip-lang-config.cmake"
_STAMP = f"{_DESCRIPTION}/wavefork-stamp"
# The stamp's folder comes last, so an interrupted copy does not look complete.
_PARTS = (_HEADERS, _DEVICE_LIBRARIES, _RUNTIME, _DESCRIPTION)

# clang searches these before any ROCm installation.
_SYSTEM_HEADERS = (Path("/usr/local/include/hip"), Path("/usr/include/hip"))

# Appended to hip_version.h, which clang includes ahead of every HIP source.
_WAVEFRONT_SIZE = """
// Added by Wavefork. These headers need a macro that clang no longer defines.
// The builtin exists exactly when compiling for wave32; the host sees 64.
#if defined(__HIP__) && !defined(__AMDGCN_WAVEFRONT_SIZE)
#if __has_builtin(__builtin_amdgcn_ballot_w32)
#define __AMDGCN_WAVEFRONT_SIZE 32
#else
#define __AMDGCN_WAVEFRONT_SIZE 64
#endif
#endif
"""

# The library for one code object version. Debian has none for version 6, clang's
# default, but its code only asks whether the version is below 5.
# Some math functions read __oclc_daz_opt, whose own library clang no longer links.
# Zero makes them handle denormals, which is right in either mode.
_ABI_LIBRARY = """
target triple = "amdgcn-amd-amdhsa"
@__oclc_ABI_version = linkonce_odr protected addrspace(4) constant i32 {version}
@__oclc_daz_opt = linkonce_odr protected addrspace(4) constant i8 0
"""
_ABI_VERSIONS = (400, 500, 600)

# A linker script finds the runtime wherever the system keeps it.
_RUNTIME_SCRIPT = "INPUT(libamdhip64.so.5)\n"

_RECIPE = (_SUITE, _DOWNLOADS, _WAVEFRONT_SIZE, _ABI_LIBRARY, _ABI_VERSIONS)
_KEY = files.digest({"recipe": repr((_RECIPE, _RUNTIME_SCRIPT, _PARTS)).encode()})


def ensure_runtime() -> None:
    """Only linking a HIP program needs it, and not every release of Debian has it."""
    try:
        apt.ensure_installed(PACKAGES)
    except Error as error:
        note(f"HIP programs will compile, but not link without a ROCm: {error}")


def install(project: Project, prefix: Path) -> None:
    """Make the clang in `prefix`/bin compile and link HIP with no further flags.

    The other tools do not need this, so a failed download is not an error. The next
    call tries again.
    """
    if not is_complete(prefix):
        _install_sdk(project, prefix)
    package = project.root / "cmake" / Path(_CMAKE_PACKAGE).name
    if is_complete(prefix):
        files.write(prefix / _CMAKE_PACKAGE, package.read_bytes())


def _install_sdk(project: Project, prefix: Path) -> None:
    try:
        source = sdk(project, prefix / "bin")
    except Error as error:
        note(f"HIP programs will need --rocm-path: {error}")
        return
    installed = Installed(prefix, "hip")
    paths = {prefix / p.relative_to(source) for p in source.rglob("*") if p.is_file()}
    foreign = sorted(filter(Path.exists, paths - installed.paths()))
    if foreign and not (prefix / _STAMP).exists():
        note(f"leaving out our HIP files, which would replace {foreign[0]}")
        return
    installed.remove()
    installed.add(paths)
    files.write(prefix / _STAMP, None)
    for part in _PARTS:
        files.link_into((prefix / part).parent, source / part)
    for folder in filter(Path.exists, _SYSTEM_HEADERS):
        note(f"{folder} hides our HIP headers: pass -isystem {prefix / 'include'}")


def is_usable(prefix: Path) -> bool:
    """Whether the clang in `prefix`/bin takes HIP from `prefix` by default."""
    return is_complete(prefix) and not any(map(Path.exists, _SYSTEM_HEADERS))


def notices(prefix: Path) -> list[Path]:
    """The copyright files of the packages that the files in `prefix` are from."""
    return [prefix / _DESCRIPTION / f"{name}.copyright" for name in _DOWNLOADS]


def sdk(project: Project, bin_dir: Path) -> Path:
    """The cache's copy, fit for --rocm-path. Making it takes the opt in `bin_dir`."""
    folder = project.cache / "hip" / _KEY[:16]
    with files.lock(folder.parent / "lock", "download"):
        if not is_complete(folder):
            note("fetching HIP's headers and device libraries")
            with files.staged(folder) as staging:
                with tempfile.TemporaryDirectory(dir=staging) as download:
                    unpacked = Path(download)
                    debian = apt.PrivateApt(project.cache, _SUITE)
                    for package in debian.download(_DOWNLOADS, unpacked):
                        run(["dpkg-deb", "-x", package, unpacked])
                    _lay_out(unpacked / "usr", staging)
                _adapt(staging, bin_dir / "opt")
                files.write(staging / _STAMP, _KEY)
    return folder


def is_complete(prefix: Path) -> bool:
    present = all((prefix / part).exists() for part in _PARTS)
    return present and files.read(prefix / _STAMP) == _KEY.encode()


def _lay_out(usr: Path, folder: Path) -> None:
    for part in (_HEADERS, _DEVICE_LIBRARIES, _DESCRIPTION):
        found = next(usr.rglob(part), None)
        if found is None:
            raise Error(f"there is no {part} in {' or '.join(_DOWNLOADS)}")
        (folder / part).parent.mkdir(exist_ok=True)
        found.rename(folder / part)
    for notice in usr.glob("share/doc/*/copyright"):
        notice.rename(folder / _DESCRIPTION / f"{notice.parent.name}.copyright")


def _adapt(folder: Path, opt: Path) -> None:
    """Bridge the gap between ROCm 5.7 and this clang."""
    with (folder / _HEADERS / "hip_version.h").open("a") as header:
        header.write(_WAVEFRONT_SIZE)
    for version in _ABI_VERSIONS:
        # Unlike llvm-as, opt fills in the target's data layout.
        library = folder / _DEVICE_LIBRARIES / f"oclc_abi_version_{version}.bc"
        module = _ABI_LIBRARY.format(version=version).encode()
        files.write(library, run_bytes([opt], stdin=module))
    files.write(folder / _RUNTIME, _RUNTIME_SCRIPT)
