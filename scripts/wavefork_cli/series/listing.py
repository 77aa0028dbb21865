"""The file patches/series: the order of the patches, with comments."""

from collections.abc import Sequence

from ..support.errors import Error

LIST = "patches/series"


class Listing:
    def __init__(self, content: bytes | None) -> None:
        if content is None:
            raise Error(f"{LIST} is missing")
        try:
            self._lines = content.decode("utf-8-sig").splitlines()
        except UnicodeDecodeError as error:
            raise Error(f"{LIST} is not UTF-8 text: {error}") from error
        self._content = content
        # The line number of each patch, in order.
        self.names: dict[str, int] = {}
        for number, line in enumerate(self._lines, 1):
            if name := _name(line):
                if name in self.names:
                    raise Error(f"{LIST}:{number}: {name} is listed twice")
                self.names[name] = number

    def with_names(self, names: Sequence[str]) -> bytes:
        """The file with these patches, and with all the comments that it has now.

        A comment or blank line moves with the patch that it precedes. If that patch
        is gone, it stays where it was, and so comes before any new patch there.
        """
        if list(names) == list(self.names):
            return self._content
        own: dict[str, list[str]] = {}
        left_before: dict[str, list[str]] = {}
        above: list[str] = []
        left: list[str] = []
        for line in self._lines:
            name = _name(line)
            if not name:
                above.append(line)
            elif name in names:
                own[name], left_before[name] = [*above, line], left
                above, left = [], []
            else:
                remark = [line[line.index("#") :]] if "#" in line else []
                above, left = [], left + above + remark

        lines: list[str] = []
        new: list[str] = []
        for name in names:
            if name in own:
                lines += left_before[name] + new + own[name]
                new = []
            else:
                new.append(name)
        return "".join(f"{line}\n" for line in lines + left + above + new).encode()


def _name(line: str) -> str:
    return line.partition("#")[0].strip()
