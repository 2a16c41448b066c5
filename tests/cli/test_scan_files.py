"""Which files `scan` reads."""

import gzip
import os

from cli.harness import records, run
from cli.project import BAD, ProjectTest


class Files(ProjectTest):
    def test_exclusions(self):
        self.write(dict.fromkeys(("a.md", "b.txt", "old/c.txt", "d/old/e.txt"), BAD))
        self.assertEqual(self.flagged("--exclude", "*.txt"), ["a.md"])
        self.assertEqual(self.flagged("--exclude", "./old/"), ["a.md", "b.txt", "d/old/e.txt"])
        self.write({"urlward.toml": 'exclude = ["/old", "*.md"]'})
        self.assertEqual(self.flagged(), ["b.txt", "d/old/e.txt"])
        self.write({"old/urlward.toml": ""})
        self.assertEqual(self.flagged("a.md", "old/c.txt", status=0), [])

    def test_a_file_is_never_taken_for_an_option(self):
        for name in ("--fail-on=never", "--help", "-notes.md"):
            with self.subTest(name):
                self.write({name: BAD})
                self.urlward("scan", name, status=2, says=f"'{name}' is a file")
                self.assertEqual(self.flagged("--", name), [name])
        self.write({"--": ""})
        self.urlward("scan", "--help", "--", status=2, says="'--help' is a file")
        self.urlward("scan", "--", status=2, says="rename it")

    def test_binary_files_are_skipped_but_a_nul_hides_no_script(self):
        nul = f"#\0\n{BAD}"
        self.write(
            {
                "a.bin": nul,
                "b.gz": gzip.compress(BAD.encode()),
                "c.sh": nul,
                "d": f"#!/bin/sh\n{nul}",
            }
        )
        self.assertEqual(self.flagged(), ["c.sh", "d"])
        self.flagged("a.bin", status=2, says="a.bin is binary")
        self.flagged("-", status=2, says="<stdin> is binary", stdin=nul.encode())
        self.flagged("b.gz", status=2, says="zcat")

    def test_a_pdf_in_ascii_is_searched_and_still_unread(self):
        self.write({"a.pdf": f"\n%PDF-1.4\n/URI ({BAD.strip()})", "b": "%PDF-1.7\n"})
        self.assertEqual(self.flagged(says="skipped 2 files (binary: 2)"), ["a.pdf"])
        for name in ("a.pdf", "b"):
            self.flagged(name, status=2, says=f"{name} is binary")

    def test_no_spelling_of_a_path_makes_a_test(self):
        command = "curl http://github.com/a\n"
        self.write({"src/x.sh": command, "tests/y.sh": command})
        (self.folder / "tests/link").symlink_to("../src")
        for path in ("tests/../src/x.sh", "tests/../src", "tests/link/x.sh", self.folder / "src"):
            self.assertEqual(len(self.flagged(path)), 1)
        self.assertEqual(len(self.flagged("../tests/../src/x.sh", cwd="src")), 1)
        for path in ("src/../tests/y.sh", "./tests/", self.folder / "tests/y.sh"):
            self.assertEqual(self.flagged(path, status=0), [])

    def test_no_first_bytes_hide_a_text(self):
        starts = (
            b"\x1f\x8b", b"\x1f\x8b\x08\0\xff", b"\xfd7zXZ\0", b"\x28\xb5\x2f\xfd", b"PK\x03\x04",
            b"BZh91AY", b"\xff\xfe", b"\xfe\xff", b"\xff\xfe\0\0", b"\0\0\xfe\xff", b"#\0#\0",
            b"\0#\0#", b"\0" * 10_000,
        )  # fmt: skip
        names = ("a.sh", "a.md", "a.txt", "README", "a.log.1", "a.sh.in", ".env", "Dockerfile")
        files = {
            f"{n:02}/{name}": start + b"\ncurl " + BAD.encode()
            for n, start in enumerate(starts)
            for name in names
        }
        self.write(files)
        self.assertEqual(self.flagged("--isolated"), sorted(files))
        self.assertEqual(self.flagged("--isolated", "--fix"), sorted(files))

    def test_both_forms_of_a_marked_file_are_searched(self):
        both = f"\ufeff{BAD}".encode("utf-16-le") + b"\nhttp://0x7f.2/ \n"
        found = records("scan", "-", stdin=both)
        self.assertEqual([each["host"] for each in found], ["127.0.0.1", "127.0.0.2"])

    def test_both_forms_are_searched_to_the_end_of_a_large_file(self):
        text = "\ufeff" + "some words\n" * 900_000 + BAD
        found = records("scan", "-", stdin=text.encode("utf-16-le") + b" http://0x7f.2/ ")
        self.assertEqual([each["line"] for each in found], [900_001, 900_002])

    def test_wide_text_without_a_mark_is_not_clean(self):
        for encoding in ("utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"):
            self.write({f"{encoding}.txt": f"日本語 {BAD}".encode(encoding)})
        for flags in ([], ["--fix"]):
            self.urlward("scan", *flags, status=2, says="does not decode: 4")

    def test_a_shell_drops_nuls(self):
        self.write({"a.sh": "#\n\ncurl ht\0tp://0x7f\0.1/", "b.sh": BAD.encode("utf-16")})
        self.assertEqual(self.urlward("scan").count("disguised-ip"), 2)

    def test_each_skipped_file_is_counted_and_can_fail_the_run(self):
        self.write({"a.bin": "\0", "b.gz": gzip.compress(b"x"), "c": "clean", "old/d.bin": "\0"})
        (self.folder / "link").symlink_to("c")
        os.mkfifo(self.folder / "pipe")
        for style in ("text", "jsonl", "sarif"):
            self.urlward("scan", "--format", style, status=0, says="skipped 5 files (binary: 2; c")
        done = run("scan", "--fail-on-skip", "--exclude", "old", cwd=self.folder)
        named = [line.split()[1] for line in done.stderr.decode().splitlines()[:-1]]
        self.assertEqual(
            (done.returncode, named), (2, ["a.bin", "b.gz", "link", "pipe", "skipped"])
        )
        self.assertNotIn(b"skip", run("scan", "--fail-on-skip", "c", cwd=self.folder).stderr)

    def test_long_reports_come_out_in_order(self):
        self.write({f"{n:03}": BAD * (9000 if n % 200 == 1 else 1) for n in range(900)})
        self.write({"450": " " * (17 << 20) + BAD})
        self.assertTrue(self.urlward("scan", "--jobs", "1") == self.urlward("scan", "--jobs", "3"))

    def test_a_password_in_an_overlong_url_is_not_shown(self):
        self.write({"a": f"https://jo:{'hunter2' * 50}@a.example/"})
        self.assertNotIn("hunter2", self.urlward("scan", "--max-url-bytes", "300"))

    def test_links_and_pipes_in_a_tree_are_left_alone(self):
        self.write({"d/a": BAD})
        for name, target in (("d/loop", ".."), ("self", "self"), ("file", "d/a"), ("gone", "x")):
            (self.folder / name).symlink_to(target)
        os.mkfifo(self.folder / "pipe")
        os.mkfifo(self.folder / "urlward.toml")
        self.assertEqual(self.flagged(), ["d/a"])
        self.assertEqual(self.flagged("file", "d/loop"), ["file", "d/loop/d/a"])

    def test_an_unreadable_path_does_not_stop_the_run(self):
        self.write({"a": BAD, "-b": BAD})
        found = self.flagged(
            "a", "missing", "-", "--", "-b", status=2, says="missing", stdin=BAD.encode()
        )
        self.assertEqual(found, ["a", "<stdin>", "-b"])

    def test_many_files_come_out_in_order(self):
        names = [f"d{n % 7}/f{n:04}" for n in range(2000)]
        self.write(dict.fromkeys(names, BAD))
        for jobs in ("1", "5"):
            self.assertEqual(self.flagged("--jobs", jobs), sorted(names))

    def test_suppressions(self):
        url = "https://jo:pw@a.example"
        self.write({"a.py": f"""{url}  # urlward: ignore[typosquat, credentials]
            {url}
            # urlward: ignore[credentials]
            {url} {url}/%2e%2e/
            {url}
            {url}/urlward:ignore[credentials]
            {url}  # urlward: ignore[credential]
        """})  # fmt: skip
        found = self.urlward("scan", "--format", "concise").splitlines()
        self.assertEqual(
            [(line.split(":")[1], line.split()[2]) for line in found],
            [
                ("2", "credentials:"),
                ("4", "hidden-traversal:"),
                *((n, "credentials:") for n in "567"),
            ],
        )
        self.assertEqual(
            self.urlward("scan", "--isolated", "--format=concise").count("credentials:"), 7
        )
