"""Which system this is, and which packages of LLVM its distribution has."""

import os
import platform
import shutil

from . import apt


def is_debian() -> bool:
    """Whether this is Debian 12 or later, whose archive has LLVM's packages."""
    if not shutil.which("apt-get"):
        return False
    release = platform.freedesktop_os_release()
    # Only testing and unstable have no number.
    return release["ID"] == "debian" and int(release.get("VERSION_ID", "12")) >= 12


def can_only_unpack() -> bool:
    return os.geteuid() != 0 and is_debian()


def llvm_packages(major: str) -> list[str]:
    return [
        f"clang-{major}",
        f"clang-tools-{major}",
        f"libclang-{major}-dev",
        f"liblld-{major}-dev",
        f"libpolly-{major}-dev",
        f"lld-{major}",
        f"llvm-{major}",
        f"llvm-{major}-dev",
        f"llvm-{major}-tools",
    ]


def runtime_packages(major: str) -> list[str]:
    return [f"libclang-rt-{major}-dev", f"libomp-{major}-dev"]


def must_unpack_llvm(major: str) -> bool:
    wanted = [*llvm_packages(major), *runtime_packages(major)]
    return can_only_unpack() and bool(apt.missing(wanted))
