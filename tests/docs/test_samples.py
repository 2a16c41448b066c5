"""The console samples in the manual are real output."""

import re
import subprocess

from cli.harness import ROOT, URLWARD, ScratchTest


def pages():
    return [ROOT / "README.md", ROOT / "SECURITY.md", *ROOT.glob("*/*.md")]


class Samples(ScratchTest):
    def test_console_samples(self):
        checked = 0
        for page in pages():
            for block in re.findall(r"```console\n(.*?)```", page.read_text("utf-8"), re.DOTALL):
                for sample in re.split(r"^\$ ", block, flags=re.MULTILINE)[1:]:
                    command, _, expected = sample.partition("\n")
                    script = re.sub(r"(^|\| )(tools/run|urlward) ", r'\1"$0" ', command)
                    done = subprocess.run(
                        ["bash", "-c", f"({script}) 2>&1", URLWARD],
                        capture_output=True,
                        cwd=self.folder,
                        check=False,
                    )
                    with self.subTest(page=page.name, command=command):
                        self.assertEqual(done.stdout.decode().rstrip(), expected.rstrip())
                    checked += 1
        self.assertGreater(checked, 0)

    def test_other_code_is_an_excerpt_of_a_file_that_tests_run(self):
        files = ROOT.glob("docs/examples/**/*.*")
        known = " ".join("".join(file.read_text("utf-8") for file in files).split())
        text = "".join(page.read_text("utf-8") for page in pages())
        blocks = re.findall(r"```(?:c|cmake|meson|python)\n(.*?)```", text, re.DOTALL)
        self.assertGreater(len(blocks), 0)
        for block in blocks:
            self.assertTrue(" ".join(block.split()) in known, block)

    def test_links_between_pages(self):
        for page in pages():
            prose = re.sub(r"```.*?```|`.*?`", "", page.read_text("utf-8"), flags=re.DOTALL)
            for target in re.findall(r"\]\((?!https?:)([^)#]+)", prose):
                self.assertTrue((page.parent / target).exists(), f"{page.name}: {target}")
