"""The three-way merge of what changed in the tree and in the checkout."""

import tempfile
from collections.abc import Mapping, Sequence
from pathlib import Path

from ..support import files, git
from ..support.errors import Error
from ..support.process import attempt
from . import place
from .listing import LIST, Listing
from .patch import with_unix_lines

Contents = Mapping[str, bytes]


def merge(old: Contents, new: Contents, current: Contents) -> dict[str, bytes]:
    """The `current` files of a series, with the changes from `old` to `new`."""
    merged = dict(current)
    for path in sorted((old.keys() | new.keys()) - {LIST}):
        content = _merge_file(path, old.get(path), new.get(path), current.get(path))
        if content is None:
            merged.pop(path, None)
        else:
            merged[path] = content
    orders = (list(Listing(side.get(LIST)).names) for side in (old, new, current))
    merged[LIST] = Listing(current.get(LIST)).with_names(_merge_order(*orders))
    return merged


def _merge_order(
    old: Sequence[str], new: Sequence[str], current: Sequence[str]
) -> list[str]:
    if new == old:
        return list(current)
    common = set(old) & set(new) & set(current)
    old_order, new_order, current_order = (
        [name for name in side if name in common] for side in (old, new, current)
    )
    if current_order in (old_order, new_order):
        leader, other = new, current
    elif new_order == old_order:
        leader, other = current, new
    else:
        raise _conflict(LIST)
    result = [name for name in leader if name in common or name not in old]
    # What the other side added goes after the patch that it follows there.
    position = 0
    for name in other:
        if name not in old and name not in result:
            result.insert(position, name)
        if name in result:
            position = result.index(name) + 1
    return sorted(result, key=place.is_tuning)


def _merge_file(
    path: str, old: bytes | None, new: bytes | None, current: bytes | None
) -> bytes | None:
    if old == new:
        return current
    if current in (old, new):
        return new
    if old is not None and new is not None and current is not None:
        with tempfile.TemporaryDirectory() as name:
            folder = Path(name)
            sides = {"current": with_unix_lines(current), "old": old, "new": new}
            for side, content in sides.items():
                files.write(folder / side, content)
            command = ["git", "merge-file", "-p", *sides]
            result = attempt(command, cwd=folder, env=git.environment(folder))
        if result.returncode == 0:
            return result.stdout
    raise _conflict(path)


def _conflict(path: str) -> Error:
    return Error(
        f"{path} has changed both in the checkout and in the tree, and the changes "
        "conflict. Nothing was written. Undo one of the two, and refresh again."
    )
