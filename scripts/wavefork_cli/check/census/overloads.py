"""The types that each overloaded intrinsic is tried with."""

import re
from collections.abc import Iterator

from .signatures import Signature

INTEGERS = "i1,i8,i16,i32,i48,i64,i128,<3 x i8>,<2 x i16>,<2 x i32>,<4 x i32>".split(
    ","
)
FLOATS = (
    "half,bfloat,float,double,fp128,<2 x half>,<3 x half>,<4 x half>,<2 x bfloat>,"
    "<2 x float>,<3 x float>,<4 x float>,<5 x float>,<2 x double>"
).split(",")
POINTERS = [f"ptr addrspace({space})" for space in (1, 0, 3, 4, 5, 7, 8)]
CANDIDATES = {
    "iAny": INTEGERS,
    "fAny": FLOATS,
    "pAny": POINTERS,
    "vAny": [t for t in INTEGERS + FLOATS if t.startswith("<")],
    "Any": [
        *INTEGERS,
        *FLOATS,
        *POINTERS[:3],
        *"<3 x i32>,<8 x i32>,<16 x i32>,<4 x i16>,<8 x i16>,<8 x half>".split(","),
        "<2 x ptr addrspace(1)>",
        "{float, i32}",
        "{<4 x float>, i32}",
        "[2 x i32]",
    ],
}
_DEFAULTS = {
    "iAny": "i32",
    "fAny": "float",
    "pAny": POINTERS[0],
    "vAny": "<2 x half>",
    "Any": "i32",
}
_FLAT = "ptr addrspace(0)"
# The intended types, where the defaults are not.
_INTENDED = {
    r"addrspacecast\.nonnull": [_FLAT, "ptr addrspace(3)"],
    r"make\.buffer\.rsrc": ["ptr addrspace(8)", _FLAT],
    r"flat\.atomic\..*": ["float", _FLAT, "float"],
    r"image\.bvh\.intersect\.ray": ["i32", "<3 x float>"],
    r"mfma\.scale\..*": ["<8 x i32>", "<8 x i32>"],
    r"trig\.preop": ["double"],
    r"lds\.direct\.load": ["float"],
    r".*\.tr16\.b128|global\.load\.tr\.b128": ["<8 x i16>"],
    r"ds\.read\.tr16\.b64": ["<4 x i16>"],
    r".*\.tr6\.b96": ["<3 x i32>"],
    r".*\.(tr\d?|monitor)\.b64|cluster\.load\.b64": ["<2 x i32>"],
    r".*(monitor|cluster\.load)\.b128": ["<4 x i32>"],
    r"wave\.reduce\.f.*": ["float"],
}
# One of each family of image intrinsics that are lowered alike.
_VARIED_IMAGES = re.compile(
    r"image\.(load|store|sample|sample\.[bd]|gather4|getresinfo|getlod"
    r"|atomic\.(add|cmpswap|fmin|pk\.add\.f16))\.2d(\.nortn)?|image\.msaa\.load\.2dmsaa"
)
# The verifier allows these hardly any other types.
_FIXED = re.compile(r"cooperative\..*|s\.prefetch\.data|.*f8f6f4")
_ELEMENTS = {"f32": "float", "f16": "half", "bf16": "bfloat", "i32": "i32"}


def overloads(signature: Signature, intended_only: bool) -> Iterator[list[str]]:
    """The intended types, then those with one type replaced. May repeat itself."""
    intended = list(_intended(signature))
    yield from intended
    if intended_only or _FIXED.fullmatch(signature.name):
        return
    if signature.is_image and not _VARIED_IMAGES.fullmatch(signature.name):
        return
    for slot, kind in enumerate(signature.kinds):
        # A matrix of the wrong shape fails alike, whatever the shape is.
        for type_ in CANDIDATES[kind][:: 5 if "mma" in signature.name else 1]:
            yield [*intended[0][:slot], type_, *intended[0][slot + 1 :]]


def _intended(signature: Signature) -> Iterator[list[str]]:
    name = signature.name
    if signature.is_image:
        yield from _image_types(signature)
    elif name.startswith(("wmma", "swmmac")):
        yield _matrix_types(signature, 32, replicated=False)
        # gfx1250 has neither wave64 nor GFX11's layout.
        if "f8f6f4" not in name:
            yield _matrix_types(signature, 64, replicated=False)
        if "16x16x16" in name:
            yield _matrix_types(signature, 32, replicated=True)
            yield _matrix_types(signature, 64, replicated=True)
    else:
        given = (types for key, types in _INTENDED.items() if re.fullmatch(key, name))
        yield next(given, [_DEFAULTS[kind] for kind in signature.kinds])


def _image_types(signature: Signature) -> Iterator[list[str]]:
    name, kinds = signature.name, signature.kinds
    data = ["<4 x float>"]
    if "nortn" in name:
        data = []
    elif packed := re.search(r"pk\.add\.(\w+)", name):
        data = [f"<2 x {_ELEMENTS[packed[1]]}>"]
    elif "atomic" in name:
        data = ["float" if re.search(r"flt|fm(in|ax)", name) else "i32"]
    rest = kinds[len(data) :]
    descriptors = ["<8 x i32>", "<4 x i32>"][: rest.count("Any")]
    addresses = [_DEFAULTS[kind] for kind in rest if kind != "Any"]
    yield data + addresses + descriptors
    if _VARIED_IMAGES.fullmatch(name):
        narrow = ["half" if type_ == "float" else "i16" for type_ in addresses]
        yield data + narrow + descriptors


def _matrix_types(signature: Signature, wave: int, replicated: bool) -> list[str]:
    """GFX11 has the inputs `replicated`, and each result in a register of its own."""
    name = signature.name
    shape = re.search(r"\.(\w+)\.(\d+)x(\d+)x(\d+)\.(\w+)", name)
    assert shape
    output, rows, columns, depth, input_ = shape.groups()

    def vector(count: int, element: str) -> str:
        # Before gfx1250, bf16 is passed as i16.
        if element == "bf16" and signature.kinds[1] == "iAny":
            return f"<{count} x i16>"
        if element in _ELEMENTS:
            return f"<{count} x {_ELEMENTS[element]}>"
        words = count * (4 if element in ("iu4", "f4") else 8) // 32
        return f"<{words} x i32>" if words > 1 else "i32"

    lanes = 16 if replicated else wave
    a = int(rows) * int(depth) // lanes
    b = vector(int(columns) * int(depth) // lanes, input_)
    results = int(rows) * int(columns) // wave
    if output == "bf16f32":
        result = vector(results, "f32" if "swmmac" in name else "bf16")
    else:
        result = vector(results * (2 if replicated and "16" in output else 1), output)
    if name.startswith("swmmac"):
        return [result, vector(a // 2, input_), b, "i32"]
    last = vector(results, "f32") if output == "bf16f32" else b
    return [result, vector(a, input_), last][: len(signature.kinds)]
