"""Works out what an overlay build must compile, or why it cannot take the series."""

import re
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath

from ..series.model import Changes, is_test
from ..support.errors import Error

BACKEND = "llvm/lib/Target/AMDGPU/"
RESOURCE_HEADERS = "clang/lib/Headers/"

_LIBRARY = re.compile(r"add_(?:llvm_component|clang)_library\(\s*(\w+)")
_INCLUDE = re.compile(rb'^[ \t]*#[ \t]*include[ \t]*"([^"]+)"', re.MULTILINE)
_NEEDS_CONFIG = re.compile(rb'include "(llvm/Config/config.h|Unix/|.*/TextEncoding.h)')


@dataclass
class Plan:
    """What the series touches outside the backend."""

    sources: dict[str, set[str]] = field(default_factory=dict)
    tools: set[str] = field(default_factory=set)
    resource_headers: set[str] = field(default_factory=set)

    def cmake(self) -> str:
        variables = {
            "LIBRARIES": set(self.sources),
            "TOOLS": self.tools,
            "RESOURCE_HEADERS": self.resource_headers,
            **{f"SOURCES_{name}": paths for name, paths in self.sources.items()},
        }
        return "".join(
            f'set(WAVEFORK_{name} "{";".join(sorted(values))}")\n'
            for name, values in sorted(variables.items())
        )


def make_plan(changes: Changes, pristine: Path) -> Plan:
    return _Planner(changes, pristine).plan()


def library_of(source: str, changes: Changes, pristine: Path) -> str | None:
    """The stock library that holds a source, if the overlay can compile it."""
    try:
        return _Planner(changes, pristine).library_of(source, source)
    except Error:
        return None


def included_names(code: bytes) -> set[str]:
    """How the paths of the headers end that this code includes in quotes."""
    return {name.decode().replace("../", "") for name in _INCLUDE.findall(code)}


def _refuse(path: str, reason: str) -> Error:
    return Error(
        f"the overlay build cannot take the change to {path}: {reason}.\n"
        "Use `scripts/wavefork build --full`."
    )


class _Planner:
    def __init__(self, changes: Changes, pristine: Path) -> None:
        self._changes = changes
        self._pristine = pristine
        self._plan = Plan()

    def plan(self) -> Plan:
        for path in self._changes:
            if not (is_test(path) or path.startswith(BACKEND) or _is_inert(path)):
                self._add(path)
        return self._plan

    def _read(self, path: str) -> bytes:
        if path in self._changes:
            return self._changes[path] or b""
        file = self._pristine / path
        return file.read_bytes() if file.is_file() else b""

    def _add(self, path: str) -> None:
        parts = path.split("/")
        if self._changes[path] is None:
            raise _refuse(path, "the installed libraries hold the removed file")
        if parts[:2] == ["llvm", "tools"] and len(parts) > 3:
            if (self._pristine / "llvm" / "tools" / parts[2]).exists():
                raise _refuse(path, "the stock tools are copied, not compiled")
            if self._read(f"llvm/tools/{parts[2]}/CMakeLists.txt"):
                self._plan.tools.add(parts[2])
        elif parts[1:2] == ["include"]:
            raise _refuse(path, "the installed libraries were compiled against it")
        elif parts[0] not in ("llvm", "clang") or parts[1:2] != ["lib"]:
            raise _refuse(path, "it is not part of libLLVM or libclang-cpp")
        elif parts[-1] == "CMakeLists.txt":
            self._check_file_list(path)
        elif path.startswith(RESOURCE_HEADERS):
            self._plan.resource_headers.add(path.removeprefix(RESOURCE_HEADERS))
        elif path.endswith(".cpp"):
            self._compile(path, path)
        elif path.endswith((".h", ".def", ".inc")):
            for source in self._includers(path):
                self._compile(source, path)
        else:
            raise _refuse(path, "only C++ sources and private headers are recompiled")

    def _check_file_list(self, path: str) -> None:
        """New files are compiled anyway; any other CMake change would be ignored."""
        original = self._pristine / path
        before = original.read_bytes().split() if original.exists() else []
        differing = set(before) ^ set(self._read(path).split())
        if not all(word.endswith((b".cpp", b".h")) for word in differing):
            raise _refuse(path, "it does more than list new files")

    def _compile(self, source: str, cause: str) -> None:
        self._plan.sources.setdefault(self.library_of(source, cause), set()).add(source)

    def library_of(self, source: str, cause: str) -> str:
        if re.match(r"llvm/lib/Target/[^/]+/", source):
            raise _refuse(cause, "other targets' generated tables are not installed")
        if _NEEDS_CONFIG.search(self._read(source)):
            raise _refuse(cause, f"{source} needs config.h, which is not installed")
        for folder in PurePosixPath(source).parents:
            text = self._read(f"{folder}/CMakeLists.txt").decode()
            if library := _LIBRARY.search(text):
                return library[1]
        raise _refuse(cause, f"no installed library holds {source}")

    def _includers(self, header: str) -> list[str]:
        """The sources that may include a private header, directly or not."""
        library = "/".join(header.split("/")[:3])
        paths = {
            path.relative_to(self._pristine).as_posix()
            for path in (self._pristine / library).rglob("*")
        }
        paths.update(p for p in self._changes if p.startswith(f"{library}/"))
        includes = {path: included_names(self._read(path)) for path in paths}
        reached, pending = {header}, [header]
        while pending:
            included = pending.pop()
            for path in paths - reached:
                if any(included.endswith(f"/{name}") for name in includes[path]):
                    reached.add(path)
                    pending.append(path)
        return sorted(path for path in reached if path.endswith(".cpp"))


def _is_inert(path: str) -> bool:
    """Whether the file has no part in the tools."""
    return path.split("/")[1:2] in (["docs"], ["unittests"]) or path.endswith(
        (".md", ".rst", ".clang-tidy", ".clang-format")
    )
