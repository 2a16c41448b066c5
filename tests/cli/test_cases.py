"""The cases in cases/*.toml: arguments and input, with both outputs and the exit status."""

import tomllib
from pathlib import Path

from cli.harness import ScratchTest, run


class Cases(ScratchTest):
    def test_cases(self):
        files = sorted(Path(__file__).with_name("cases").glob("*.toml"))
        self.assertTrue(files)
        for file in files:
            for name, case in tomllib.loads(file.read_text("utf-8")).items():
                with self.subTest(file=file.name, case=name):
                    self.check(case)

    def check(self, case):
        # An argument such as "../b" must not name somebody's file in the temporary folder.
        folder = self.folder / "inner"
        folder.mkdir(exist_ok=True)
        for name, text in case.get("files", {}).items():
            (folder / name).write_text(text, "utf-8")
        done = run(*case["args"], stdin=case.get("stdin", "").encode(), cwd=folder)
        self.assertEqual(done.stderr.decode(), case.get("stderr", ""))
        self.assertEqual(done.stdout.decode(), case.get("stdout", ""))
        self.assertEqual(done.returncode, case["status"])
