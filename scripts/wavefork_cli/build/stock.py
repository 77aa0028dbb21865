"""The distribution's LLVM, which the overlay build reuses."""

from ..support import apt, host
from ..support.errors import Error
from ..support.process import attempt, run
from ..support.project import Project
from ..support.unpacked import Unpacked


def host_packages(major: str) -> list[str]:
    """What the full build can do without, but takes twice as long."""
    return [f"clang-{major}", f"clang-tools-{major}", f"lld-{major}", f"llvm-{major}"]


def is_packaged(project: Project) -> bool:
    """Whether stock is the distribution's, and not one that the user built."""
    in_place = project.stock_is_the_systems or project.stock_is_unpacked
    return in_place and f"llvm-{project.pin.major}-dev" in _versions(project)


def can_be_had(project: Project) -> bool:
    """Whether there is a stock LLVM, or the user or the distribution has one."""
    return (
        host.is_debian()
        or not project.stock_is_the_systems
        or (project.stock_bin / "llvm-config").exists()
    )


def _versions(project: Project) -> dict[str, str]:
    names = host.llvm_packages(project.pin.major)
    if not project.stock_is_unpacked:
        return apt.installed_versions(names)
    unpacked = Unpacked(project.cache).versions()
    return {name: unpacked[name] for name in names if name in unpacked}


def check(project: Project) -> str:
    """Check that stock is the pinned release. Returns its packages' versions."""
    config = project.stock_bin / "llvm-config"
    wanted = project.pin.version
    if not config.exists():
        raise Error(
            f"LLVM {wanted} is not installed: there is no {config}.\n"
            "Set WAVEFORK_STOCK to its prefix, or use `build --full`."
        )
    found = {str(config): run([config, "--version"]).strip(), **_versions(project)}
    for name, version in found.items():
        if apt.upstream_version(version) != wanted:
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
