"""The model-labelled cases in cases/*.jsonl. Each runs in an empty folder that holds its `files`.

The escapes \\udc80 to \\udcff stand for bytes that are not UTF-8. `why` names the kind of fault.
"""

import json
import tempfile
import unittest
from pathlib import Path

from cli.harness import run


def encoded(text):
    return text.encode("utf-8", "surrogateescape")


class Expectations(unittest.TestCase):
    def test_cases(self):
        files = sorted(Path(__file__).with_name("cases").glob("*.jsonl"))
        self.assertTrue(files)
        for file in files:
            for number, line in enumerate(file.read_bytes().splitlines(), 1):
                case = json.loads(line)
                with (
                    self.subTest(case.pop("why"), place=f"{file.name}:{number}"),
                    tempfile.TemporaryDirectory() as folder,
                ):
                    self.check(case, Path(folder))

    def check(self, case, folder):
        files = {folder / name: encoded(text) for name, text in case.pop("files", {}).items()}
        for path, content in files.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)
        command, *args = case.pop("args")
        as_records = (
            ["--format", "jsonl"] if case.keys() & {"rules", "quiet", "urls", "hosts"} else []
        )
        done = run(command, *as_records, *args, stdin=encoded(case.pop("stdin", "")), cwd=folder)
        out, err = done.stdout.decode(), done.stderr.decode()
        after = {path: path.read_bytes() for path in files}
        holds = {
            "status": lambda status: done.returncode == status,
            "fails": lambda _: done.returncode in (1, 2),
            "stdout": lambda text: out == text,
            "stdout_has": lambda text: text in out,
            "stdout_lacks": lambda text: text not in out,
            "stderr_has": lambda text: text in err,
            "stderr_lacks": lambda text: text not in err,
            "rules": lambda rules: set(rules) <= reported_rules(out),
            "quiet": lambda _: done.returncode == 0 and not reported_rules(out),
            "urls": lambda urls: column(out, "input") == urls,
            "hosts": lambda hosts: done.returncode < 2 and column(out, "host") == hosts,
            "unchanged": lambda _: after == files,
            "file_has": lambda text: any(encoded(text) in each for each in after.values()),
        }
        for field, expected in case.items():
            self.assertTrue(holds[field](expected), (field, expected, done, after))


def column(records, field):
    return [json.loads(line)[field] for line in records.splitlines()]


def reported_rules(records):
    return {
        finding["rule"]
        for line in records.splitlines()
        for finding in json.loads(line)["findings"]
        if finding["severity"] != "note"
    }
