"""`urlward data`."""

import json
import lzma

from cli.harness import ROOT, records, records_for

from fetch.harness import NetworkTest
from fetch.servers import certificate, redirect, reply

LISTS = ROOT / "corpus/lists"
SUFFIXES = (LISTS / "public_suffix_list.dat").read_text("utf-8")
END = "// ===END PRIVATE DOMAINS==="
PRELOADS = """// A comment.
{"entries": [
  // Another.
  {"name": "tree.test", "mode": "force-https", "include_subdomains": true},
  {"name": "leaf.test", "mode": "force-https"},
  {"name": "pinned.test", "include_subdomains": true}]}
"""


class Data(NetworkTest):
    def setUp(self):
        super().setUp()
        self.lists = self.folder / "lists"

    def update(self, *texts, **expected):
        for n, text in enumerate(texts):
            (self.folder / f"{n}.in").write_bytes(
                text if isinstance(text, bytes) else text.encode()
            )
        sources = [f"--from={n}.in" for n in range(len(texts))]
        return self.urlward("data", "update", "--data-dir", self.lists, *sources, **expected)

    def status(self, *args):
        done = self.urlward("data", "status", "--format", "jsonl", *args)
        return {each["list"]: each for each in map(json.loads, done.stdout.splitlines())}

    def contents(self):
        return {file.name: file.read_bytes() for file in self.lists.iterdir()}

    def hosts(self, field, *names):
        return [each[field] for each in records("host", "--data-dir", self.lists, *names)]

    def test_status_names_every_built_in_list(self):
        status = self.status()
        self.assertEqual(len(status), sum("LICENSE" not in x.name for x in LISTS.iterdir()))
        self.assertEqual(status["hsts-preload"]["entries"], 94775)
        for each in status.values():
            self.assertTrue(each["source"] and each["entries"] and not each["installed"])
            self.assertIsInstance(each["age_days"], int)

    def test_installed_lists_take_effect(self):
        popular = "".join(f"site{n}.test\n" for n in range(1000)) + "brandname.com\n"
        suffixes = SUFFIXES.replace(END, f"pages.example.com\n*.bücher.test\n{END}")
        self.update(PRELOADS, suffixes, popular, says="hsts-preload would shrink")
        names = ("a.tree.test", "leaf.test", "a.leaf.test", "pinned.test", "urlward.dev")
        self.assertEqual(self.hosts("hsts", *names), [True, True, False, False, False])
        self.assertEqual(
            self.hosts("suffix", "a.pages.example.com", "a.b.bücher.test"),
            ["pages.example.com", "b.xn--bcher-kva.test"],
        )
        self.assertEqual(self.hosts("suffix", "--icann-only", "a.pages.example.com"), ["com"])
        self.assertEqual(self.hosts("findings", "brándname.com")[0][0]["rule"], "lookalike-host")
        done = self.urlward("check", "--offline", "--data-dir", self.lists, "http://leaf.test/")
        self.assertEqual(done.stdout, b"https://leaf.test/\n")
        self.assertEqual(self.status("--data-dir", self.lists)["hsts-preload"]["entries"], 2)

    def test_files_that_would_do_harm(self):
        self.update("".join(f"{n}\n" for n in range(1, 2000)), status=2, says="an address")
        self.update(SUFFIXES.replace("VERSION: 20", "VERSION: 29"), status=2, says="yet to come")
        self.lists.mkdir()
        inside = self.lists / "public-suffixes.txt"
        inside.write_text(SUFFIXES, "utf-8")
        update = ("data", "update", "--data-dir", self.lists)
        self.urlward(*update, "--from", inside, status=2, says="overwrite")
        self.update(PRELOADS, status=2, says="still damaged")
        self.assertEqual(inside.read_text("utf-8"), SUFFIXES)

    def test_a_suffix_list_without_a_version_is_not_taken_for_new(self):
        undated = SUFFIXES.replace("// VERSION:", "//")
        self.update(undated.replace("\nac\n", "\n"), status=2, says="no VERSION line")
        self.update(undated)
        self.assertIsNone(self.status("--data-dir", self.lists)["public-suffixes"]["age_days"])
        self.update(
            SUFFIXES.replace("VERSION: 2026", "VERSION: 2020"), status=2, says="list in use"
        )
        self.update(SUFFIXES)
        self.assertIsNotNone(self.status("--data-dir", self.lists)["public-suffixes"]["age_days"])

    def test_the_same_files_installed_give_the_same_answers(self):
        preloads = lzma.decompress(next(LISTS.glob("*.xz")).read_bytes()).decode()
        self.update(preloads, SUFFIXES)
        rules = [line for line in SUFFIXES.splitlines() if line and not line.startswith("//")]
        names = [line.split('"')[3] for line in preloads.splitlines() if '{ "name"' in line]
        hosts = [f"a.{name.lstrip('!*.')}" for name in rules + names[::20]]
        for section in ([], ["--icann-only"]):
            self.assertEqual(
                records_for(hosts, "host", "--data-dir", self.lists, *section),
                records_for(hosts, "host", *section),
            )

    def test_a_bad_file_changes_nothing(self):
        self.update(PRELOADS)
        before = self.contents()
        other = PRELOADS.replace("leaf", "other")
        for bad, says in (
            (SUFFIXES[:200000], "cut short"),
            (SUFFIXES.replace("\nac\n", "\na/c\n"), "line 16"),
            (SUFFIXES.replace("VERSION: 2026", "VERSION: 2020"), "list in use"),
            (PRELOADS[:-10], "not Chromium's"),
            (PRELOADS.replace("tree.test", "a b"), "no host name"),
            ('{"entries": []}', "no entries"),
            ('{"entries": [1]}', "not Chromium's"),
            ("<!doctype html>", "web page"),
            ("one.test\n", "at least 1000"),
            ("", "at least 1000"),
            (lzma.compress(PRELOADS.encode()), "xzcat"),
        ):
            with self.subTest(says):
                self.update(other, bad, status=2, says=says)
                self.assertEqual(self.contents(), before)

    def test_a_damaged_folder_is_an_error_until_it_is_updated(self):
        self.urlward("lint", "--data-dir", self.lists, "https://a.test/", status=2, says="lists")
        self.update(PRELOADS)
        file = self.lists / "hsts-preload.txt"
        whole = file.read_text()
        for text, says in (
            (whole[:-10], "cut short"),
            (whole.replace("list 1", "list 2"), "newer"),
        ):
            file.write_text(text)
            self.urlward("lint", "--data-dir", self.lists, "https://a.test/", status=2, says=says)
        self.update(PRELOADS)
        self.assertEqual(self.hosts("hsts", "leaf.test"), [True])

    def test_the_first_format_opens(self):
        self.lists.mkdir()
        head = "# urlward list 1\n# source: x\n# date: 2026-12-25\n# entries: 2\n"
        for name, entries in (
            ("hsts-preload", ".a.test\nb.test\n"),
            ("public-suffixes", "test\n*.a.test private\n"),
            ("popular-domains", "a.test\nb.test\n"),
        ):
            (self.lists / f"{name}.txt").write_text(head + entries)
        self.assertEqual(self.hosts("suffix", "x.y.a.test"), ["y.a.test"])
        self.assertEqual(self.hosts("hsts", "x.a.test", "x.b.test"), [True, False])

    def test_by_the_guarded_fetch(self):
        ranks = "".join(f"{n},{n},site{n}.test,test\n" for n in range(12000))
        self.secure.routes = {
            "/suffixes": reply(200, SUFFIXES.encode()),
            "/ranks": reply(200, f"GlobalRank,TldRank,Domain,TLD\n{ranks}".encode()),
            "/small": reply(200, PRELOADS.encode()),
            "/gone": reply(404),
            "/away": redirect(f"https://evil.test:{self.plain.port}/"),
        }
        update = ["data", "update", "--data-dir", self.lists, *self.policy]
        update += ["--cacert", certificate("ca.pem")]
        self.urlward(*update, status=3, says="cannot resolve")  # the fake knows no upstream
        update += ["--url", f"{self.https}/suffixes"]
        for path, status in (("gone", 3), ("away", 1), ("small", 2)):
            self.urlward(
                *update, "--url", f"{self.https}/{path}", status=status, says="Nothing was"
            )
        self.assertFalse(self.lists.exists())
        self.urlward(*update, "--url", f"{self.https}/ranks")
        status = self.status("--data-dir", self.lists)
        self.assertEqual(status["public-suffixes"]["source"], f"{self.https}/suffixes")
        self.assertEqual(status["popular-domains"]["entries"], 10000)
