"""Debian's packages: installing them, and downloading them without installing."""

import os
import platform
import re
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


class NotOffered(Error):
    """apt has no version of these packages that it would install."""

    def __init__(self, packages: list[str]) -> None:
        super().__init__(
            f"apt offers no {', '.join(packages)}: its sources lack them or cannot be "
            f"reached, or a pin forbids them. See `apt-cache policy {packages[0]}`."
        )
        self.packages = packages


def upstream_version(version: str) -> str:
    """A Debian version is EPOCH:UPSTREAM-REVISION."""
    return version.split(":")[-1].split("-")[0]


def installed_versions(packages: Iterable[str]) -> dict[str, str]:
    """The version of each of these packages that is installed."""
    return _installed("Version", packages)


def installed_from(source: str) -> set[str]:
    """The installed packages that are built from this source package."""
    return {name for name, of in _installed("source:Package").items() if of == source}


def missing(packages: Iterable[str]) -> list[str]:
    wanted = list(dict.fromkeys(packages))
    present = installed_versions(wanted)
    return [package for package in wanted if package not in present]


def _installed(field: str, packages: Iterable[str] = ()) -> dict[str, str]:
    if not shutil.which("dpkg-query"):
        return {}
    form = "${db:Status-Status} ${Package} ${" + field + "}\n"
    output = attempt(["dpkg-query", "-W", "-f", form, *packages]).stdout.decode()
    rows = (line.split() for line in output.splitlines())
    return {row[1]: row[2] for row in rows if row[0] == "installed"}


def ensure_installed(packages: Iterable[str]) -> None:
    """Install what is missing when root; otherwise say how to."""
    if not shutil.which("apt-get"):
        return  # Another distribution: CMake reports what it cannot find.
    if not (absent := missing(packages)):
        return
    install = ["apt-get", "install", "--no-install-recommends", *absent]
    if os.geteuid() != 0:
        raise Error(
            f"packages are missing. Install them with:\n  sudo {' '.join(install)}"
        )
    note(f"installing {' '.join(absent)}")
    # A broken third-party source fails the update, but need not fail the install.
    attempt(["apt-get", "update"], show=True)
    policy = run(["apt-cache", "policy", *absent], env={**os.environ, "LC_ALL": "C"})
    offered = re.findall(r"(?m)^(\S+):\n.*\n  Candidate: (?!\(none\))", policy)
    if lacking := [package for package in absent if package not in offered]:
        raise NotOffered(lacking)
    env = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
    run([*install, "-y", "-o", "DPkg::Lock::Timeout=600"], env=env, show=True)


def codename() -> str:
    return platform.freedesktop_os_release().get("VERSION_CODENAME", "")


def _mirrors(suffix: str = "") -> list[str]:
    """The archives from which the system takes its release, or a suite beside it."""
    if not shutil.which("apt-get"):
        return []
    suites = [name + suffix for name in (codename(), *_ALIASES)]
    form = "$(RELEASE) $(REPO_URI)"
    targets = run(["apt-get", "indextargets", "--no-release-info", "--format", form])
    rows = (line.split() for line in targets.splitlines())
    return list(dict.fromkeys(row[1] for row in rows if row[0] in suites))


def _source(mirror: str, suite: str, kind: str = "deb") -> str:
    return f"{kind} [signed-by={KEYRING}] {mirror} {suite} main\n"


def security_sources() -> list[str]:
    """Lines for sources.list that may give the release's security suite."""
    beside = (mirror.rstrip("/") + "-security/" for mirror in _mirrors())
    mirrors = dict.fromkeys((*_mirrors("-security"), *beside))
    return [_source(mirror, f"{codename()}-security") for mirror in mirrors]


class PrivateApt:
    """Downloads from one Debian suite, leaving the system's apt state alone."""

    def __init__(self, cache: Path, suite: str, architecture: str = "") -> None:
        self.name = suite
        self._architecture = architecture
        self._state = cache / "apt" / "-".join(filter(None, (suite, architecture)))
        self._updated = False

    def versions(self, package: str) -> list[str]:
        """The versions of a binary package that the suite has."""
        return self._versions(package, "Packages")

    def closure(self, packages: Iterable[str]) -> dict[str, str]:
        """What installing these on an empty system would take, with its versions."""
        simulate = ("install", "--simulate", "--no-install-recommends")
        with self._incoming():
            plan = run([*self._apt_get(), *simulate, *packages])
        return dict(re.findall(r"(?m)^Inst (\S+) \((\S+)", plan))

    def download(self, packages: Iterable[str], folder: Path) -> list[Path]:
        """Fetch the .deb files of these packages into `folder`."""
        return self._fetch(["download", *packages], folder)

    def download_source(
        self, package: str, folder: Path, release: str | None = None
    ) -> list[Path]:
        """Fetch the tarballs of a source package, or of this upstream release of it."""
        if release:
            versions = self._versions(package, "Sources")
            fitting = [v for v in versions if upstream_version(v) == release]
            if not fitting:
                has = ", ".join(versions) or "no version"
                raise Error(f"Debian {self.name} has {has} of {package}, not {release}")
            package = f"{package}={fitting[0]}"
        return self._fetch(["source", "--download-only", "--tar-only", package], folder)

    def download_packaging(self, package: str, folder: Path) -> list[Path]:
        """Fetch the tarball of a source package's debian/ into `folder`."""
        only = ("--download-only", "--diff-only")
        return self._fetch(["source", *only, package], folder)

    def _versions(self, package: str, index: str) -> list[str]:
        with self._incoming():
            table = run(["apt-cache", *self._apt_get()[1:], "madison", package])
        rows = (line.split("|") for line in table.splitlines())
        return [row[1].strip() for row in rows if row[2].endswith(index)]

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

    def _source_lists(self) -> Iterator[str]:
        """The contents of sources.list to try."""
        for mirror in _mirrors():
            yield _source(mirror, self.name) + _source(mirror, self.name, "deb-src")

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
        for sources in self._source_lists():
            note(f"reading the package lists of Debian {self.name}")
            files.write(self._state / "sources.list", sources)
            result = attempt([*self._apt_get(), "update", "--error-on=any"])
            if result.returncode == 0:
                self._updated = True
                return
            problem = result.stderr.decode(errors="replace").strip()
        raise Error(f"cannot reach Debian {self.name}: {problem}")


class OwnRelease(PrivateApt):
    """The system's release with its security suite, even if apt's sources lack that."""

    def __init__(self, cache: Path) -> None:
        super().__init__(cache, codename())
        self._state = cache / "apt" / "own-release"

    def _source_lists(self) -> Iterator[str]:
        for security in (*security_sources(), ""):
            for mirror in _mirrors():
                yield _source(mirror, self.name) + security
