"""C++ objects that cross calls: by value, returned, built in place, and dispatched."""

from dataclasses import dataclass
from random import Random

from . import floats, function, integers, memory
from .datatypes import FLOATS, INTEGERS, U32, U64, Type
from .scope import Scope, Variable, bits_of

PRELUDE = "DEVICE inline void *operator new(unsigned long, void *at) { return at; }\n"

# Its declaration, its scalars and its size.
_Member = tuple[str, list[Variable], int]


@dataclass(frozen=True)
class _Record:
    name: str
    # Each scalar that may be read, by its path from an object.
    fields: tuple[Variable, ...]
    # No less than sizeof.
    size: int
    is_trivial: bool = True


def generate(seed: int, name: str) -> str:
    return _Writer(Random(seed), name).text()


class _Writer:
    def __init__(self, rng: Random, name: str) -> None:
        self._rng, self._name = rng, name
        self._scope = Scope(rng, integers.OPERATIONS, floats.OPERATIONS)
        self._emit = self._scope.lines.append
        self._declarations: list[str] = []
        self._records: list[_Record] = []

    def text(self) -> str:
        rng = self._rng
        for _ in range(rng.randint(1, 3)):
            self._records.append(self._declare())
        self._emit("u64 hash = 0;")
        uses = (self._pass, self._pass, self._place, self._capture, self._dispatch)
        for _ in range(rng.randint(1, 3)):
            with self._scope.block(f"if {self._scope.condition(0)}" * rng.randrange(2)):
                rng.choice(uses)(rng.choice(self._records))
        self._emit("out[0] = hash;")
        head = "".join(f"{line}\n" for line in self._declarations)
        return head + function.wrap(self._name, self._scope.lines)

    def _new_name(self) -> str:
        return f"{self._name}_{self._scope.name()}"

    def _member(self, name: str) -> _Member:
        rng, draw = self._rng, self._rng.random()
        type_ = rng.choice((*INTEGERS, *FLOATS))
        inner = [record for record in self._records if record.is_trivial]
        if draw < 0.15 and inner:
            record = rng.choice(inner)
            fields = [Variable(f"{name}.{f.name}", f.type) for f in record.fields]
            return f"{record.name} {name};", fields, record.size
        if draw < 0.4:
            length = rng.choice((2, 3, 4, 5, 9))
            fields = [Variable(f"{name}[{n}]", type_) for n in range(length)]
            form = f"{type_}x{length} {name};" if length < 5 else ""
            line = rng.choice((form, "")) or f"{type_} {name}[{length}];"
            return line, fields, 16 * length
        if draw < 0.6 and not type_.is_float:
            width = rng.randint(1, type_.bits)
            return f"{type_} {name} : {width};", [Variable(name, type_)], 16
        return f"{type_} {name};", [Variable(name, type_)], 16

    def _members(self, kind: str) -> list[_Member]:
        rng = self._rng
        if kind == "union" and rng.random() < 0.5:
            # Views of the same bytes, of which one may have holes.
            return [self._view(f"m{n}") for n in range(rng.randint(2, 3))]
        if rng.random() < 0.15:
            # Each takes a register, so a small object may have too many for a call.
            count = rng.randint(14, 20)
            fields = [Variable(f"m{n}", rng.choice(INTEGERS[:4])) for n in range(count)]
            return [(f"{field.type} {field.name};", [field], 2) for field in fields]
        return [self._member(f"m{n}") for n in range(rng.randint(1, 4))]

    def _view(self, name: str) -> _Member:
        types = self._rng.choices(INTEGERS, k=self._rng.randint(2, 4))
        body = " ".join(f"{type_} v{n};" for n, type_ in enumerate(types))
        fields = [Variable(f"{name}.v{n}", type_) for n, type_ in enumerate(types)]
        return f"struct {{ {body} }} {name};", fields, 8 * len(types)

    def _declare(self) -> _Record:
        rng, name = self._rng, self._new_name()
        kind = rng.choice(("struct", "struct", "union", "packed", "class"))
        members = self._members(kind)
        body, size = " ".join(m[0] for m in members), sum(m[2] for m in members)
        fields = [field for member in members for field in member[1]]
        if kind == "union":
            fields = rng.choice(members)[1]
        if kind == "class":
            # An object that knows its address must not be moved behind its back.
            copies = " ".join(f"{f.name} = from.{f.name};" for f in fields)
            body += (
                f" const {name} *self = this; DEVICE {name}() {{}}"
                f" DEVICE {name}(const {name} &from) {{ {copies} }}"
                f" DEVICE ~{name}() {{ if (self != this) __builtin_trap(); }}"
            )
        heads = {"packed": "struct __attribute__((packed))", "class": "struct"}
        self._declarations.append(f"{heads.get(kind, kind)} {name} {{ {body} }};")
        return _Record(name, tuple(fields), size + 16, kind != "class")

    def _fill(self, record: _Record) -> str:
        name = self._scope.name()
        values = [
            f"{name}.{field.name} = {self._scope.leaf(field.type)};"
            for field in record.fields
        ]
        self._emit(f"{record.name} {name}; {' '.join(values)}")
        return name

    @staticmethod
    def _sum(record: _Record, name: str) -> str:
        terms = (
            f"{2 * n + 3} * (u64){bits_of(f'{name}.{field.name}', field.type)}"
            for n, field in enumerate(record.fields)
        )
        return f"({' + '.join(terms)})"

    def _add(self, value: str) -> None:
        self._emit(f"hash = hash * 31 + {value};")

    def _transformer(self, record: _Record) -> tuple[str, list[Type]]:
        """A function that takes an object among scalars, and returns another."""
        rng, name = self._rng, self._new_name()
        types = [rng.choice(INTEGERS) for _ in range(rng.choice((0, 1, 3, 14, 30)))]
        parameters = "".join(f"{type_} p{n}, " for n, type_ in enumerate(types))
        mixed = " ^ ".join(["last", *(f"(u64)p{n} << {n}" for n in range(len(types)))])
        field = rng.choice(record.fields)
        new = self._scope.convert(f"(u64)({mixed})", U64, field.type)
        self._declarations.append(
            f"{rng.choice(('CALLED', 'CALLED', 'INLINE'))} {record.name}"
            f" {name}({parameters}{record.name} x, u32 last) {{"
            f" {record.name} y = x; y.{field.name} = {new}; return y; }}"
        )
        return name, types

    def _call(self, record: _Record) -> str:
        scope, source = self._scope, self._fill(record)
        name, types = self._transformer(record)
        if scope.chance(0.25):
            other = self._new_name()
            self._declarations.append(f"DEVICE auto *volatile {other} = {name};")
            name = other
        arguments = [*map(scope.leaf, types), source, scope.leaf(U32)]
        return f"{name}({', '.join(arguments)})"

    def _pass(self, record: _Record) -> None:
        self._add(self._sum(record, self._scope.let(record.name, self._call(record))))

    def _place(self, record: _Record) -> None:
        places = ["own"]
        self._emit(f"alignas({record.name}) u8 own[sizeof({record.name})];")
        for words in ("out + 2", f"local_words + {memory.WORDS} * lane"):
            fits = f"sizeof({record.name}) <= {8 * memory.WORDS}"
            fits += f" && alignof({record.name}) <= 16"
            places.append(f"({fits} ? (void *)({words}) : own)")
        built = f"new ({self._rng.choice(places)}) {record.name}({self._call(record)})"
        name = self._scope.let(f"{record.name} &", f"*{built}")
        self._add(self._sum(record, name))
        self._emit(f"{name}.~{record.name}();")

    def _capture(self, record: _Record) -> None:
        scope, name = self._scope, self._fill(record)
        how = self._rng.choice(("=", "&"))
        kept = self._rng.choice(("", "__attribute__((noinline))"))
        body = f"return {self._sum(record, name)} ^ x;"
        closure = scope.let("auto", f"[{how}](u32 x) {kept} {{ {body} }}")
        self._add(f"{closure}({scope.expression(U32, 1)})")

    def _dispatch(self, record: _Record) -> None:
        scope, base, derived = self._scope, self._new_name(), self._new_name()
        head, total = f"u64 get({record.name} x) const", self._sum(record, "x")
        self._declarations += [
            f"struct {base} {{ u32 n = 3;"
            f" DEVICE virtual {head} {{ return {total} + n; }} }};",
            f"struct {derived} : {base} {{ u16 m = 5;"
            f" DEVICE {head} override {{ return {total} * m; }} }};",
        ]
        first, second = scope.let(base, "{}"), scope.let(derived, "{}")
        chosen = f"({scope.condition(1)} ? &{first} : &{second})"
        self._add(f"{chosen}->get({self._fill(record)})")
