"""File operations that survive an interruption or a second process."""

import fcntl
import hashlib
import os
import shutil
from collections.abc import Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path

from .process import attempt, note, run


def read(path: Path) -> bytes | None:
    """The file's content, or None if there is no such file."""
    try:
        return path.read_bytes()
    except FileNotFoundError:
        return None


def write(path: Path, content: bytes | str | None) -> bool:
    """Give the file this content, or remove it for None. True if that changed it.

    An equal file keeps its time stamp. Any other is replaced, not written into,
    so readers and hard links never see part of the new content.
    """
    if isinstance(content, str):
        content = content.encode()
    if read(path) == content:
        return False
    if content is None:
        path.unlink()
        return True
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{path.name}.{os.getpid()}.partial")
    try:
        partial.write_bytes(content)
        if path.exists():
            shutil.copymode(path, partial)
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)
    return True


def read_tree(root: Path, *folders: str) -> dict[str, bytes]:
    """The files under these folders by path from `root`, less editors' litter."""
    return {
        path.relative_to(root).as_posix(): path.read_bytes()
        for folder in folders
        for path in sorted((root / folder).rglob("*"))
        if path.is_file()
        and not path.name.endswith(("~", ".pyc", ".partial", ".swp", ".DS_Store"))
    }


def digest(contents: Mapping[str, bytes | None]) -> str:
    """A SHA-256 over the names and contents of a set of files."""
    result = hashlib.sha256()
    for name, content in sorted(contents.items()):
        size = -1 if content is None else len(content)
        result.update(f"{name}\0{size}\0".encode())
        result.update(content or b"")
    return result.hexdigest()


def sha256(path: Path) -> str:
    with path.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest()


def link_into(folder: Path, *sources: Path) -> None:
    """Copy files or trees into a folder, as hard links where that is possible."""
    folder.mkdir(parents=True, exist_ok=True)
    if attempt(["cp", "-alf", *sources, folder]).returncode != 0:
        run(["cp", "-a", "--remove-destination", *sources, folder])


@contextmanager
def staged(folder: Path) -> Iterator[Path]:
    """Yield an empty folder that takes the place of `folder` if all goes well.

    The caller holds a lock, so what an interrupted run left behind can go.
    """
    partial = folder.with_name(folder.name + ".partial")
    shutil.rmtree(partial, ignore_errors=True)
    partial.mkdir(parents=True)
    try:
        yield partial
        shutil.rmtree(folder, ignore_errors=True)
        partial.rename(folder)
    finally:
        shutil.rmtree(partial, ignore_errors=True)


@contextmanager
def _flock(path: Path, flags: int) -> Iterator[bool]:
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("a") as stream:
        os.set_inheritable(stream.fileno(), True)
        try:
            fcntl.flock(stream, fcntl.LOCK_EX | flags)
            locked = True
        except BlockingIOError:
            locked = False
        try:
            yield locked
        finally:
            fcntl.flock(stream, fcntl.LOCK_UN)


def try_lock(path: Path) -> AbstractContextManager[bool]:
    """Hold an exclusive lock if it is free. Yields whether it was."""
    return _flock(path, fcntl.LOCK_NB)


@contextmanager
def lock(path: Path, what: str) -> Iterator[None]:
    """Hold an exclusive lock; `what` names the other holder's work while we wait."""
    with try_lock(path) as locked:
        if locked:
            yield
            return
    note(f"waiting for another {what} to finish (lock: {path})")
    with _flock(path, 0):
        yield
