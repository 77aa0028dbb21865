"""Debian's packages: installing them, and downloading them without installing."""

import os
import platform
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from . import files
from .errors import Error
from .process import attempt, note, run

KEYRING = "/usr/share/keyrings/debian-archive-keyring.gpg"

# What apt's sources may call a release, other than by its name.
_ALIASES = ("oldoldstable", "oldstable", "stable", "testing", "unstable", "sid")


def installed_versions(packages: Iterable[str]) -> dict[str, str]:
    """The version of each of these packages that is installed."""
    if not shutil.which("dpkg-query"):
        return {}
    form = "${db:Status-Status} ${Package} ${Version}\n"
    output = attempt(["dpkg-query", "-W", "-f", form, *packages]).stdout.decode()
    rows = (line.split() for line in output.splitlines())
    return {row[1]: row[2] for row in rows if row[0] == "installed"}


def ensure_installed(packages: Iterable[str]) -> None:
    """Install what is missing when root; otherwise say how to."""
    if not shutil.which("apt-get"):
        return  # Another distribution: CMake reports what it cannot find.
    wanted = list(dict.fromkeys(packages))
    present = installed_versions(wanted)
    missing = [package for package in wanted if package not in present]
    if not missing:
        return
    install = ["apt-get", "install", "--no-install-recommends", *missing]
    if os.geteuid() != 0:
        raise Error(
            f"packages are missing. Install them with:\n  sudo {' '.join(install)}"
        )
    note(f"installing {' '.join(missing)}")
    # A broken third-party source fails the update, but need not fail the install.
    attempt(["apt-get", "update"], show=True)
    env = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
    run([*install, "-y", "-o", "DPkg::Lock::Timeout=600"], env=env, show=True)


def _mirrors() -> list[str]:
    """The archives from which the system takes its own release."""
    if not shutil.which("apt-get"):
        return []
    release = platform.freedesktop_os_release().get("VERSION_CODENAME")
    form = "$(RELEASE) $(REPO_URI)"
    targets = run(["apt-get", "indextargets", "--no-release-info", "--format", form])
    rows = (line.split() for line in targets.splitlines())
    return list(dict.fromkeys(r[1] for r in rows if r[0] in (release, *_ALIASES)))


class PrivateApt:
    """Downloads from one Debian suite, leaving the system's apt state alone."""

    def __init__(self, cache: Path, suite: str, architecture: str = "") -> None:
        self.name = suite
        self._architecture = architecture
        self._state = cache / "apt" / "-".join(filter(None, (suite, architecture)))
        self._updated = False

    def versions(self, package: str) -> list[str]:
        """The versions of a binary package that the suite has."""
        with self._incoming():
            table = run(["apt-cache", *self._apt_get()[1:], "madison", package])
        rows = (line.split("|") for line in table.splitlines())
        return [row[1].strip() for row in rows if row[2].endswith("Packages")]

    def download(self, packages: Iterable[str], folder: Path) -> list[Path]:
        """Fetch the .deb files of these packages into `folder`."""
        return self._fetch(["download", *packages], folder)

    def download_source(self, package: str, folder: Path) -> list[Path]:
        """Fetch the tarballs of a source package into `folder`."""
        return self._fetch(["source", "--download-only", "--tar-only", package], folder)

    def download_packaging(self, package: str, folder: Path) -> list[Path]:
        """Fetch the tarball of a source package's debian/ into `folder`."""
        only = ("--download-only", "--diff-only")
        return self._fetch(["source", *only, package], folder)

    def _fetch(self, arguments: list[str], folder: Path) -> list[Path]:
        """Files reach `folder` only when apt has checked them, never in part."""
        folder.mkdir(parents=True, exist_ok=True)
        with self._incoming() as incoming:
            run([*self._apt_get(), *arguments], cwd=incoming, show=True)
            return [
                Path(shutil.move(path, folder / path.name))
                for path in sorted(incoming.iterdir())
            ]

    @contextmanager
    def _incoming(self) -> Iterator[Path]:
        with files.lock(self._state / "download.lock", "download"):
            if not self._updated:
                self._update()
            with files.staged(self._state / "incoming") as incoming:
                yield incoming

    def _apt_get(self) -> list[str | Path]:
        settings = {
            "Dir::Etc::SourceList": self._state / "sources.list",
            "Dir::Etc::SourceParts": "-",
            "Dir::State::Lists": self._state / "lists",
            "Dir::State::status": os.devnull,
            "Dir::Cache": self._state / "cache",
            "Acquire::Languages": "none",
            "Acquire::Retries": "3",
            "APT::Default-Release": "",
            "APT::Sandbox::User": "root",
            # The system's pins are about what it installs.
            "Dir::Etc::Preferences": os.devnull,
            "Dir::Etc::PreferencesParts": os.devnull,
        }
        if self._architecture:
            settings["APT::Architecture"] = self._architecture
            settings["APT::Architectures"] = self._architecture
        options = [f"-o{key}={value}" for key, value in settings.items()]
        return ["apt-get", "-c", self._state / "apt.conf", *options]

    def _update(self) -> None:
        for folder in ("lists/partial", "cache/archives/partial"):
            (self._state / folder).mkdir(parents=True, exist_ok=True)
        # The system's hooks act on the system's state.
        hooks = ("Pre-Invoke", "Post-Invoke", "Post-Invoke-Success")
        files.write(
            self._state / "apt.conf",
            "".join(f"#clear APT::Update::{hook};\n" for hook in hooks),
        )
        problem = "apt is not set up with a Debian mirror"
        for mirror in _mirrors():
            note(f"reading the package lists of Debian {self.name}")
            source = f"[signed-by={KEYRING}] {mirror} {self.name} main\n"
            files.write(self._state / "sources.list", f"deb {source}deb-src {source}")
            result = attempt([*self._apt_get(), "update", "--error-on=any"])
            if result.returncode == 0:
                self._updated = True
                return
            problem = result.stderr.decode(errors="replace").strip()
        raise Error(f"cannot reach Debian {self.name}: {problem}")
