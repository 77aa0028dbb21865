"""Gets the packages that a command needs, in the way that this system allows."""

from collections.abc import Collection

from ..series import upstream
from ..support import apt, host
from ..support.errors import Error
from ..support.project import Project
from ..support.unpacked import Unpacked

# These work only where they were meant to be installed.
_NOT_RELOCATABLE = ("g++", "git")


def provide(project: Project, packages: Collection[str]) -> None:
    """Install what is missing as root. Otherwise unpack it, or say what to do."""
    if not host.can_only_unpack():
        _install(project, packages)
        return
    apt.ensure_installed(name for name in packages if name in _NOT_RELOCATABLE)
    wanted = set(apt.missing(packages))
    source = upstream.debian_package(project) if project.stock_is_unpacked else None
    if source:
        wanted |= apt.installed_from(source) & set(packages)
    if wanted:
        unpacked = Unpacked(project.cache)
        unpacked.add(sorted(wanted), source)
        unpacked.activate()


def _install(project: Project, packages: Collection[str]) -> None:
    try:
        apt.ensure_installed(packages)
    except apt.NotOffered as error:
        if not host.is_debian():
            raise
        lines = [str(error)]
        if (
            f"llvm-{project.pin.major}" in error.packages
            and apt.codename() == "bookworm"
        ):
            lines += [
                f"On Debian 12, only the security suite has LLVM {project.pin.major}. "
                "If apt's sources lack it, add:",
                *(f"  {line.strip()}" for line in apt.security_sources()[:1]),
            ]
        lines.append(
            "Another user than root gets the packages unpacked into the cache, "
            "whatever the suites and pins."
        )
        raise Error("\n".join(lines)) from error
