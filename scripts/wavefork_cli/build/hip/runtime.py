"""Builds the libraries that HIP programs link against, and lists their functions.

Each has the name, the functions and the symbol versions of ROCm's, so a program
runs on either. cmake/hip/runtime/Forward.c says what they do.
"""

import re
from pathlib import Path

from ...support import files
from ...support.process import run
from ...support.project import Project
from .packages import EXPORTS

# Each library, and the source of what it does without a ROCm.
_LIBRARIES = {"amdhip64": "NoDevice.c", "hiprtc": "NoCompiler.c"}

# The headers declare these, but ROCm's library lacks them.
_ONLY_DECLARED = {"amdhip64": ["hipExternalMemoryGetMappedMipmappedArray@@hip_4.3"]}

# ROCm's library exports these parts of the compiler's runtime by accident.
_NOT_HIP = re.compile(r"__gnu_\w+")

_RETURNS_NO_STATUS = re.compile(
    r"__hip(Register|Unregister|GetPCH)\w*|amd_dbgapi_\w+"
    r"|hip(rtc)?GetError(Name|String)|hipKernelNameRef\w*|hip(Api|GetCmd)Name"
    r"|hipCreateChannelDesc|hipGetStreamDeviceId|hipRegisterTracerCallback"
)


def build(project: Project, prefix: Path) -> None:
    lists = prefix / "include/hip/wavefork"
    api = (prefix / "include/hip/hip_runtime_api.h").read_text(encoding="utf-8")
    files.write(lists / "errors.def", _errors(api))
    description = (prefix / "share/hip/version").read_text()
    major = re.findall(r"HIP_VERSION_MAJOR=(\d+)", description)[0]
    sources = project.root / "cmake/hip/runtime"
    (prefix / "lib").mkdir(exist_ok=True)
    for name, without_rocm in _LIBRARIES.items():
        functions = _functions(prefix, name)
        files.write(lists / f"{name}.def", _macros(functions))
        files.write(lists / f"{name}.map", _version_script(functions))
        soname = f"lib{name}.so.{major}"
        run(
            [
                *("cc", "-O2", "-shared", "-fPIC", "-s", "-D__HIP_PLATFORM_AMD__"),
                *("-isystem", prefix / "include"),
                f'-DSONAME="{soname}"',
                f"-DFUNCTIONS=<hip/wavefork/{name}.def>",
                *(sources / source for source in ("Forward.c", without_rocm)),
                *("-Xlinker", f"--version-script={lists / name}.map"),
                *(f"-Wl,-soname,{soname}", "-ldl", "-o", prefix / "lib" / soname),
            ]
        )
        (prefix / "lib" / f"lib{name}.so").symlink_to(soname)


def _functions(prefix: Path, library: str) -> dict[str, str]:
    """The symbol version of each function, which is empty if it has none."""
    exports = (prefix / EXPORTS.format(library)).read_text().split()
    rows = (e.partition("@@") for e in (*exports, *_ONLY_DECLARED.get(library, ())))
    return {name: version for name, _, version in rows if not _NOT_HIP.fullmatch(name)}


def _macros(functions: dict[str, str]) -> str:
    """For `#include`. A HIP_FUNCTION returns a status, such as hipError_t."""
    lines = [
        f"HIP_{'OTHER_' if _RETURNS_NO_STATUS.fullmatch(name) else ''}FUNCTION"
        f'({name}, "{version}")\n'
        for name, version in functions.items()
    ]
    return "".join(lines) + "#undef HIP_FUNCTION\n#undef HIP_OTHER_FUNCTION\n"


def _version_script(functions: dict[str, str]) -> str:
    nodes: dict[str, str] = {}
    for name, version in functions.items():
        nodes[version] = nodes.get(version, "global:\n") + f"  {name};\n"
    nodes[min(nodes)] += "  __wavefork_*;\nlocal:\n  *;\n"
    return "".join(f"{version} {{\n{nodes[version]}}};\n" for version in sorted(nodes))


def _errors(api: str) -> str:
    """A HIP_ERROR for each value of hipError_t. Later names of one are deprecated."""
    names: dict[str, str] = {}
    for name, value in re.findall(r"(?m)^ *(hipSuccess|hipError\w+) = (\d+),", api):
        names.setdefault(value, name)
    lines = [f"HIP_ERROR({name})\n" for name in names.values()]
    return "".join(lines) + "#undef HIP_ERROR\n"
