"""Target-independent operations, each with many types."""

import itertools
import re
from collections.abc import Iterator

from .case import Case, call

INTEGERS = "i1,i8,i16,i24,i32,i64,i65,i128,<3 x i8>,<2 x i16>,<3 x i64>".split(",")
FLOATS = "half,bfloat,float,double,fp128,<3 x half>,<2 x bfloat>,<2 x double>".split(
    ","
)
POINTERS = [f"ptr addrspace({space})" for space in (0, 1, 3, 5, 7)]
_ROUNDING = '=metadata !"round.dynamic"'
_EXCEPTIONS = '=metadata !"fpexcept.strict"'


def cases() -> list[Case]:
    groups = (_integer, _float, _constrained, _casts, _memory, _vectors, _state)
    return [case for group in groups for case in group()]


def _instruction(text: str, result: str, *parameters: str) -> Case:
    name = re.sub(r" %a\d|, %a\d", "", text)
    return Case(name, result, parameters, text if result == "void" else f"%r = {text}")


def _like(type_: str, element: str) -> str:
    """`element`, in a vector as long as `type_` if that is one."""
    return re.sub(r"\w+(?=>?$)", element, type_)


def _integer() -> Iterator[Case]:
    for t in INTEGERS:
        for name in "add mul sdiv urem shl ashr xor".split():
            yield _instruction(f"{name} {t} %a0, %a1", t, t, t)
        yield _instruction(f"icmp slt {t} %a0, %a1", _like(t, "i1"), t, t)
        yield _instruction(f"select i1 %a0, {t} %a1, {t} %a2", t, "i1", t, t)
        for name in ("ctpop", "bitreverse"):
            yield call(f"llvm.{name}", t, [t])
        for name in ("abs", "ctlz", "cttz"):
            yield call(f"llvm.{name}", t, [t, "=i1 0"])
        for name in "smax umin sadd.sat usub.sat sshl.sat clmul".split():
            yield call(f"llvm.{name}", t, [t, t])
        for name in ("smul", "uadd"):
            yield call(
                f"llvm.{name}.with.overflow", f"{{{t}, {_like(t, 'i1')}}}", [t, t]
            )
        yield call("llvm.fshl", t, [t, t, t])
        yield call("llvm.scmp", _like(t, "i8"), [t, t])
        yield call("llvm.smul.fix", t, [t, t, "=i32 0"])


def _float() -> Iterator[Case]:
    for t in FLOATS:
        for name in "fadd fmul fdiv frem".split():
            yield _instruction(f"{name} {t} %a0, %a1", t, t, t)
        yield _instruction(f"fcmp olt {t} %a0, %a1", _like(t, "i1"), t, t)
        for name in "fabs sqrt sin tan exp exp10 log floor round canonicalize".split():
            yield call(f"llvm.{name}", t, [t])
        for name in "pow atan2 copysign minnum minimum maximumnum".split():
            yield call(f"llvm.{name}", t, [t, t])
        yield call("llvm.fma", t, [t, t, t])
        yield call("llvm.powi", t, [t, "i32"])
        yield call("llvm.ldexp", t, [t, _like(t, "i32")])
        yield call("llvm.frexp", f"{{{t}, {_like(t, 'i32')}}}", [t])
        yield call("llvm.sincos", f"{{{t}, {t}}}", [t])
        yield call("llvm.modf", f"{{{t}, {t}}}", [t])
        yield call("llvm.lrint", _like(t, "i64"), [t])
        yield call("llvm.fptosi.sat", _like(t, "i32"), [t])
        yield call("llvm.is.fpclass", _like(t, "i1"), [t, "=i32 3"])


def _constrained() -> Iterator[Case]:
    for t in FLOATS:
        for name, result, *arguments in (
            ("fadd", t, t, t, _ROUNDING),
            ("fdiv", t, t, t, _ROUNDING),
            ("fma", t, t, t, t, _ROUNDING),
            ("sqrt", t, t, _ROUNDING),
            ("sin", t, t, _ROUNDING),
            ("floor", t, t),
            ("maxnum", t, t, t),
            ("fptosi", _like(t, "i32"), t),
            ("uitofp", t, _like(t, "i64"), _ROUNDING),
            ("fcmp", _like(t, "i1"), t, t, '=metadata !"olt"'),
        ):
            intrinsic = f"llvm.experimental.constrained.{name}"
            yield call(intrinsic, result, [*arguments, _EXCEPTIONS], "strictfp")


def _casts() -> Iterator[Case]:
    def cast(name: str, source: str, result: str) -> Case:
        return _instruction(f"{name} {source} %a0 to {result}", result, source)

    for t, element in itertools.product(FLOATS, ("i1", "i16", "i64", "i128")):
        yield cast("fptoui", t, _like(t, element))
        yield cast("sitofp", _like(t, element), t)
    for narrow, wide in itertools.combinations(FLOATS[:5], 2):
        if wide != "bfloat":
            yield cast("fpext", narrow, wide)
            yield cast("fptrunc", wide, narrow)
    for source, result in itertools.permutations(POINTERS[:4], 2):
        yield cast("addrspacecast", source, result)


def _memory() -> Iterator[Case]:
    for p in POINTERS:
        for t in ("i1", "i24", "i128", "<3 x i8>", "<13 x i1>", "bfloat", "ptr"):
            yield _instruction(f"load {t}, {p} %a0", t, p)
            yield _instruction(f"store {t} %a1, {p} %a0", "void", p, t)
        for t in ("i8", "i32", "i64", "i128", "<2 x half>"):
            yield _instruction(f"load atomic {t}, {p} %a0 acquire, align 16", t, p)
        for t in ("i8", "i64", "i128"):
            text = f"cmpxchg {p} %a0, {t} %a1, {t} %a2 seq_cst seq_cst"
            yield _instruction(text, f"{{{t}, i1}}", p, t, t)
        for names, types in (
            ("add nand uinc_wrap usub_sat", ("i8", "i32", "i64")),
            ("fadd fmax fminimum", ("half", "float", "double", "<2 x bfloat>")),
            ("xchg", ("i16", "i128", "ptr")),
        ):
            for name, t in itertools.product(names.split(), types):
                yield _instruction(
                    f"atomicrmw {name} {p} %a0, {t} %a1 seq_cst", t, p, t
                )
        for name, source in (("memcpy", p), ("memmove", p), ("memset", "i8")):
            yield call(f"llvm.{name}", "void", [p, source, "i64", "=i1 0"])
        yield call("llvm.prefetch", "void", [p, "=i32 0", "=i32 3", "=i32 1"])


def _vectors() -> Iterator[Case]:
    for count, element in (
        (8, "i1"),
        (5, "i8"),
        (3, "i128"),
        (5, "half"),
        (4, "float"),
    ):
        t, mask = f"<{count} x {element}>", f"<{count} x i1>"
        yield _instruction(f"extractelement {t} %a0, i32 %a1", element, t, "i32")
        text = f"insertelement {t} %a0, {element} %a1, i32 %a2"
        yield _instruction(text, t, t, element, "i32")
        for name in ("add", "smax") if element[0] == "i" else ("fmax", "fminimum"):
            yield call(f"llvm.vector.reduce.{name}", element, [t])
        yield call("llvm.vector.reverse", t, [t])
        yield call("llvm.masked.load", t, [POINTERS[1], mask, t])
        yield call("llvm.experimental.vector.compress", t, [t, mask, t])


def _state() -> Iterator[Case]:
    private = "ptr addrspace(5)"
    for name in ("frameaddress", "returnaddress"):
        yield call(f"llvm.{name}", private if name[0] == "f" else "ptr", ["=i32 0"])
    for name in ("stacksave", "sponentry", "addressofreturnaddress"):
        yield call(f"llvm.{name}", private, [])
    yield call("llvm.thread.pointer", POINTERS[1], [])
    for name in ("readcyclecounter", "readsteadycounter", "get.fpenv"):
        yield call(f"llvm.{name}", "i64", [])
    for name in ("trap", "debugtrap", "reset.fpenv", "eh.unwind.init"):
        yield call(f"llvm.{name}", "void", [])
    yield call("llvm.get.rounding", "i32", [])
    yield call("llvm.set.rounding", "void", ["i32"])
    for register in ("m0", "exec_lo", "flat_scratch_lo"):
        yield call("llvm.read_register", "i32", [f'=metadata !{{!"{register}"}}'])
    yield _instruction("alloca i32, i32 %a0, addrspace(5)", private, "i32")
    yield _instruction("va_arg ptr %a0, i32", "i32", "ptr")
    for scope in ("agent", "cluster", "unknown"):
        yield _instruction(f'fence syncscope("{scope}") seq_cst', "void")
    for space, kind in ((0, ""), (1, "thread_local"), (5, "")):
        variable = f"{kind} addrspace({space}) global i32 0".strip()
        load = f"%r = load i32, ptr addrspace({space}) @g"
        yield Case(f"load of {variable}", "i32", (), load, f"@g = {variable}")
