"""A patch's standing upstream: the `Upstream:` trailer."""

import re
from dataclasses import dataclass

from ..support.errors import Error
from .patch import Patch

TRAILER = "Upstream"
CANDIDATE = "candidate"
FIXED = "fixed"
OURS = "ours"

_URL = r"https?://\S+"
_VALUE = rf"{CANDIDATE}(?: {_URL})?|{FIXED} {_URL}|{OURS}"


@dataclass(frozen=True)
class Standing:
    state: str
    # A public report or pull request, if there is one.
    url: str = ""

    @staticmethod
    def of(patch: Patch) -> "Standing":
        """The standing of a patch that has passed `check`."""
        return Standing(*patch.trailers(TRAILER)[0].split())

    def __str__(self) -> str:
        return f"{self.state} {self.url}".rstrip()


def check(label: str, patch: Patch) -> None:
    values = patch.trailers(TRAILER)
    if len(values) != 1 or not re.fullmatch(_VALUE, values[0]):
        found = " and ".join(f"`{TRAILER}: {value}`" for value in values) or "none"
        raise Error(
            f"{label} needs one `{TRAILER}:` trailer, with `{CANDIDATE}`, "
            f"`{CANDIDATE} URL`, `{FIXED} URL` or `{OURS}`, and has {found}"
        )


def complete(patch: Patch) -> Patch:
    """A commit that states no standing, or only a URL, is a candidate."""
    values = patch.trailers(TRAILER)
    if not values or re.fullmatch(_URL, " ".join(values)):
        patch = patch.with_trailer(TRAILER, " ".join([CANDIDATE, *values]))
    check(repr(patch.subject), patch)
    return patch
