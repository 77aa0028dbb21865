"""Reads sizes and resource use out of the assembly that llc prints."""

import hashlib
import re
from collections.abc import Iterable
from dataclasses import dataclass

_BEGIN = re.compile(r"; -- Begin function (.+)")
_END = "; -- End function"
_RESOURCE = re.compile(r"; (NumVgprs|TotalNumVgprs|ScratchSize|Occupancy): (.*)")
# TotalNumVgprs adds the AGPRs. Where it is printed it follows NumVgprs, and so wins.
_FIELDS = {
    "NumVgprs": "vgprs",
    "TotalNumVgprs": "vgprs",
    "ScratchSize": "scratch",
    "Occupancy": "occupancy",
}


@dataclass
class Function:
    """One function's figures. Resources include its callees; instructions do not.

    A resource is None where llc prints no number, as when it leaves an expression
    over an unknown callee to the assembler.
    """

    is_kernel: bool = False
    instructions: int = 0
    vgprs: int | None = None
    scratch: int | None = None
    occupancy: int | None = None
    cycles: int | None = None


@dataclass(frozen=True)
class Code:
    """A compiled unit. Its digest covers all but comments and the compiler's name."""

    functions: dict[str, Function]
    digest: str


def parse(lines: Iterable[str]) -> Code:
    functions: dict[str, Function] = {}
    digest = hashlib.sha256()
    current = Function()
    in_body = False
    for line in lines:
        text = line.strip()
        if begin := _BEGIN.search(text):
            current = functions[begin[1]] = Function()
            in_body = True
        elif text.endswith(_END):
            in_body = False
        elif text == "; Kernel info:":
            current.is_kernel = True
        elif resource := _RESOURCE.fullmatch(text):
            value = int(resource[2]) if resource[2].isdigit() else None
            setattr(current, _FIELDS[resource[1]], value)

        # Outside a function, a semicolon may be part of a string.
        if in_body or text.startswith(";"):
            text = text.partition(";")[0].rstrip()
        if not text or text.startswith(".ident"):
            continue
        digest.update(text.encode() + b"\n")
        if in_body and text[0].isalpha() and not text.endswith(":"):
            current.instructions += 1
    return Code(functions, digest.hexdigest())
