"""A lane's own bytes in any address space: seen through many types, walked, updated."""

from .datatypes import INTEGERS, U32, U64, Type
from .scope import Scope, Variable

WORDS = 8
_BYTES = 8 * WORDS
_ATOMICS = ("add", "sub", "and", "or", "xor", "nand", "min", "max")


class Buffer:
    def __init__(self, scope: Scope) -> None:
        self._scope, self._emit = scope, scope.lines.append
        kind = scope.rng.choice(("private", "GLOBAL", "GLOBAL", "LOCAL", "LOCAL"))
        self._is_private = kind == "private"
        # Without a space the accesses are flat, unless the compiler can tell more.
        self._space = "" if self._is_private or scope.chance(0.25) else kind
        words = {"GLOBAL": "out + 2", "LOCAL": f"local_words + {WORDS} * lane"}
        if self._is_private:
            self._emit(f"u64 words[{WORDS}];")
        start = f"({self._space} u8 *)({words.get(kind, 'words')})"
        if kind == "GLOBAL" and not self._space:
            other = f"(u8 *)({words['LOCAL']})"
            start = f"{scope.condition(0)} ? {start} : {other}"
        self._emit(f"{self._space} u8 *bytes = {start};")
        self._emit(
            f"for (u32 n = 0; n < {WORDS}; ++n)"
            f" (({self._space} u64 *)bytes)[n] = in[n] + lane;"
        )

    def _place(self, type_: Type, length: int = 1) -> str:
        scope = self._scope
        name = f"{type_}x{length}" if length > 1 else type_
        count = 8 * _BYTES // (type_.bits * length)
        base, draw = f"({self._space} {name} *)bytes", scope.rng.random()
        if draw < 0.45 or count == 1:
            return f"({base})[{scope.rng.randrange(count)}]"
        index = scope.let(U32, f"{scope.expression(U32, 1)} % {count // 2}")
        if draw < 0.7:
            return f"({base})[{index} + {scope.rng.randrange(count // 2)}]"
        # The constant part is negative, or the variable one is.
        if draw < 0.85:
            return f"({base} + {count - 1})[-(i32){index}]"
        return f"({base} + {index} + {count // 2})[-{scope.rng.randrange(count // 2)}]"

    def access(self, target: Variable) -> None:
        scope, rng = self._scope, self._scope.rng
        type_, draw = rng.choice(INTEGERS), rng.random()
        if draw < 0.3:
            self._emit(f"{self._place(type_)} = {scope.expression(type_, 1)};")
        elif draw < 0.6:
            value = scope.convert(self._place(type_), type_, target.type)
            self._emit(f"{target.name} = {value};")
        elif draw < 0.68 and type_.bits < 64:
            length = rng.choice((2, 4)) if type_.bits < 32 else 2
            source = self._place(type_, length)
            self._emit(f"{self._place(type_, length)} = {source};")
        elif draw < 0.76:
            size = rng.choice((3, 5, 8, 12, 17, 24))
            to, source = (f"{scope.leaf(U32)} % {_BYTES - size}" for _ in range(2))
            self._emit(f"__builtin_memmove(bytes + {to}, bytes + {source}, {size});")
        elif draw < 0.86 or self._is_private:
            self._walk(type_.unsigned)
        else:
            self._atomic(type_, target)

    def _walk(self, type_: Type) -> None:
        scope, rng = self._scope, self._scope.rng
        count, stride = 8 * _BYTES // type_.bits, rng.choice((1, 1, 2, 3))
        steps = f"{scope.leaf(U32)} % {(count - 1) // stride + 1}"
        first, step = rng.choice(((0, stride), (count - 1, -stride)))
        pointer = f"{self._space} {type_} *p = ({self._space} {type_} *)bytes + {first}"
        self._emit(
            f"{{ {pointer}; for (u32 n = {steps}; n--; p += {step})"
            f" p[{step}] += *p ^ {scope.leaf(type_)}; }}"
        )

    def _atomic(self, type_: Type, target: Variable) -> None:
        scope, rng = self._scope, self._scope.rng
        place, value = f"&{self._place(type_)}", scope.expression(type_, 1)
        order = f"__ATOMIC_{rng.choice(('RELAXED', 'RELAXED', 'SEQ_CST'))}"
        if scope.chance(0.2):
            call = f"__sync_val_compare_and_swap({place}, {scope.leaf(type_)}, {value})"
        elif scope.chance(0.15):
            call = f"__atomic_exchange_n({place}, {value}, {order})"
        else:
            call = f"__atomic_fetch_{rng.choice(_ATOMICS)}({place}, {value}, {order})"
        old = scope.let(type_, call)
        if scope.chance(0.7):
            self._emit(f"{target.name} = {scope.convert(old, type_, target.type)};")

    def add_to_hash(self) -> None:
        word = f"(({self._space} {U64} *)bytes)[n]"
        self._emit(f"for (u32 n = 0; n < {WORDS}; ++n) hash = hash * 33 + {word};")
