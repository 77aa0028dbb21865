"""The signatures of the llvm.amdgcn.* intrinsics, from the installed TableGen files."""

import json
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ...support.process import run_bytes

_SPELLINGS = {"f16": "half", "bf16": "bfloat", "f32": "float", "f64": "double"}

# A fixed type as IR spells it, or the number of an overloaded type.
Slot = str | int


@dataclass(frozen=True)
class Signature:
    name: str  # Without "llvm.amdgcn.".
    results: list[Slot]
    parameters: list[Slot]
    # For each overloaded type: Any, iAny, fAny, vAny or pAny.
    kinds: list[str]
    immediates: set[int]

    @property
    def is_image(self) -> bool:
        return self.name.startswith("image.") and "bvh" not in self.name


def load(prefix: Path) -> list[Signature]:
    text = (prefix / "include/llvm/IR/Intrinsics.td").read_text()
    # The other targets would take ten times as long.
    text = re.sub(r'include "llvm/IR/Intrinsics(?!AMDGPU)\w+\.td"', "", text)
    command = [prefix / "bin/llvm-tblgen", "--dump-json", f"-I{prefix}/include"]
    records = json.loads(run_bytes(list(map(str, command)), stdin=text.encode()))
    return [
        _signature(records, records[key])
        for key in sorted(records["!instanceof"]["Intrinsic"])
        if key.startswith("int_amdgcn_")
    ]


def _signature(records: dict[str, Any], record: dict[str, Any]) -> Signature:
    kinds: list[str] = []

    def slots(field: str) -> list[Slot]:
        found: list[Slot] = []
        for reference in record[field]:
            type_ = records[reference["def"]]
            value_type = type_["VT"]["def"]
            if "LLVMMatchType" in type_["!superclasses"]:
                found.append(type_["Number"])
            elif value_type.endswith("Any"):
                found.append(len(kinds))
                kinds.append(value_type)
            elif value_type == "iPTR":
                found.append(f"ptr addrspace({(type_['Sig'][1:] or [0])[0]})")
            elif value_type != "isVoid":
                found.append(_spell(value_type))
        return found

    properties = [records[p["def"]] for p in record["IntrProperties"]]
    name = record["LLVMName"] or "llvm." + record["!name"][4:].replace("_", ".")
    return Signature(
        name.removeprefix("llvm.amdgcn."),
        slots("RetTypes"),
        slots("ParamTypes"),
        kinds,
        {p["ArgNo"] - 1 for p in properties if "ImmArg" in p["!superclasses"]},
    )


def _spell(value_type: str) -> str:
    if vector := re.fullmatch(r"v(\d+)(\w+)", value_type):
        return f"<{vector[1]} x {_spell(vector[2])}>"
    return {"MetadataVT": "metadata", **_SPELLINGS}.get(value_type, value_type)
