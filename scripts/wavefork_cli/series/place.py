"""Where a patch lives: the `Patch: FOLDER/NAME` trailer."""

import itertools
import re
from collections.abc import Collection, Iterator, Sequence

from ..support.errors import Error
from .patch import Patch

TRAILER = "Patch"
SUFFIX = ".patch"

_PHRASE = r"[a-z0-9]+(?:-[a-z0-9]+)*"
_FOLDER = rf"(?:base|speed|tuning|(?:features|fixes)/{_PHRASE})/"
_RULE = (
    "The folder is base, features/TOPIC, fixes/AREA, speed or tuning. TOPIC, AREA "
    "and NAME are lower-case words joined by hyphens."
)
_FOLDER_OF_KIND = {
    "feature": "features/other/",
    "diagnostic": "features/diagnostics/",
    "compile-time": "speed/",
    "code-quality": "tuning/",
}
_OTHER_FOLDER = "fixes/other/"

_LONGEST_NAME = 6
_ARTICLES = {"a", "an", "the"}
# The words at which a subject goes on with another phrase.
_JOINTS = set(
    "across after and as at before by for from if in into of on only or out that "
    "through to when where while whose with without".split()
)


def is_tuning(name: str) -> bool:
    return name.startswith("tuning/")


def file_name(patch: Patch) -> str:
    """The path from patches/ of a patch whose trailer is complete."""
    return patch.trailers(TRAILER)[0] + SUFFIX


def check(name: str, patch: Patch) -> None:
    """Refuse a patch file, `name` in patches/, that is not where it belongs."""
    if not re.fullmatch(_FOLDER + _PHRASE + re.escape(SUFFIX), name):
        raise Error(f"patches/{name} is not patches/FOLDER/NAME{SUFFIX}. {_RULE}")
    stated, actual = patch.trailers(TRAILER), name.removesuffix(SUFFIX)
    if stated != [actual]:
        found = " and ".join(f"`{TRAILER}: {value}`" for value in stated) or "none"
        raise Error(
            f"patches/{name} needs the one trailer `{TRAILER}: {actual}`, "
            f"and has {found}"
        )


def assign(patches: Sequence[Patch]) -> list[Patch]:
    """The patches, each with a complete trailer that no other one has."""
    stated = [_stated(patch) for patch in patches]
    taken: dict[str, Patch] = {}
    for place, patch in zip(stated, patches):
        if place in taken:
            raise Error(
                f"{taken[place].subject!r} and {patch.subject!r} both have the "
                f"trailer `{TRAILER}: {place}`: give one of them another name"
            )
        if not place.endswith("/"):
            taken[place] = patch
    result = []
    for place, patch in zip(stated, patches):
        if place.endswith("/"):
            place = _free_place(place, patch.subject, taken)
            taken[place] = patch
        result.append(patch.with_trailer(TRAILER, place))
    return result


def _stated(patch: Patch) -> str:
    """A commit's FOLDER/NAME, or its FOLDER/ if it has no name yet."""
    values = patch.trailers(TRAILER)
    if not values:
        return _FOLDER_OF_KIND.get("".join(patch.trailers("Kind")), _OTHER_FOLDER)
    if len(values) > 1:
        raise Error(f"{patch.subject!r} has more than one `{TRAILER}:` trailer")
    if not re.fullmatch(f"{_FOLDER}(?:{_PHRASE})?", values[0]):
        raise Error(
            f"{patch.subject!r} has the trailer `{TRAILER}: {values[0]}`, which is "
            f"neither FOLDER/NAME nor FOLDER/. {_RULE}"
        )
    return values[0]


def _free_place(folder: str, subject: str, taken: Collection[str]) -> str:
    return next(folder + name for name in names(subject) if folder + name not in taken)


def names(subject: str) -> Iterator[str]:
    """Names for a patch, without end. The first is short; the rest tell twins apart."""
    text = re.sub(r"\[.*?\]|'s\b", "", subject).lower()
    words = ["-".join(re.findall(r"[a-z0-9]+", word)) for word in text.split()]
    words = [word for word in words if word and word not in _ARTICLES] or ["patch"]
    # The numbers of words after which a phrase ends.
    ends = [
        count
        for count in range(3, len(words))
        if words[count] in _JOINTS and words[count - 1] not in _JOINTS
    ] + [len(words)]
    short = max((count for count in ends if count <= _LONGEST_NAME), default=ends[0])
    for count in ends[ends.index(short) :]:
        yield "-".join(words[:count])
    for number in itertools.count(2):
        yield "-".join([*words, str(number)])
