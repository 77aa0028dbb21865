"""Where things are: the checkout, its build folder, the cache and stock LLVM."""

import json
import os
from dataclasses import dataclass
from pathlib import Path

from . import host
from .errors import Error
from .unpacked import Unpacked


@dataclass(frozen=True)
class Pin:
    """The upstream release that the series applies to: cmake/pin.json."""

    version: str
    tarball_sha256: str
    code_sha256: str
    debian_suites: list[str]
    git_url: str

    @property
    def major(self) -> str:
        return self.version.split(".")[0]

    @property
    def debian_prefix(self) -> str:
        return f"usr/lib/llvm-{self.major}"

    @staticmethod
    def load(path: Path) -> "Pin":
        try:
            return Pin(**json.loads(path.read_bytes()))
        except (ValueError, TypeError) as error:
            raise Error(f"{path} is not a valid pin: {error}") from error


@dataclass(frozen=True)
class Project:
    root: Path
    cache: Path
    build_dir: Path
    stock_prefix: Path
    pin: Pin

    @staticmethod
    def find(root: Path | None = None) -> "Project":
        """The checkout that holds this script, with the environment's overrides."""
        root = root or Path(__file__).resolve().parents[3]
        pin = Pin.load(root / "cmake" / "pin.json")
        caches = _setting("XDG_CACHE_HOME", Path.home() / ".cache")
        cache = _setting("WAVEFORK_CACHE", caches / "wavefork")
        system = Unpacked(cache).root if host.must_unpack_llvm(pin.major) else Path("/")
        return Project(
            root=root,
            cache=cache,
            build_dir=_setting("WAVEFORK_BUILD_DIR", root / "build"),
            stock_prefix=_setting("WAVEFORK_STOCK", system / pin.debian_prefix),
            pin=pin,
        )

    @property
    def bin_dir(self) -> Path:
        return self.build_dir / "bin"

    @property
    def stock_bin(self) -> Path:
        return self.stock_prefix / "bin"

    @property
    def stock_is_unpacked(self) -> bool:
        return self.stock_prefix == Unpacked(self.cache).root / self.pin.debian_prefix

    @property
    def stock_is_the_systems(self) -> bool:
        return self.stock_prefix.resolve() == Path("/", self.pin.debian_prefix)


def _setting(variable: str, default: Path) -> Path:
    return Path(os.environ.get(variable) or default).absolute()
