"""The console samples in the manual are real output."""

import os
import re
import subprocess
import tempfile
from pathlib import Path

from cli.harness import ROOT, URLWARD, ScratchTest


def pages():
    return [*ROOT.glob("*.md"), *ROOT.glob("*/*.md")]


def sections(page):
    return re.split(r"^##+ ", page.read_text("utf-8"), flags=re.MULTILINE)


def console_samples(section):
    """Gives each command with its expected output."""
    for block in re.findall(r"```console\n(.*?)```", section, re.DOTALL):
        for sample in re.split(r"^\$ ", block, flags=re.MULTILINE)[1:]:
            yield sample.partition("\n")[::2]


def output_of(command, shown, folder):
    """A file that a sample shows with `cat` is created first."""
    if command.startswith("cat "):
        file = Path(folder, command.removeprefix("cat "))
        file.parent.mkdir(exist_ok=True)
        file.write_text(shown, "utf-8")
    environment = {**os.environ, "PATH": f"{Path(URLWARD).parent}:{os.environ['PATH']}"}
    script = ["bash", "-c", f"({command}) 2>&1"]
    done = subprocess.run(script, capture_output=True, cwd=folder, env=environment, check=False)
    return done.stdout.decode()


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


class Samples(ScratchTest):
    def test_console_samples(self):
        checked = 0
        for page in pages():
            for section in sections(page):
                folder = tempfile.mkdtemp(dir=self.folder)
                for command, shown in console_samples(section):
                    with self.subTest(page=page.name, command=command):
                        self.assertEqual(output_of(command, shown, folder).rstrip(), shown.rstrip())
                    checked += 1
        self.assertGreater(checked, 0)

    def test_other_code_is_an_excerpt_of_a_file_that_tests_run(self):
        files = ROOT.glob("docs/examples/**/*.*")
        known = " ".join("".join(file.read_text("utf-8") for file in files).split())
        text = "".join(page.read_text("utf-8") for page in pages())
        blocks = re.findall(r"```(?:c|cmake|go|js|meson|python)\n(.*?)```", text, re.DOTALL)
        self.assertGreater(len(blocks), 0)
        for block in blocks:
            self.assertTrue(" ".join(block.split()) in known, block)

    def test_links_between_pages(self):
        for page in pages():
            prose = re.sub(r"```.*?```|`.*?`", "", page.read_text("utf-8"), flags=re.DOTALL)
            for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
                target = page.parent / path if path else page
                self.assertTrue(target.exists(), f"{page.name}: {path}")
                if anchor:
                    self.assertIn(anchor, anchors(target), f"{page.name}: {path}")
