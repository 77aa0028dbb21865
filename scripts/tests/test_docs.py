"""The manual: its links lead somewhere, and its backtrace example runs as printed."""

import re

from built import PROJECT, BuiltTest


class DocsTest(BuiltTest):
    def test_links(self):
        for page in (PROJECT.root / "README.md", *PROJECT.root.glob("docs/*.md")):
            for target in re.findall(r"\]\((?!http|#)([^)#]+)", page.read_text()):
                with self.subTest(page=page.name, target=target):
                    self.assertTrue((page.parent / target).exists())

    def test_backtrace_example(self):
        self.look_like_the_checkout()
        self.check_backtrace_example()
