"""Lists as people save them, and JSON lines."""

import bz2
import gzip
import lzma
import os
import select
import subprocess

from cli.harness import URLWARD, ScratchTest, records, run
from cli.terminal import open_terminal

URLS = ["https://example.com/é😀", "http://0x7f.1/", "http://[::1", "https://bücher.example/#a"]
CLEAN = "\n".join(URLS) + "\n"


def without_lines(found):
    return [{**record, "line": None} for record in found]


class Lists(ScratchTest):
    def test_how_a_list_was_saved_changes_nothing(self):
        variants = {
            "crlf": CLEAN.replace("\n", "\r\n").encode(),
            "cr": CLEAN.replace("\n", "\r").encode(),
            "no final newline": CLEAN.rstrip().encode(),
            "padded": "".join(f" \t{url}\u00a0 \n" for url in URLS).encode(),
            "comments": ("# list\n\n" + CLEAN.replace("\n", "\n  # note\n \n")).encode(),
            "joined with cat": "".join(f"\ufeff{url}\n" for url in URLS).encode(),
        }
        for encoding in ("utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"):
            variants[encoding] = ("\ufeff" + CLEAN.replace("\n", "\r\n")).encode(encoding)
        expected = without_lines(records("lint", stdin=CLEAN.encode()))
        self.assertEqual([record["input"] for record in expected], URLS)
        for name, data in variants.items():
            with self.subTest(name):
                self.assertEqual(without_lines(records("lint", stdin=data)), expected)

    def test_long_lists_lose_nothing_between_reads(self):
        urls = [f"https://example.com/{'😀' * (n % 7)}{n}" for n in range(20_000)]
        for end, encoding in (("\n", "utf-16"), ("\r", "utf-8"), ("\r\n", "utf-8")):
            with self.subTest(end=end, encoding=encoding):
                found = records("lint", stdin=end.join(urls).encode(encoding))
                self.assertEqual([(r["line"], r["input"]) for r in found], list(enumerate(urls, 1)))

    def test_a_carriage_return_inside_a_line_stays_there(self):
        (record,) = records("lint", stdin=b"https://a.example\r.b.example/\n")
        self.assertEqual(record["host"], "a.example.b.example")
        self.assertIn("hidden-character", [finding["rule"] for finding in record["findings"]])

    def test_offsets_are_into_the_repaired_input(self):
        (record,) = records("lint", stdin=b"https://a.example/\xe9\xe9\x01\n")
        self.assertEqual(record["input"], "https://a.example/\ufffd\ufffd\x01")
        marked = [record["input"].encode()[f["start"] : f["end"]] for f in record["findings"]]
        self.assertEqual(marked, ["\ufffd".encode(), b"\x01"])

    def test_a_compressed_list_is_named_as_such(self):
        for name, module in (("gzip", gzip), ("bzip2", bz2), ("xz", lzma)):
            done = run("lint", stdin=module.compress(CLEAN.encode()))
            self.assertEqual((done.returncode, done.stdout), (2, b""))
            self.assertIn(f"compressed with {name}", done.stderr.decode())

    def test_a_huge_line_is_refused_briefly_and_the_next_is_read(self):
        for start in (b"https://a.example/", b" " * 3_000_000):
            found = records("parse", stdin=start + b"x" * 3_000_000 + b"\nhttp://b.example\n")
            self.assertEqual([(r["line"], r["ok"]) for r in found], [(1, False), (2, True)])
            self.assertEqual(found[0]["errors"][0]["code"], "url-too-long")
            self.assertLess(len(found[0]["input"]), 1000)

    def test_a_url_of_exactly_the_limit_is_whole(self):
        url = "https://a.example/".ljust(2 << 20, "x")
        found = records("parse", stdin=f"  {url} \r\n{url}x\n".encode())
        self.assertEqual([record["url"] for record in found], [url, None])


class JsonLines(ScratchTest):
    def test_every_line_but_a_blank_one_gets_a_record(self):
        lines = {
            rb'{"url": " http://a/\ud800\ud83d\ude00\\ud800"}': "http://a/%EF%BF%BD%F0%9F%98%80/ud800",
            b'{"url": "../c", "base": "http://a/b/", "id": {"url": 1}}': "http://a/c",
            b'{"url": "http://a", "base": null}': "http://a/",
            b'{"url": "x", "base": "nope"}': "invalid-base",
            b'{"url": "http://a", "url": "http://b"}': "invalid-record",
            b'{"url": ["http://a"]}': "invalid-record",
            b'{"url": "http://a"} x': "invalid-record",
            b'{"url": "http://a"}\0x': "invalid-record",
            b'{"url": "http://\xff"}': "invalid-record",
            b'"http://a"': "invalid-record",
            b"{}": "invalid-record",
            b'{"a":' * 100_000: "invalid-record",
        }
        stdin = b"\n \r\n".join(lines) + b"\n\n"
        found = records("parse", "--input", "jsonl", stdin=stdin)
        self.assertEqual([r["url"] or r["errors"][-1]["code"] for r in found], list(lines.values()))
        linted = records("lint", "--input", "jsonl", "--select", "disguised-ip", stdin=stdin)
        self.assertEqual([not r["findings"] for r in linted], [r["ok"] for r in found])


class Streams(ScratchTest):
    def test_answers_each_line_as_a_co_process(self):
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "bufsize": 0}
        with subprocess.Popen([URLWARD, "lint", "--format", "jsonl"], **pipes) as process:
            for number, line in enumerate((b"a\n", b"https://example.com/\r\n"), 1):
                process.stdin.write(line)
                self.assertTrue(select.select([process.stdout], [], [], 60)[0], "no answer")
                self.assertIn(b'"line":%d,' % number, process.stdout.readline())

    def test_a_long_run_shows_its_progress_and_then_removes_it(self):
        ours, theirs = open_terminal()
        self.addCleanup(os.close, ours)
        self.addCleanup(os.close, theirs)
        streams = {"stdin": subprocess.PIPE, "stdout": subprocess.DEVNULL, "stderr": theirs}
        with subprocess.Popen([URLWARD, "normalize"], bufsize=0, **streams) as process:
            for _ in range(600):
                process.stdin.write(b"http://a/\n")
                if select.select([ours], [], [], 0.1)[0]:
                    break
        os.write(theirs, b"$")
        drawn = b""
        while not drawn.endswith(b"$"):
            drawn += os.read(ours, 4096)
        self.assertRegex(drawn.decode(), r"\rurlward: \d+ inputs so far\r +\r\$$")

    def test_a_full_disk_is_status_2(self):
        with open("/dev/full", "wb") as full:
            command = [URLWARD, "parse", "http://a"]
            done = subprocess.run(command, stdout=full, stderr=subprocess.PIPE, check=False)
        self.assertEqual(done.returncode, 2)
        self.assertIn(b"No space left", done.stderr)

    def test_a_closed_pipe_ends_quietly(self):
        script = 'trap "" PIPE; yes http://a 2>/dev/null | "$0" parse | head -n 1'
        done = subprocess.run(["sh", "-c", script, URLWARD], capture_output=True, check=False)
        self.assertEqual((done.stdout, done.stderr), (b"http://a/\n", b""))
