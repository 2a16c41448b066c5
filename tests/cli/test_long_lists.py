"""A long list is cut into blocks for several threads, which must show in no result."""

import random
import subprocess
import unittest

from cli.harness import URLWARD, records, run

LIMIT = 300


def make_lines(count):
    """Stretches of long lines, and of lines so short that one read holds many thousands."""
    pick = random.Random(5).choice
    kinds = [
        ["https://a.example/{n}", " HTTP://b.example/%7e{n}\t", "http://[{n}", "# note", ""],
        ["a:", "", "b"],
        ["https://c.example/" + "x" * size for size in (LIMIT - 18, LIMIT - 17, 4500, 70_000)],
    ]
    stretches = [pick(kinds[n // 20_000 % 2] if n % 997 else kinds[2]) for n in range(count)]
    return ["https://first.example/"] + [line.format(n=n) for n, line in enumerate(stretches)]


class LongLists(unittest.TestCase):
    lines = make_lines(70_000)

    def test_every_line_keeps_its_number(self):
        expected = [
            (number, line.strip()[: None if len(line) <= LIMIT else 200])
            for number, line in enumerate(self.lines, 1)
            if line and not line.startswith("#")
        ]
        for jobs, line_end in ("1", "\n"), ("2", "\r\n"), ("7", "\r"), ("256", "\n"):
            with self.subTest(jobs=jobs):
                options = ["--jobs", jobs, "--max-url-bytes", str(LIMIT)]
                found = records("normalize", *options, stdin=line_end.join(self.lines).encode())
                self.assertTrue([(each["line"], each["input"]) for each in found] == expected)

    def test_results_and_complaints_keep_their_order(self):
        def merged(*words):
            return subprocess.run(
                [URLWARD, *words],
                input="\n".join(self.lines).encode(),
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                check=False,
            ).stdout

        for command in ["normalize", "--keep-invalid"], ["lint", "--isolated"]:
            alone = merged(*command, "--jobs", "1")
            self.assertGreater(alone.count(b"\n"), 50_000)
            self.assertTrue(merged(*command, "--jobs", "3") == alone, command)

    def test_plain_rows_are_what_a_template_gives(self):
        text = "\n".join(self.lines[:3000]).encode()
        plain, templated = (
            run("normalize", stdin=text),
            run("normalize", "--get", "{url}", stdin=text),
        )
        self.assertEqual((plain.stdout, plain.stderr), (templated.stdout, templated.stderr))

    def test_a_full_disk_ends_all_threads(self):
        with open("/dev/full", "wb") as full:
            done = subprocess.run(
                [URLWARD, "normalize", "--jobs", "4"],
                input=b"https://a.example/\n" * 500_000,
                stdout=full,
                stderr=subprocess.PIPE,
                check=False,
            )
        self.assertEqual(done.returncode, 2)
        self.assertIn(b"cannot write to standard output", done.stderr)
