"""What users stored with a release still opens, and every entry in it still counts."""

import json
import shutil

from cli.harness import ROOT, ScratchTest, as_jsonl, records, run

STORED = ROOT / "tests/compatibility/stored"


class Version010(ScratchTest):
    def setUp(self):
        super().setUp()
        shutil.copytree(STORED / "0.1.0", self.folder, dirs_exist_ok=True)

    def hosts(self, field, options, *names):
        return [record[field] for record in records("host", *options, *names)]

    def test_hsts_store(self):
        store = ("--hsts", self.folder / "hsts.txt")
        names = ("a.test", "sub.a.test", "bücher.test", "sub.bücher.test")
        self.assertEqual(self.hosts("hsts", store, *names), [True, True, True, False])

    def test_data_folder(self):
        data = ("--data-dir", self.folder / "data")
        lines = run("data", "status", "--format", "jsonl", *data).stdout.splitlines()
        self.assertEqual(
            {
                x["list"]: (x["entries"], x["date"])
                for x in map(json.loads, lines)
                if x["installed"]
            },
            {
                "hsts-preload": (3, "2026-12-26"),
                "public-suffixes": (6, "2026-12-20"),
                "popular-domains": (1000, "2026-12-26"),
            },
        )
        names = ("a.tree.test", "leaf.test", "a.leaf.test", "bücher.test")
        self.assertEqual(self.hosts("hsts", data, *names), [True, True, False, True])
        names = ("a.b.wild.test", "a.city.wild.test", "a.pages.example.com")
        self.assertEqual(
            self.hosts("suffix", data, *names), ["b.wild.test", "wild.test", "pages.example.com"]
        )
        self.assertEqual(self.hosts("suffix", (*data, "--icann-only"), names[2]), ["com"])
        (findings,) = self.hosts("findings", data, "brándname.com")
        self.assertEqual(
            [finding["rule"] for finding in findings], ["lookalike-host", "unlikely-spelling"]
        )

    def test_lint_settings(self):
        expected = {
            "https://me:secret@a.example/": ["error credentials"],
            "https://a.example/?utm_source=x": ["note tracking-parameter"],
            "https://brándname.com/": ["error lookalike-host"],
            "https://staging.example/": ["warning no-staging"],
            "http://github.com/": [],
            "http://0x7f.1/": [],
            "https://gíthub.com/": [],
            "https://pártner.com/": [],
        }
        config = ("--config", self.folder / "urlward.toml")
        found = {
            record["input"]: [f"{x['severity']} {x['rule']}" for x in record["findings"]]
            for record in records("lint", "--show-secrets", *config, *expected)
        }
        self.assertEqual(found, expected)
        self.assertEqual(run("lint", *config, "https://staging.example/").returncode, 0)

        (self.folder / "left-out").mkdir()
        for name, status in (("left-out/a.md", 0), ("a.md", 1)):
            (self.folder / name).write_text("https://me:secret@a.example/\n")
            self.assertEqual(run("scan", name, cwd=self.folder).returncode, status)

    def test_policy(self):
        expected = {
            "https://me:secret@a.example:8443/": [],
            "wss://a.example/": [],
            "https://inside.example/": [],
            "https://gíthub.com/": [],
            "https://denied.example/": ["denied-host"],
            "https://b.example/": ["denied-address"],
            "https://a.example/admin": ["denied-url"],
            "https://example.com/": ["host-not-listed"],
        }
        options = ["--config", self.folder / "urlward.toml", "--offline", "--input", "jsonl"]
        for answer in ("a.example:8443:10.1.0.1", "b.example:443:10.1.9.1"):
            options += ["--resolve", answer]
        options += ["--resolve", "inside.example:443:192.168.0.1"]
        found = {
            record["input"]: [reason["rule"] for reason in record["reasons"]]
            for record in records("check", "--show-secrets", *options, stdin=as_jsonl(expected))
        }
        self.assertEqual(found, expected)
        downgrade = b'{"url": "http://a.example/", "base": "https://a.example/"}\n'
        self.assertEqual(run("check", *options, stdin=downgrade).returncode, 0)


class Version020(ScratchTest):
    """Its HSTS store and its data folder have the formats of 0.1.0."""

    def setUp(self):
        super().setUp()
        shutil.copytree(STORED / "0.2.0", self.folder, dirs_exist_ok=True)

    def scan(self, name, text, *options):
        (self.folder / name).parent.mkdir(exist_ok=True)
        (self.folder / name).write_text(text)
        return run("scan", *options, name, cwd=self.folder).returncode

    def test_baseline(self):
        accepted = "http://0x7f.1/\nhttps://jo:x9Zq7@example.com/\nhttp://0x7f.1/\n"
        self.assertEqual(self.scan("é a.md", accepted, "--baseline=baseline.jsonl"), 0)
        self.assertEqual(self.scan("é a.md", accepted * 2, "--baseline=baseline.jsonl"), 1)

    def test_lint_settings(self):
        self.assertEqual(self.scan("a.md", "http://0x7f.1/"), 1)
        self.assertEqual(self.scan("a.md", "http://0x7f.2/"), 0)
        self.assertEqual(self.scan("samples/a.md", "http://0x7f.1/"), 0)

    def test_policy(self):
        expected = {
            "https://a.example:9005/": set(),
            "https://hook.corp:8080/": set(),
            "http://a.example/": {"not-https", "url-not-listed"},
            "https://example.com/": {"host-not-listed", "url-not-listed"},
            "https://a.example/admin": {"denied-url"},
            "https://a.example/listed": {"denied-url"},
            "https://a.example/team": {"denied-url"},
            "https://a.example/?utm_source=x": {"tracking-parameter"},
        }
        options = ["--config", self.folder / "urlward.toml", "--offline", "--input", "jsonl"]
        options += ["--resolve", "hook.corp:8080:10.0.0.7"]
        found = records("check", "--show-secrets", *options, stdin=as_jsonl(expected))
        self.assertEqual([record["reasons"] for record in found], [[]] * len(expected))
        waived = {x["input"]: {reason["rule"] for reason in x["waived"]} for x in found}
        self.assertEqual(waived, expected)
