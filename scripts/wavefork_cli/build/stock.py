"""The distribution's LLVM, which the overlay build reuses."""

from pathlib import Path

from ..support import apt
from ..support.errors import Error
from ..support.process import attempt, run
from ..support.project import Project


def llvm_packages(major: str) -> list[str]:
    return [
        f"clang-{major}",
        f"clang-tools-{major}",
        f"libclang-{major}-dev",
        f"libpolly-{major}-dev",
        f"lld-{major}",
        f"llvm-{major}",
        f"llvm-{major}-dev",
        f"llvm-{major}-tools",
    ]


def host_packages(major: str) -> list[str]:
    """What the full build can do without, but takes twice as long."""
    return [f"clang-{major}", f"clang-tools-{major}", f"lld-{major}", f"llvm-{major}"]


def is_packaged(project: Project) -> bool:
    """Whether stock is the distribution's, and not one that the user built."""
    major = project.pin.major
    in_place = project.stock_prefix.resolve() == Path(f"/usr/lib/llvm-{major}")
    return in_place and bool(apt.installed_versions([f"llvm-{major}-dev"]))


def check(project: Project) -> str:
    """Check that stock is the pinned release. Returns its packages' versions."""
    config = project.stock_bin / "llvm-config"
    wanted = project.pin.version
    if not config.exists():
        raise Error(
            f"LLVM {wanted} is not installed: there is no {config}.\n"
            "Set WAVEFORK_STOCK to its prefix, or use `build --full`."
        )
    packages = apt.installed_versions(llvm_packages(project.pin.major))
    found = {str(config): run([config, "--version"]).strip(), **packages}
    for name, version in found.items():
        # A Debian version is EPOCH:UPSTREAM-REVISION.
        if version.split(":")[-1].split("-")[0] != wanted:
            raise Error(
                f"the installed LLVM does not match the pin: {name} is {version}, "
                f"but the series is for {wanted}.\n"
                f"Install LLVM {wanted}, or use `build --full`, which needs none."
            )
    return "".join(f"{name} {version}\n" for name, version in sorted(found.items()))


def host_tools(project: Project) -> list[str]:
    """Which of the compiler and the pinned release's TableGen are installed."""
    tools = ["clang++"] if (project.stock_bin / "clang++").exists() else []
    tablegen = project.stock_bin / "llvm-tblgen"
    version = f"version {project.pin.version}\n".encode()
    if tablegen.exists() and version in attempt([tablegen, "--version"]).stdout:
        tools.append(tablegen.name)
    return tools
