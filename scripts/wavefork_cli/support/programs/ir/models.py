"""Rewrites what only the GPU has, or the host does loosely, as plain instructions."""

import re
from collections.abc import Iterator

from . import layout
from .builder import Builder, Type, Value, constant

# Patterns for a type, and for a value without its type.
TYPE = r"(?P<type><\d+ x (?!ptr)\w+>|i\d+|half|bfloat|float|double)"
VALUE = r"(?:<[^>]*>|\w+ \([^)]*\)|[^,) ]+)"

_BUFFER = r"@llvm.amdgcn.raw.ptr.buffer"
_PLACE = r"(?P<base>ptr \S+), (?P<offset>i32 \S+), i32 0, i32 0\)"
_IDENTITIES = r"(?:canonicalize|amdgcn.readfirstlane|amdgcn.strict.wwm)"
_REPLACEMENTS = (
    (r',? addrspace\(\d\)| inreg\b| syncscope\("\w+"\)', ""),
    (r"/\*\w+\*/|^declare .*@llvm\..*|^ *(fence|call void @llvm.lifetime).*", ""),
    (r"\b(load|store) atomic (.*) \w+(, align)", r"\1 \2\3"),
    (r"(call void @llvm.trap\(\)|\bunreachable$)", r"call void @forbid(i1 true)\n\1"),
    (
        r"getelementptr i8, (ptr @\S+), i32 0$",
        rf"call ptr @copy_of(\1, i64 {layout.REGION_BYTES})",
    ),
    (r"\baddrspacecast\b", "bitcast"),
    (r"\btail call\b", "call"),
    (r"call ptr @llvm.amdgcn.make.buffer.rsrc\S*\((ptr \S+),.*", r"bitcast \1 to ptr"),
    (r"@llvm.ptrmask\S*\((ptr \S+), i\d+", r"@llvm.ptrmask.p0.i64(\1, i64"),
    (r"@llvm.amdgcn.(?=[us]bfe|mul)", "@model."),
    (rf'call .*(?:@llvm.{_IDENTITIES}\S*|asm .*")\((.*)\)( #\d+)?$', r"freeze \1"),
    (rf"call {TYPE} @llvm.amdgcn.set.inactive\S*\((\1 {VALUE}),.*", r"freeze \2"),
)


def size_of(type_: str) -> str:
    return f"i64 ptrtoint (ptr getelementptr ({type_}, ptr null, i32 1) to i64)"


def _rewrite(line: str, code: Builder) -> str:
    """What replaces the line. What must come before that goes to `code`."""
    if found := re.search(rf"^(\S+) = call {TYPE} {_BUFFER}.load\S*\({_PLACE}", line):
        place = code.named(f"getelementptr i8, {found['base']}, {found['offset']}")
        return f"{found[1]} = load {found['type']}, ptr {place}, align 1"
    if found := re.search(rf"{_BUFFER}.store[\w.]*\((.*), {_PLACE}", line):
        place = code.named(f"getelementptr i8, {found['base']}, {found['offset']}")
        return f"store {found[1]}, ptr {place}, align 1"
    if found := re.search(rf"^(\S+) = call {TYPE} @llvm.fma.\w*f16\((.*)\)", line):
        # In double, a half fma is rounded as if only once.
        type_ = Type.parse(found["type"])
        names = re.findall(rf"(?:^|, ){found['type']} ({VALUE})", found[3])
        wide = [code.cast("fpext", Value(type_, n), type_.floating(64)) for n in names]
        return f"{found[1]} = fptrunc {code.intrinsic('fma', *wide)} to {type_}"
    if found := re.search(
        rf"^(\S+) = call {TYPE} @llvm.umin\S*\(\2 ({VALUE}), \2 ({VALUE})\)", line
    ):
        # Stock's SelectionDAG may negate umax(x, y) - umin(x, y).
        x, y = (Value(Type.parse(found["type"]), name) for name in found.group(3, 4))
        both = code.binary("xor", x, y)
        return f"{found[1]} = xor {both}, {code.intrinsic('umax', x, y).name}"
    if found := re.search(r"^(\S+) = bitcast i(\d+) (\S+) to (<\d+ x i1>)", line):
        # Stock's X86 backend loses the bits of a last byte that is not full.
        word, lanes = Value(Type(int(found[2])), found[3]), range(int(found[2]))
        vector = word.type.times(len(lanes))
        first = code.emit(vector, f"insertelement {constant(vector, 0)}, {word}, i32 0")
        copies = code.shuffle(first, first, [0] * len(lanes))
        moved = code.binary("lshr", copies, constant(vector, *lanes))
        return f"{found[1]} = trunc {moved} to {found[4]}"
    if found := re.search(r"byval\((.*?)\) align \d+ ([^,)]+)", line):
        # The host's own copy would not be an object that it can check.
        name = found[2]
        if not line.startswith("define"):
            name = code.named(f"call ptr @copy_of(ptr {name}, {size_of(found[1])})")
        return line.replace(found[0], name)
    return line


def for_host(text: str) -> Iterator[str]:
    """The lines of the program, as the host can run them."""
    for pattern, replacement in _REPLACEMENTS:
        text = re.sub(pattern, replacement, text, flags=re.MULTILINE)
    code = Builder([], prefix="model")
    for line in map(str.strip, text.splitlines()):
        if "call " in line or "byval" in line or line.endswith(" x i1>"):
            line = _rewrite(line, code)
        yield from map(str.strip, code.lines)
        yield line
        code.lines.clear()
