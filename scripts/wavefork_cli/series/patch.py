"""One patch file: `git format-patch` output with our trailers."""

import email
import email.policy
import re
from dataclasses import dataclass, replace
from typing import Any

from ..support.errors import Error

KINDS = ("feature", "wrong-code", "crash", "diagnostic", "code-quality", "compile-time")

_FROM_LINE = f"From {'0' * 40} Mon Sep 17 00:00:00 2001"
_DIFF_START = re.compile(rb"^(?:diff --git |--- a/)", re.MULTILINE)


@dataclass(frozen=True)
class Patch:
    author: str
    date: str
    subject: str
    body: str
    diff: bytes

    @staticmethod
    def parse(name: str, content: bytes) -> "Patch":
        content = with_unix_lines(content)
        start = _DIFF_START.search(content)
        split = start.start() if start else len(content)
        head, _, text = content[:split].decode(errors="replace").partition("\n\n")
        # Versions of mypy disagree on the type of a policy.
        rules: Any = email.policy.default
        headers = email.message_from_string(head, policy=rules)
        for header in ("From", "Date", "Subject"):
            if not headers[header]:
                raise Error(
                    f"{name} is not `git format-patch` output: it has no {header}: line"
                )
        return Patch(
            author=str(headers["From"]),
            date=str(headers["Date"]),
            subject=re.sub(r"^\[PATCH[^]]*\]\s*", "", str(headers["Subject"])),
            body=re.split(r"^---$", text, flags=re.MULTILINE)[0].strip(),
            diff=content[split:],
        )

    def render(self) -> bytes:
        head = (
            f"{_FROM_LINE}\nFrom: {self.author}\nDate: {self.date}\n"
            f"Subject: [PATCH] {self.subject}\n\n{self.body}\n---\n"
        )
        return head.encode() + self.diff

    def trailers(self, key: str) -> list[str]:
        """The values of a trailer. Indented lines continue a value."""
        return [" ".join(value.split()) for value in _trailer(key).findall(self.body)]

    def with_trailer(self, key: str, value: str) -> "Patch":
        """The patch with a new value for a trailer that it has at most once."""
        if self.trailers(key) == [value]:
            return self
        line = f"{key}: {value}"
        body, count = _trailer(key).subn(lambda _: line, self.body)
        if not count:
            body = _append(with_adds(body, []), line)
        return replace(self, body=with_adds(body, self.trailers("Adds")))


def _trailer(key: str) -> re.Pattern[str]:
    return re.compile(rf"^{key}:(.*(?:\n[ \t].*)*)", re.MULTILINE)


def _append(body: str, trailers: str) -> str:
    in_trailers = re.match(r"[A-Z][\w-]*: ", body.rpartition("\n\n")[2])
    return (body + ("\n" if in_trailers else "\n\n") + trailers).lstrip()


def with_unix_lines(content: bytes) -> bytes:
    """Undo what a Windows editor did to a whole file: a BOM, and CRLF."""
    content = content.removeprefix(b"\xef\xbb\xbf")
    if content.split(b"\n", 1)[0].endswith(b"\r"):
        return content.replace(b"\r\n", b"\n")
    return content


def with_adds(body: str, paths: list[str]) -> str:
    """The commit message body, with exactly these `Adds:` trailers."""
    body = re.sub(r"^Adds:.*\n?", "", body, flags=re.MULTILINE).strip()
    if not paths:
        return body
    return _append(body, "\n".join(f"Adds: {path}" for path in sorted(paths)))


def touched_paths(diff: bytes) -> list[str]:
    names = re.findall(rb"^(?:--- a|\+\+\+ b)/([^\t\n]+)", diff, re.MULTILINE)
    return list(dict.fromkeys(name.decode() for name in names))


def hunk(diff: bytes, path: str, line: int) -> str:
    """The hunk of `path` that starts at this line of the old file."""
    section = diff.decode(errors="replace").partition(f"+++ b/{path}")[2]
    found = re.search(rf"^@@ -{line}\b.*\n(?:(?!--- a/)[-+ \\].*\n)*", section, re.M)
    return found[0].rstrip() if found else ""
