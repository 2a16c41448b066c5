"""Lists, narrowing and safe_redirect. What they decide is tested in C++."""

import contextlib
import dataclasses
import pickle
import shutil
import warnings

import urlward
from cli.harness import ROOT, ScratchTest

from python.support import copied


def reasons(policy, url):
    return [each.rule for each in policy.check(url, offline=True).reasons]


class WithFiles(ScratchTest):
    def file(self, name, text):
        path = self.folder / name
        path.write_text(text)
        return path


class Policies(WithFiles):
    def test_a_list_is_one_path_or_several(self):
        path = self.file("list", "a.test\n")
        for given in (path, str(path), [path], iter([str(path)])):
            policy = copied(urlward.Policy(deny_list=given))
            self.assertEqual(reasons(policy, "https://a.test/"), ["denied-host"])
        for keyword in ("only_list", "only_url"):
            self.assertRaises(urlward.ArgumentError, urlward.Policy, **{keyword: []})

    def test_a_pickle_means_the_same_where_its_files_are_others_or_gone(self):
        home, elsewhere = self.folder / "home", self.folder / "elsewhere"
        shutil.copytree(ROOT / "tests/compatibility/stored/0.1.0/data", home / "data")
        self.file("home/hsts", 'h.test "unlimited"\n')
        with contextlib.chdir(home):
            self.file("home/list", "a.test\n")
            policy = urlward.Policy(deny_list="list", hsts_file="hsts", data_dir="data")
            blocked = urlward.MatchList.from_file("list")
            linter = urlward.Linter(hsts_file="hsts", data_dir="data")
            self.file("home/list", "b.test\n")
            made = (policy.narrow(deny_list="list"), blocked, linter)
        saved = pickle.dumps(made)
        shutil.rmtree(home)
        elsewhere.mkdir()
        self.file("elsewhere/list", "c.test\n")
        with contextlib.chdir(elsewhere):
            policy, blocked, linter = loaded = copied(pickle.loads(saved))
        self.assertEqual(loaded, made)
        refused = [reasons(policy, f"https://{host}.test/") for host in "abc"]
        self.assertEqual(refused, [["denied-host"], ["denied-host"], []])
        self.assertEqual(policy.check("http://h.test/", offline=True).url, "https://h.test/")
        self.assertEqual(
            [f"https://{host}.test/" in blocked for host in "abc"], [True, False, False]
        )
        # The data folder's short preload list lacks the second host.
        self.assertEqual(
            [linter.host(each).hsts for each in ("h.test", "paypal.com")], [True, False]
        )

    def test_ports_may_be_ranges(self):
        from_file = urlward.Policy.from_file(self.file("p", "[policy]\nallow-port = [81, '90-99']"))
        self.assertEqual(from_file, urlward.Policy(allow_ports=[81, "90-99"]))
        for policy in (from_file, urlward.Policy(allow_ports=range(90, 100))):
            self.assertEqual(reasons(policy, "http://a.test:99/"), [])

    def test_a_verdict_shows_what_was_waived(self):
        policy = urlward.Policy(report_only=True, deny_nets=["192.31.196.0/24"])
        verdict = policy.check("https://é.test/", resolver=lambda *_: ["192.31.196.1"])
        self.assertTrue(verdict)
        self.assertEqual(verdict.refused_address, "192.31.196.1")
        self.assertEqual(
            [(one.rule, one.span) for one in verdict.waived], [("denied-address", (8, 14))]
        )

    def test_narrowing_shares_the_lists_and_survives_copies(self):
        path = self.file("list", "bad.corp.test\n")
        wide = urlward.Policy(only_hosts=[".corp.test"], deny_list=path)
        path.unlink()
        team = wide.narrow(only_hosts=iter(["a.corp.test", "bad.corp.test", "b.test"]))
        team = team.narrow(self.file("team.toml", "[policy]\nhttps-only = true"))
        self.file("list", "bad.corp.test\n")
        self.file("team.toml", "")
        self.assertNotEqual(team, wide)
        self.assertEqual(hash(team), hash(copied(team)))
        for each in (team, copied(team), dataclasses.replace(team, allow_ports=[81])):
            self.assertEqual(reasons(each, "https://a.corp.test/"), [])
            self.assertEqual(reasons(each, "http://a.corp.test/"), ["not-https"])
            self.assertEqual(reasons(each, "https://bad.corp.test/"), ["denied-host"])
            for url in ("https://b.corp.test/", "https://b.test/"):
                self.assertEqual(reasons(each, url), ["host-not-listed"])

    def test_narrowing_takes_no_exception(self):
        policy = urlward.Policy()
        for keywords in ({"allow_nets": []}, {"report_only": True}, {"only_hosts": []}):
            self.assertRaises(urlward.ArgumentError, policy.narrow, **keywords)
        with self.assertRaisesRegex(urlward.ArgumentError, "team.toml:2: allow-port"):
            policy.narrow(self.file("team.toml", "[policy]\nallow-port = 81"))
        self.assertRaises(TypeError, policy.narrow, only_host=["a.test"])
        self.assertRaises(TypeError, policy.narrow)

    def test_a_file_names_lists_rules_and_other_files(self):
        self.file("list", "a.test\n")
        self.file("team.toml", "protect = 'acme-bank.org'\n[policy]\ndeny-rule = 'typosquat'")
        text = """
            protect = ["example.com"]
            rule = [{name = "staging", pattern = "//staging", message = "No."}]
            [policy]
            deny-list = "list"
            deny-rule = ["staging", "typosquat"]
            narrow = "team.toml"
        """
        policy = copied(urlward.Policy.from_file(self.file("org.toml", text)))
        hosts = ("a.test", "staging.test", "exmaple.com", "acme-bamk.org", "b.test")
        self.assertEqual(
            [reasons(policy, f"https://{host}/") for host in hosts],
            [["denied-host"], ["staging"], ["typosquat"], ["typosquat"], []],
        )

    def test_skipped_lines_are_told_once_at_the_callers_line(self):
        self.file("list", "a.test\na b\n")
        settings = self.file("org.toml", "[policy]\ndeny-list = 'list'")
        with warnings.catch_warnings(record=True) as caught:
            warnings.simplefilter("always")
            urlward.Policy.from_file(settings).narrow(https_only=True)
            urlward.MatchList(["a.test", "a b"])
        self.assertEqual([each.filename for each in caught], [__file__] * 2)
        self.assertIn("list:2: skipped 'a b'", str(caught[0].message))


class Lists(WithFiles):
    def test_from_lines_and_from_a_file(self):
        path = self.file("list", "! Title\n||bad.test^\n")
        with path.open() as lines:
            from_lines = urlward.MatchList(lines)
        for each in (from_lines, copied(from_lines), copied(urlward.MatchList.from_file(path))):
            self.assertIn("https://a.BAD.test./", each)
            self.assertIn(urlward.parse("https://bad.test/"), each)
            self.assertFalse(each.matches("https://good.test/"))
            self.assertRaises(urlward.InvalidURLError, each.matches, "bad.test")

    def test_mistakes(self):
        for wrong in ("list.txt", self.folder, None):
            self.assertRaisesRegex(TypeError, "from_file", urlward.MatchList, wrong)
        self.assertRaises(urlward.Error, urlward.MatchList.from_file, self.folder / "none")
        self.assertRaises(urlward.ArgumentError, urlward.MatchList, ["<html>"])


class Redirects(ScratchTest):
    def test_text_or_none(self):
        page = "https://app.test/login"
        self.assertEqual(urlward.safe_redirect("é", urlward.parse(page)), "https://app.test/%C3%A9")
        for target in ("//b.test/", None, "", "/\ud800"):
            self.assertIsNone(urlward.safe_redirect(target, page))
        allowed = urlward.safe_redirect("//b.test/", page, allow=["https://b.test"])
        self.assertEqual(allowed, "https://b.test/")
        self.assertRaises(urlward.InvalidURLError, urlward.safe_redirect, "/", "/login")
        self.assertRaises(urlward.ArgumentError, urlward.safe_redirect, "/", page, allow=["b.test"])
        self.assertRaises(TypeError, urlward.safe_redirect, "/", page, allow="https://b.test")
