"""The shape of the scripts: layers that call only downwards, in small folders."""

import ast
import tempfile
import unittest
from collections import Counter
from importlib.util import resolve_name
from pathlib import Path

import wavefork_cli
from wavefork_cli.support import files, gpus
from wavefork_cli.support.errors import Error

PACKAGE = Path(wavefork_cli.__file__).parent
LAYERS = ["support", "series", "build", "check", "cli"]


def imported_layers(path):
    """Also those that are imported inside a function."""
    package = ".".join(path.relative_to(PACKAGE.parent).parent.parts)
    for node in ast.walk(ast.parse(path.read_text())):
        if isinstance(node, ast.ImportFrom):
            module = resolve_name("." * node.level + (node.module or ""), package)
            names = [f"{module}.{alias.name}" for alias in node.names]
        elif isinstance(node, ast.Import):
            names = [alias.name for alias in node.names]
        else:
            continue
        yield from (n.split(".")[1] for n in names if n.startswith(f"{PACKAGE.name}."))


class LayoutTest(unittest.TestCase):
    def test_layers_call_only_downwards(self):
        for path in set(PACKAGE.rglob("*.py")) - {PACKAGE / "__init__.py"}:
            layer = path.relative_to(PACKAGE).parts[0].removesuffix(".py")
            with self.subTest(path):
                self.assertIn(layer, LAYERS)
                allowed = LAYERS[: LAYERS.index(layer) + 1]
                self.assertEqual(set(imported_layers(path)) - set(allowed), set())

    def test_folders_are_small(self):
        sizes = Counter(path.parent for path in PACKAGE.parent.rglob("*.py"))
        self.assertEqual({f: size for f, size in sizes.items() if size > 32}, {})


class GPUListTest(unittest.TestCase):
    def read(self, text):
        with tempfile.TemporaryDirectory() as root:
            files.write(Path(root, gpus.LIST), text)
            return list(map(str, gpus.targets(Path(root))))

    def test_first_wave_size_is_the_default(self):
        listed = self.read("# A comment\n\nold 64\nnew 32 64 # Another\n")
        self.assertEqual(listed, ["old", "new", "new-wave64"])

    def test_bad_list_is_named(self):
        for text, cause in {
            "old 64\nnew\n": "gpus.txt:2: expected",
            "old 48\n": "gpus.txt:1: expected",
            "# Nothing\n": "names no GPU",
        }.items():
            with self.subTest(text), self.assertRaisesRegex(Error, cause):
                self.read(text)
