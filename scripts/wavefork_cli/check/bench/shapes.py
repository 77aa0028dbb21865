"""Kernels of any size, each of which leans on a few passes."""

from collections.abc import Callable, Iterator

Lines = Iterator[str]

_GLOBAL, _LDS, _PRIVATE = (f"ptr addrspace({space})" for space in (1, 3, 5))
_LDS_HALF = 8000

# A shape may use these values and %uniform, and branch to %done. It computes
# %acc.N from %acc.0. %varying is divergent and, unlike %lane, has no known range.
_TEMPLATE = f"""target triple = "amdgcn-amd-amdhsa"

@shared = internal addrspace(3) global [16384 x float] poison

define amdgpu_kernel void @kernel(
    {_GLOBAL} noalias %inputs, {_GLOBAL} noalias %outputs, i32 %uniform) {{{{
step.0:
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %src = getelementptr inbounds float, {_GLOBAL} %inputs, i32 %lane
  %dst = getelementptr inbounds float, {_GLOBAL} %outputs, i32 %lane
  %acc.0 = load float, {_GLOBAL} %src
  %varying = bitcast float %acc.0 to i32
{{body}}
  store float %acc.{{size}}, {_GLOBAL} %outputs
  br label %done
done:
  ret void
}}}}
"""


def _element(name: str, array: str, index: int | str, pointer: str) -> str:
    return f"{name} = getelementptr inbounds float, {pointer} {array}, i32 {index}"


def _read(value: str, array: str, index: int | str, pointer: str = _GLOBAL) -> Lines:
    yield _element(f"{value}.from", array, index, pointer)
    yield f"{value} = load float, {pointer} {value}.from"


def _write(value: str, array: str, index: int | str, pointer: str = _GLOBAL) -> Lines:
    yield _element(f"{value}.to", array, index, pointer)
    yield f"store float {value}, {pointer} {value}.to"


def _fma(step: int, *operands: str) -> str:
    arguments = ", ".join(f"float {operand}" for operand in operands)
    return f"%acc.{step + 1} = call float @llvm.fma.f32({arguments})"


def _scale_and_write(result: str, value: str, step: int) -> Lines:
    yield f"{result} = fmul float {value}, %acc.0"
    yield from _write(result, "%dst", 64 * step)


def _alu(size: int) -> Lines:
    for i in range(size):
        yield _fma(i, f"%acc.{i}", f"%acc.{max(0, i - 7)}", f"{i}.0")


def _stream(size: int) -> Lines:
    for i in range(size):
        yield from _read(f"%item.{i}", "%src", 64 * i)
        yield from _scale_and_write(f"%acc.{i + 1}", f"%item.{i}", i)


def _lds(size: int) -> Lines:
    yield _element("%row", "@shared", "%lane", _LDS)
    for i in range(size):
        yield from _read(f"%item.{i}", "%row", 7 * i % _LDS_HALF, _LDS)
        yield f"%acc.{i + 1} = fadd float %item.{i}, %acc.{i}"
        yield from _write(f"%acc.{i + 1}", "%row", _LDS_HALF + 3 * i % _LDS_HALF, _LDS)


def _pressure(size: int) -> Lines:
    total = "%acc.0"
    for i in range(size):
        yield from _read(f"%item.{i}", "%src", 64 * i)
        yield f"%sum.{i} = fadd float %item.{i}, {total}"
        total = f"%sum.{i}"
    for i in range(size):
        yield _fma(i, f"%item.{i}", total, f"%acc.{i}")


def _allocas(size: int) -> Lines:
    for i in range(size):
        yield f"%array.{i} = alloca [4 x float], addrspace(5)"
    for i in range(size):
        yield f"store <4 x float> zeroinitializer, {_PRIVATE} %array.{i}, align 4"
        yield from _write(f"%acc.{i}", f"%array.{i}", "%lane", _PRIVATE)
        yield from _read(f"%acc.{i + 1}", f"%array.{i}", 1, _PRIVATE)


def _ifs(size: int, tested: str) -> Lines:
    for i in range(size):
        yield f"%taken.{i} = icmp ugt i32 {tested}, {i}"
        yield f"br i1 %taken.{i}, label %then.{i}, label %step.{i + 1}"
        yield f"then.{i}:"
        yield from _scale_and_write(f"%new.{i}", f"%acc.{i}", i)
        yield f"br label %step.{i + 1}"
        yield f"step.{i + 1}:"
        yield f"%acc.{i + 1} = phi float [%acc.{i}, %step.{i}], [%new.{i}, %then.{i}]"


def _exits(size: int) -> Lines:
    for i in range(size):
        yield from _scale_and_write(f"%acc.{i + 1}", f"%acc.{i}", i)
        yield f"%stop.{i} = fcmp ogt float %acc.{i + 1}, {i}.0"
        yield f"br i1 %stop.{i}, label %done, label %step.{i + 1}"
        yield f"step.{i + 1}:"


def _switch(size: int) -> Lines:
    cases = range(size)
    yield "switch i32 %lane, label %done ["
    yield from (f"i32 {i}, label %case.{i}" for i in cases)
    yield "]"
    for i in cases:
        yield f"case.{i}:"
        yield f"%new.{i} = fmul float %acc.0, {i}.0"
        yield "br label %merge"
    yield "merge:"
    incoming = ", ".join(f"[%new.{i}, %case.{i}]" for i in cases)
    yield f"%acc.{size} = phi float {incoming}"


SHAPES: dict[str, Callable[[int], Lines]] = {
    "alu": _alu,
    "stream": _stream,
    "lds": _lds,
    "pressure": _pressure,
    "allocas": _allocas,
    "uniform_ifs": lambda size: _ifs(size, "%uniform"),
    "divergent_ifs": lambda size: _ifs(size, "%varying"),
    "exits": _exits,
    "switch": _switch,
}


def module(shape: str, size: int) -> str:
    """LLVM IR for a kernel that repeats the shape's step `size` times."""
    return _TEMPLATE.format(body="\n".join(SHAPES[shape](size)), size=size)
