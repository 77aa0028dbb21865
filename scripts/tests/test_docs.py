"""The manual: its links lead somewhere, and its examples run as printed."""

import re
import shlex

from built import PROJECT, BuiltTest, needs_hip
from wavefork_cli import cli

PAGES = sorted([*PROJECT.root.glob("*.md"), *PROJECT.root.glob("docs/*.md")])
# Commands, and what they print if the page shows it.
EXAMPLE = re.compile(r"(?s)```sh\n([^`]*)```(?:\s*```text\n(.*?)```)?")


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", page.read_text())
    return [re.sub(r"[^\w -]", "", text).lower().replace(" ", "-") for text in headings]


class DocsTest(BuiltTest):
    def test_links(self):
        for page in PAGES:
            links = re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text())
            for name, anchor in links:
                with self.subTest(page=page.name, name=name, anchor=anchor):
                    target = page.parent / name if name else page
                    self.assertTrue(target.exists())
                    if anchor:
                        self.assertIn(anchor, anchors(target))

    @needs_hip
    def test_examples_of_the_tools(self):
        self.look_like_the_checkout()
        rocm = self.make_rocm()
        tried = set()
        for page in PAGES:
            for commands, shown in EXAMPLE.findall(page.read_text()):
                if not re.search(r"(?m)^build/bin/", commands):
                    continue
                tried.add(page.stem)
                with self.subTest(page=page.name, commands=commands):
                    commands = commands.replace("/opt/rocm", shlex.quote(str(rocm)))
                    printed = self.shell(commands, status=int("error:" in shown))
                    if shown:
                        self.assertEqual(printed.split(), shown.split())
        self.assertLessEqual({"diagnostics", "frame-address", "hip"}, tried)

    def test_options_of_the_script(self):
        """These take too long to run here, and have tests of their own."""
        text = "".join(page.read_text() for page in PAGES)
        lines = re.findall(r"scripts/wavefork ([a-z][^`#>\n]*)", text)
        self.assertTrue(lines)
        for line in lines:
            with self.subTest(line):
                cli.make_parser().parse_args(shlex.split(line))
