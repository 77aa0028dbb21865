"""Calls of every llvm.amdgcn.* intrinsic."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

from .case import Case, call
from .overloads import overloads
from .signatures import Signature, Slot

# Values to try for an immediate, by its place among the intrinsic's immediates.
# The first is the one that all overloads get; an immediate not named here is 0.
_IMMEDIATES = {
    r"image\.(gather4|msaa).*": {0: [1, 0], -2: [0, 1]},
    r"image\.(?!atomic|bvh).*\.2d(\.nortn)?": {
        0: [15, 0, 1],
        -2: [0, 1],
        -1: [0, 1, 4],
    },
    r"image\.(?!atomic|bvh).*": {0: [15]},
    r"(global\.load|.*buffer\.load|load\.to)\.lds": {0: [4, 1, 3, 12, 16]},
    r".*tbuffer.*": {0: [22, 0, 127], 1: [0, 3]},
    r"(raw\.ptr|s)\.buffer\.(load|store|atomic\.add)": {0: [0, 1, 2, 4, 7, 16, 24]},
    r"exp(\.compr|\.row)?": {0: [0, 9, 10, 12, 16, 20, 21, 32, 64], 1: [15, 0]},
    r"(mov|update)\.dpp": {0: [1, 0x100, 0x111, 0x130, 0x142, 0x151, 0x161]},
    r"icmp": {0: [32, 40, 0]},
    r"fcmp": {0: [1, 14, 0]},
    r"ds\.ordered\..*": {3: [1 << 24, 0]},
    r"s\.barrier\.(signal.*|wait)": {0: [-1, 1]},
    r"s\.(get|set)reg": {0: [2049, 63492]},
    r"s\.sendmsg.*": {0: [1, 3, 128]},
    r"wave\.reduce\..*": {0: [0, 1, 2]},
    r"(mfma\.scale|wmma).*f8f6f4": {0: [0, 2, 4]},
    r"cooperative\.atomic\..*": {0: [0, 5]},
}
# The verifier allows these in one kind of function, or with one kind of callee.
_CHAIN = "amdgpu_cs_chain"
_SPECIAL = {
    "set.inactive.chain.arg": [
        replace(
            call("llvm.amdgcn.set.inactive.chain.arg", type_, [type_, type_]),
            convention=_CHAIN,
        )
        for type_ in ("i32", "i64")
    ],
    "cs.chain": [
        Case(
            f"llvm.amdgcn.cs.chain with an {mask} mask",
            "void",
            ("ptr inreg", f"{mask} inreg", "i32"),
            f"call void (ptr, {mask}, i32, i32, i32, ...) @llvm.amdgcn.cs.chain("
            f"ptr %a0, {mask} %a1, i32 inreg 1, i32 %a2, i32 0)\n  unreachable\nend:",
            convention=_CHAIN,
        )
        for mask in ("i32", "i64")
    ],
    "call.whole.wave": [
        Case(
            "llvm.amdgcn.call.whole.wave",
            "i32",
            ("i32",),
            "%r = call i32 (ptr, ...) @llvm.amdgcn.call.whole.wave(ptr @g, i32 %a0)",
            declarations="declare amdgpu_gfx_whole_wave i32 @g(i1, i32)",
            convention="amdgpu_gfx",
        )
    ],
    "init.exec.from.input": [
        Case(
            "llvm.amdgcn.init.exec.from.input",
            "void",
            ("i32 inreg",),
            "call void @llvm.amdgcn.init.exec.from.input(i32 %a0, i32 8)",
            # The input must arrive in an SGPR, and a kernel loads its arguments.
            convention="ccc",
        )
    ],
}


def cases(signatures: Iterable[Signature], intended_only: bool) -> list[Case]:
    found = (
        case
        for signature in signatures
        for case in _SPECIAL.get(signature.name) or _calls(signature, intended_only)
    )
    return list(dict.fromkeys(found))


def _calls(signature: Signature, intended_only: bool) -> Iterator[Case]:
    positions = sorted(signature.immediates)
    matches = (v for k, v in _IMMEDIATES.items() if re.fullmatch(k, signature.name))
    choices = {
        positions[index]: values
        for index, values in next(matches, dict[int, list[int]]()).items()
        if index < len(positions)
    }
    usual = {position: values[0] for position, values in choices.items()}
    all_types = list(overloads(signature, intended_only))
    for types in all_types:
        yield _call(signature, types, usual)
    for position, values in choices.items():
        for value in values[1:]:
            yield _call(signature, all_types[0], {**usual, position: value})


def _call(signature: Signature, types: list[str], values: dict[int, int]) -> Case:
    def spell(slot: Slot) -> str:
        return types[slot] if isinstance(slot, int) else slot

    arguments = []
    for position, type_ in enumerate(map(spell, signature.parameters)):
        if type_ == "metadata":
            arguments.append('=metadata !{!"agent"}')
        elif position in signature.immediates:
            arguments.append(f"={type_} {values.get(position, 0)}")
        else:
            arguments.append(type_)
    results = [spell(slot) for slot in signature.results] or ["void"]
    result = results[0] if len(results) == 1 else f"{{{', '.join(results)}}}"
    return call(f"llvm.amdgcn.{signature.name}", result, arguments)
