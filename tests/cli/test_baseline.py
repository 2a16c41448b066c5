"""--write-baseline and --baseline."""

import json
import shutil
import subprocess
from urllib.parse import quote

from cli.project import BAD, ProjectTest

SECRET = "https://jo:hunter2@a.example/\n"
HEADER = '{"format":"urlward-baseline","version":1}\n'


class Baseline(ProjectTest):
    def record(self, *args, name="base", **options):
        self.assertEqual(
            self.urlward("scan", "--write-baseline", name, *args, status=0, **options), ""
        )
        return (self.folder / options.get("cwd", ".") / name).read_text("utf-8")

    def new(self, *args, name="base", **expected):
        shown = self.urlward("scan", "--format=concise", "--baseline", name, *args, **expected)
        return [line.split(": ")[0] for line in shown.splitlines()]

    def test_the_format(self):
        self.write({"b/é.md": SECRET * 2, "a.md": "https://gіthub.com\u202e/"})
        written = self.record("--select=credentials,hidden-character", says="Wrote 3 findings")
        self.assertEqual(
            written,
            HEADER
            + '{"path":"a.md","rule":"hidden-character","url":"https://gіthub.com<U+202E>/","count":1}\n'
            + '{"path":"b/é.md","rule":"credentials","url":"https://jo:***@a.example/","count":2}\n',
        )
        self.assertEqual(
            self.record("--select=credentials,hidden-character", "b", ".", "b"), written
        )

    def test_only_new_findings_fail_wherever_the_old_ones_move(self):
        self.write({"a.md": SECRET + BAD})
        self.record()
        self.write({"a.md": f"Intro\n\n{BAD}- {SECRET}"})
        self.assertEqual(self.new(status=0, says="The baseline accepts 3 findings.\n"), [])
        self.write({"a.md": SECRET * 2 + SECRET.replace("a.ex", "b.ex"), "b.md": SECRET})
        self.assertEqual(
            self.new(says="and lists 2 that this run did not find"),
            ["a.md:2:12", "a.md:3:12", "b.md:1:12"],
        )
        records = self.urlward("scan", "--format=jsonl", "--baseline=base", "a.md").splitlines()
        self.assertEqual([len(json.loads(each)["findings"]) for each in records], [0, 1, 1])
        self.new("b.md", says="The baseline accepts 0 findings.\n")
        (self.folder / "a.md").unlink()
        self.new(says="and lists 3 that")

    def test_writing_keeps_what_this_run_says_nothing_of(self):
        self.write({"a.md": SECRET + BAD, "d/b.md": SECRET, "d/c.md": SECRET, "e/f.md": SECRET})
        whole = self.record()
        for args in (["a.md"], ["d"], ["--exclude=d"], ["--select=disguised-ip"]):
            self.assertEqual(self.record(*args), whole)
        self.write({"base": whole.replace("\n", "\n<<<<<<< HEAD\n=======\n", 1), "d/c.md": ""})
        (self.folder / "d/b.md").unlink()
        shutil.rmtree(self.folder / "e")
        paths = {json.loads(line).get("path") for line in self.record("d").splitlines()[1:]}
        self.assertEqual(paths, {"a.md", "e/f.md"})
        self.assertNotIn("e/f.md", self.record())

    def test_an_entry_with_a_secret_that_an_earlier_release_stored_still_counts(self):
        entry = (
            '{"path":"a.sh","rule":"hsts-downgrade","url":"http://github.com/;pwd=%s","count":1}\n'
        )
        script = "curl 'http://github.com/;pwd=a' 'http://github.com/;pwd=b'"
        self.write({"a.sh": script, "base": HEADER + entry % "a" + entry % "b"})
        self.assertEqual(self.new(status=0), [])
        self.assertEqual(self.record(), HEADER + (entry % "***").replace(":1}", ":2}"))

    def test_it_holds_no_secret(self):
        inner = quote(SECRET.strip(), safe="")
        self.write({"a.txt": "\n".join([
            f"http://0x7f.1/?password=hunter2&u={inner}&v={quote(inner)}#access_token=hunter2",
            f"http://0x7f.1/?t=ghp_hunter2{'a1B2' * 6}",
            f"https://www.google.com/url?q={inner}",
            f"https://ghp_hunter2{'a1B2' * 6}@a.example/",
            "https://jo:hunter2/x@a.example/ https://a.example:1/?https://jo:hunter2@0x7f.1",
        ])})  # fmt: skip
        for options in ((), ("--ignore=credentials",)):
            self.assertNotIn("hunter2", self.record(*options))
            self.assertEqual(self.new(*options, status=0), [])

    def test_paths_count_from_the_project(self):
        self.write({"one/d/a.md": BAD})
        self.record(cwd="one")
        shutil.copytree(self.folder / "one", self.folder / "two")
        self.new(name="../base", cwd="two/d", status=0)
        self.new(self.folder / "two", name="two/base", status=0)
        self.new("--stdin-filename=d/a.md", cwd="two", stdin=BAD.encode(), status=0)
        subprocess.run(["git", "init", "--quiet", self.folder / "two"], check=True)
        (self.folder / "two/base").rename(self.folder / "copy")
        self.new(name="../../copy", cwd="two/d", status=0)

    def test_it_may_be_saved_in_any_usual_way(self):
        self.write({"a.md": BAD})
        header, *entries = self.record().splitlines()
        text = "\r\n".join([header, "", *reversed(entries), entries[0]])
        for encoding in ("utf-8-sig", "utf-16"):
            self.write({"base": text.encode(encoding)})
            self.new(status=0)
        self.write({"a.md": BAD * 2})
        self.assertEqual(len(self.new()), 2)

    def test_a_bad_file_is_an_error_that_names_the_cause(self):
        self.new(status=2, says="cannot read base")
        for text, says in (
            ("", "base is no baseline"),
            ("[" * 100_000, "base is no baseline"),
            (HEADER.replace("1", "2"), "version 2, and this urlward reads only version 1"),
            (HEADER + "\n<<<<<<< HEAD\n", "base:3: this is a merge conflict"),
            (HEADER + '{"path":"a","rule":"b","url":"c","count":-1}', "base:2: expected a JSON"),
        ):
            self.write({"base": text})
            self.new(status=2, says=says)

    def test_nothing_is_lost_by_writing(self):
        self.write({"a.md": BAD})
        self.urlward("scan", "--write-baseline", "a.md", status=2, says="not replacing a.md")
        self.assertEqual((self.folder / "a.md").read_text(), BAD)
        written = self.record()
        self.urlward("scan", "--write-baseline=base", "missing", status=2, says="not writing base")
        self.urlward("scan", "--write-baseline=base", "--baseline=base", status=2, says="takes no")
        self.assertEqual((self.folder / "base").read_text(), written)
