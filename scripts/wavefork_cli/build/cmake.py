"""Drives a CMake project that is built in the cache."""

import os
from pathlib import Path

from ..support import files
from ..support.commands import processors
from ..support.errors import Error
from ..support.process import Command, attempt, note, run
from ..support.project import Project


def configure(
    project: Project,
    obj: Path,
    options: Command,
    assertions: bool = False,
    settings: bytes = b"",
    show: bool = False,
    stock_compiler: bool = True,
) -> None:
    """Configure afresh if the options or `settings` are new. Objects are kept."""
    command: list[str | Path] = ["cmake", "-G", "Ninja", "-B", obj]
    command += ["-DCMAKE_BUILD_TYPE=Release", f"-DWAVEFORK_ASSERTIONS={assertions}"]
    if stock_compiler:
        command += [
            f"-DCMAKE_C_COMPILER={project.stock_bin / 'clang'}",
            f"-DCMAKE_CXX_COMPILER={project.stock_bin / 'clang++'}",
        ]
    command += options
    # After this, Ninja reruns CMake when it has to.
    stamp = obj / "wavefork-configured"
    key = files.digest({"command": str(command).encode(), "settings": settings})
    if files.read(stamp) != key.encode() or not (obj / "build.ninja").exists():
        note(f"configuring the build in {obj}")
        files.write(stamp, None)
        # --fresh would also remove objects, and what TableGen's outputs depend on.
        files.write(obj / "CMakeCache.txt", None)
        run(command, show=show)
        files.write(stamp, key)


def make(obj: Path, arguments: list[str], jobs: int | None) -> None:
    ninja = ["ninja", f"-j{jobs or processors()}", *arguments]
    if b"no work to do" in attempt([*ninja, "-n"], cwd=obj).stdout:
        return
    env = {
        "NINJA_STATUS": "[%f/%t %es] ",
        # Huge pages spare TableGen and the compiler most of their page faults.
        "GLIBC_TUNABLES": "glibc.malloc.hugetlb=1",
        **os.environ,
    }
    if attempt(ninja, cwd=obj, env=env, show=True).returncode != 0:
        raise Error("the build failed; the cause is above. A new run goes on from here")


def install(obj: Path, component: str, prefix: Path) -> list[Path]:
    """Install a component. Returns its files."""

    def links() -> set[Path]:
        return set(filter(Path.is_symlink, prefix.glob("bin/*")))

    before = links()
    env = {key: value for key, value in os.environ.items() if key != "DESTDIR"}
    options = ("--component", component, "--prefix", prefix)
    run(["cmake", "--install", obj, *options], env=env)
    manifest = (obj / f"install_manifest_{component}.txt").read_bytes()
    listed = [
        prefix / os.path.relpath(name, prefix)
        for name in os.fsdecode(manifest).splitlines()
    ]
    # LLVM makes the other names of its tools with a script, behind CMake's back.
    return [*listed, *(links() - before)]
