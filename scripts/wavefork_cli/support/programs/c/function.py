"""The statements of a function: assignments, arrays, branches and loops.

A function reads `in`, and leaves a hash of its state in `out[0]`. It may also write
to `out[1]`, which keeps branches and loops from being folded away, and use the words
after that as its own memory.
"""

from random import Random

from . import atomics, lanes, memory, moves
from .arrays import Array
from .calls import Callees
from .datatypes import U32, U64, Type
from .layout import ZERO_INPUT, has_calls
from .operations import operations
from .scope import Scope, Variable, bits_of


def generate(seed: int, name: str, builtins: bool = False) -> str:
    """With `builtins`, the function has operations that only a GPU can run."""
    writer = _Writer(seed, name, builtins)
    text = wrap(name, writer.body())
    return "\n".join((*writer.callees.definitions, text))


def wrap(name: str, lines: list[str]) -> str:
    body = "".join(f"  {line}\n" for line in lines)
    return (
        f"INLINE void {name}(GLOBAL u64 *restrict out, GLOBAL const u64 *restrict in,"
        f" u32 lane) {{\n{body}}}\n"
    )


class _Writer:
    def __init__(self, seed: int, name: str, builtins: bool) -> None:
        self._seed = seed
        self._rng = rng = Random(seed)
        self._scope = Scope(rng, *operations(seed, builtins))
        self.callees = Callees(self._scope, name)
        self._has_calls = has_calls(seed) and rng.random() < 0.4
        self._across_lanes = [lanes.modelled, moves.modelled, atomics.combined]
        self._across_lanes += [moves.unmodelled] * 3 * builtins
        self._memory: memory.Buffer | None = None
        self._vector: tuple[str, Type, int] | None = None
        self._has_pressure = rng.random() < 0.15
        self._emit = self._scope.lines.append
        self._state: list[Variable] = []
        self._from_lanes: list[Variable] = []
        self._arrays: list[Array] = []
        self._loops = 0

    def body(self) -> list[str]:
        rng, scope = self._rng, self._scope
        many = rng.choice((8, 14, 24)) if self._has_pressure else 0
        for number in range(many or rng.randint(1, 4)):
            variable = Variable(f"m{number}", scope.any_type())
            self._emit(f"{variable.type} m{number} = {scope.leaf(variable.type)};")
            self._state.append(variable)
        scope.variables += self._state
        for number in range(rng.choice((0, 0, 1, 1, 2))):
            self._arrays.append(Array(scope, f"a{number}"))
        for _ in range(rng.choice((0, 0, 0, 1, 1, 2))):
            name = scope.let(U32, rng.choice(self._across_lanes)(scope))
            self._from_lanes.append(Variable(name, U32))
        scope.variables += self._from_lanes
        if scope.chance(0.3):
            self._memory = memory.Buffer(scope)
        if scope.chance(0.25):
            self._declare_vector()
        depth = rng.choice((0, 1, 2, 2, 3))
        with scope.block():
            self._statements(4, depth)
        self._emit("end:;")
        self._hash()
        return scope.lines

    def _declare_vector(self) -> None:
        scope = self._scope
        type_, length = scope.any_type(), self._rng.choice((2, 2, 3, 4, 8))
        elements = ", ".join(scope.leaf(type_) for _ in range(length))
        name = scope.let(f"{type_}x{length}", f"{{{elements}}}")
        self._vector = name, type_, length

    def _use_vector(self, name: str, type_: Type, length: int) -> None:
        scope, rng = self._scope, self._rng
        index = rng.randrange(length) if scope.chance(0.7) else None
        place = f"{name}[{index or f'{scope.leaf(U32)} % {length}'}]"
        if scope.chance(0.3):
            order = ", ".join(str(rng.randrange(length)) for _ in range(length))
            self._emit(f"{name} = __builtin_shufflevector({name}, {name}, {order});")
        elif scope.chance(0.6):
            self._emit(f"{place} = {scope.expression(type_, 1)};")
        else:
            target = self._target()
            self._emit(f"{target.name} = {scope.convert(place, type_, target.type)};")

    def _hash(self) -> None:
        rng = self._rng
        self._emit("u64 hash = 0;")
        for variable in (*self._state, *self._from_lanes):
            bits = bits_of(variable.name, variable.type)
            self._emit(f"hash = hash * {rng.choice((1, 3, 16, 31))} + {bits};")
        for array in self._arrays:
            array.add_to_hash()
        if self._vector:
            name, type_, length = self._vector
            for n in range(length):
                bits = bits_of(f"{name}[{n}]", type_)
                self._emit(f"hash = hash * 7 + {bits};")
        if self._memory:
            self._memory.add_to_hash()
        self._emit("out[0] = hash;")

    def _statements(self, most: int, depth: int) -> None:
        for _ in range(self._rng.randint(1, most)):
            self._statement(depth)

    def _statement(self, depth: int) -> None:
        rng, scope = self._rng, self._scope
        if self._has_pressure and scope.chance(0.2):
            self._clobber()
        if self._memory and scope.chance(0.35):
            return self._memory.access(self._target())
        if self._vector and scope.chance(0.35):
            return self._use_vector(*self._vector)
        if self._has_calls and scope.chance(0.3):
            target = self._target()
            return self._emit(f"{target.name} = {self.callees.call(target.type)};")
        draw = rng.random()
        if draw < (0.3 if depth > 0 else 0.7):
            target = self._target()
            value = scope.expression(target.type, rng.randint(1, 3))
            self._emit(f"{target.name} = {value};")
            scope.variables.append(target)
        elif draw < 0.36:
            value, width = scope.expression(U64, 1), rng.choice((U32, U64))
            self._emit(f"*(GLOBAL volatile {width} *)(out + 1) = {value};")
        elif (draw < 0.55 or depth <= 0) and self._arrays:
            rng.choice(self._arrays).access(self._target())
        elif depth <= 0:
            return
        elif draw < 0.68:
            self._branch(depth - 1)
        elif draw < 0.71:
            self._switch(depth - 1)
        elif draw < 0.72:
            never = f"in[{ZERO_INPUT}] * (lane + 1) != 0"
            self._emit(f"if ({scope.condition(0)} && {never}) __builtin_trap();")
        elif draw < 0.73:
            value = scope.expression(U64, 1)
            self._emit(f"if {scope.condition(1)} {{ out[0] = {value}; return; }}")
        elif draw < 0.8 and self._loops:
            condition = scope.condition(1)
            self._emit(f"if {condition} {rng.choice(('break', 'break', 'continue'))};")
        elif draw < 0.83:
            self._emit(f"if {scope.condition(1)} goto end;")
        elif draw < 0.87:
            self._irreducible_loop(depth - 1)
        else:
            self._loop(depth - 1)

    def _clobber(self) -> None:
        """Leaves few of the kernel's scalar or vector registers to live through."""
        rng = self._rng
        # Arguments take the first VGPRs, and spilled SGPRs need one that nothing names.
        vectors = 56 if has_calls(self._seed) else 64
        kind, first, last = rng.choice((("s", 40, 92), ("v", 8, vectors)))
        names = ", ".join(f'"{kind}{n}"' for n in range(first + rng.randrange(8), last))
        self._emit(f"CLOBBER({names});")

    def _switch(self, depth: int) -> None:
        scope, rng = self._scope, self._rng
        with scope.block(f"switch ({scope.expression(U32, 1)} % 6)"):
            for label in rng.sample(("0", "1", "2", "3", "5", ""), rng.randint(2, 4)):
                with scope.block(f"case {label}:" if label else "default:"):
                    self._statements(2, depth)
                    if scope.chance(0.7):
                        self._emit("break;")

    def _target(self) -> Variable:
        """A variable of the state. One that was assigned before is more likely."""
        return self._rng.choice([v for v in self._scope.variables if v in self._state])

    def _branch(self, depth: int) -> None:
        scope = self._scope
        with scope.block(f"if {scope.condition(1)}"):
            self._statements(2, depth)
        if scope.chance(0.5):
            with scope.block("else"):
                self._statements(2, depth)

    def _loop(self, depth: int) -> None:
        scope, name = self._scope, self._scope.name()
        counter = Variable(name, U32)
        last = f"{scope.expression(U32, 1)} & {self._rng.choice((3, 7, 7, 63))}"
        with scope.block(f"for (u32 {name} = 0; {name} <= ({last}); ++{name})"):
            scope.variables.append(counter)
            carried = self._target()
            if scope.chance(0.7):
                self._assign_uniformly(carried, counter)
            self._loops += 1
            self._statements(3, depth)
            self._loops -= 1
        scope.variables.append(carried)

    def _irreducible_loop(self, depth: int) -> None:
        """Lanes may enter it at the start of any of its parts."""
        scope = self._scope
        counter = Variable(scope.let(U32, "0"), U32)
        last = scope.let(U32, f"{scope.expression(U32, 1)} & 3")
        labels = [scope.name() for _ in range(self._rng.randint(1, 2))]
        for label in labels:
            self._emit(f"if {scope.condition(0)} goto {label};")
        self._loops += 1
        with scope.block(f"for (; {counter.name} <= {last}; ++{counter.name})"):
            scope.variables.append(counter)
            for label in ("", *labels):
                # Each part is a block, so no jump skips a variable's first value.
                with scope.block(label and f"{label}:"):
                    self._statements(2, depth - 1)
        self._loops -= 1

    def _assign_uniformly(self, target: Variable, counter: Variable) -> None:
        """A value that is uniform in the loop, but not after lanes have left it."""
        scope = self._scope
        with scope.uniform(counter):
            value = scope.expression(target.type, self._rng.randrange(3))
        if target.type.bits == 64 and not target.type.is_float and scope.chance(0.5):
            value = f"(u64){scope.leaf(U32)} << 32 | (u32){value}"
        self._emit(f"{target.name} = {value};")
