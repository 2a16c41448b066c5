"""`urlward check`, which resolves and contacts nothing else."""

import json
import subprocess

from fetch.harness import NetworkTest


class Check(NetworkTest):
    def check(self, *args, **expected):
        return self.urlward("check", *args, **expected).stdout.decode()

    def test_the_record(self):
        self.answers["urlward.dev"] = "127.0.0.1,::1,127.0.0.1"
        allowed, refused = map(
            json.loads,
            self.check(
                *("--allow-net", "127.0.0.1,::1", "--format", "jsonl"),
                *("HTTP://Urlward.dev:80/a b", "http://evil.test/"),
                status=1,
            ).splitlines(),
        )
        self.assertEqual(
            list(allowed.items())[3:],
            [
                ("allowed", True), ("url", "https://urlward.dev/a%20b"), ("host", "urlward.dev"),
                ("port", "443"), ("resolved", True), ("addresses", ["127.0.0.1", "::1"]),
                ("reasons", []), ("waived", []), ("refused_address", None),
            ],
        )  # fmt: skip
        self.assertEqual((refused["url"], refused["addresses"]), (None, []))
        self.assertEqual([each["rule"] for each in refused["reasons"]], ["private-address"])
        self.assertEqual(refused["refused_address"], "127.0.0.2")

    def test_curl_takes_the_addresses(self):
        url, answer = self.check(*self.policy, "--format", "resolve", self.http).split()
        self.answers["a.test"] = "127.0.0.2"
        command = ["curl", "-q", "-sS", "--resolve", answer, url]
        self.assertEqual(subprocess.check_output(command, env=self.environment()), b"hello")

    def test_curl_takes_the_entry_for_an_ipv6_address(self):
        mapped = f"http://[::ffff:127.0.0.1]:{self.plain.port}/"
        url, answer = self.check(*self.policy, "--format", "resolve", mapped).split()
        command = ["curl", "-q", "-sS", "--globoff", "--resolve", answer, url]
        self.assertEqual(subprocess.check_output(command, env=self.environment()), b"hello")

    def test_no_spelling_slips_past_a_regular_expression(self):
        for pattern, url in (
            ("/admin(/|$)", "http://a.test/admin?x"),
            (r"\.exe$", "http://a.test/x.%65xe?#"),
            ("bücher", "http://xn--bcher-kva.test/"),
            ("/über a", "http://a.test/%c3%bcber%20a"),
            ("test/admin", "http://a.test/admin/../x"),
            ("next=/admin", "http://a.test/?next=%2Fadmin"),
        ):
            self.check("--offline", "--deny-regex", pattern, url, status=1, says="denied-url")
        in_path = ("--offline", "--deny-regex", "^[^/]*//[^?#]*/admin")
        self.check(*in_path, "http://admin.test/?next=%2Fadmin#/admin")
        self.check(*in_path, "http://a.test/admin", status=1)

    def test_given_answers_are_checked_too(self):
        for offline in ([], ["--offline"]):
            for entry in ("A.test.:80:127.0.0.2", "*:80:127.0.0.1,[::1]", "+a.test:80:::1"):
                self.check(*offline, *self.policy, "--resolve", entry, "http://a.test", status=1)
        self.assertEqual(self.lookups(), [])
        for entry in ("a.test", "a.test:80", "a.test:x:::1", "a.test:80:", ":80:::1", ""):
            self.check("--resolve", entry, "http://a.test", status=2, says="--resolve")

    def test_no_needless_look_up(self):
        self.check("--offline", "http://a.test/", says="offline")
        for url in ("http://a.test:81/", "http://db.internal/", "http://jo@a.test/", "a.test"):
            self.check(url, status=1)
        self.check("http://hidden.onion/", status=3)
        self.assertEqual(self.lookups(), [])
        self.answers["localhost"] = "127.0.0.1"
        self.check(*self.policy, "http://app.localhost./")
        self.assertEqual(self.lookups(), ["localhost"])

    def test_no_answer(self):
        self.check("http://unknown.test/", status=3, says="no such name")
        self.answers["slow.test"] = "slow"
        urls = ("http://slow.test/", "http://a.test/")
        printed = self.check(
            *self.policy, "--max-time", "0.5", *urls, status=3, says="time ran out"
        )
        self.assertEqual(printed, "http://a.test/\n")

    def test_a_list_is_resolved_concurrently_and_stays_in_order(self):
        self.answers = {f"h{n}.test": "together" for n in range(50)}
        urls = "".join(f"http://{host}/\n" for host in self.answers)
        self.assertEqual(self.check(*self.policy, "--max-time", "60", stdin=urls.encode()), urls)

    def test_status_0_means_that_a_url_was_allowed(self):
        self.check(status=2, says="no URL")
        self.check(stdin=b"# only a comment\n", status=2)
        self.check("-f", "missing", status=2)
        self.check("", status=1)
        self.check("--input", "jsonl", stdin=b"{\n", status=1)
        for args in (["--offline", "--help"], ["-h", "http://a.test/"], ["--help", "--"]):
            self.assertEqual(self.check(*args, status=2), "")


class Configuration(NetworkTest):
    def check(self, settings, *args, **expected):
        (self.folder / "policy.toml").write_text(settings)
        self.urlward("check", "--config", "policy.toml", *args, **expected)

    def test_every_key(self):
        settings = """[policy]
            allow-net = ["127.0.0.1"]
            allow-port = [81, "82"]
            allow-scheme = "ws"
            allow-private-host = ["evil.test"]
            allow-lookalike-host = []
            allow-credentials = true
            allow-downgrade = false
            only-host = [".test"]
            deny-host = ["*.a.test"]
            deny-net = ["127.0.0.3/32"]
            deny-regex = ['/admin\\b']
        """
        self.answers |= {"c.test": "127.0.0.3", "a.example": "127.0.0.1"}
        self.check(settings, "ws://jo:pw@a.test:81/", "http://evil.test:82/")
        for url, rule in (
            ("http://a.example/", "host-not-listed"),
            ("http://sub.a.test/", "denied-host"),
            ("http://c.test/", "denied-address"),
            ("http://a.test/admin", "denied-url"),
        ):
            self.check(settings, "--allow-net", "127.0.0.0/8", url, status=1, says=rule)

    def test_a_mistake_is_never_an_open_door(self):
        for settings, says in (
            ("[policy]\n\ndeny_hosts = []", "policy.toml:3: deny_hosts: unknown key; the nearest is deny-host"),
            ("[polcy]", "the nearest is policy"),
            ('deny-host = ["a.test"]', "belongs in the [policy] table"),
            ("", "no [policy] table"),
            ("[[policy]]", "expected a table"),
            ("[policy]\nonly-host = []", "every host"),
            ('[policy]\ndeny-host = [\n"a.test",\n"a.*.test"]', "policy.toml:4:"),
            ('[policy]\ndeny-host = [["a.test"]]', "expected text"),
            ('[policy]\ndeny-regex = ["("]', "no regular expression"),
            ('[policy]\ndeny-net = ["127.0.0.1/8"]', "bits set"),
            ('[policy]\nallow-credentials = "false"', "true or false"),
            ("[policy]\nallow-port = [65536]", "no port"),
            ("[policy]\nallow-port = [80", "policy.toml:2:"),
            ("a." * 100000 + "b = 1", "dots"),
        ):  # fmt: skip
            with self.subTest(settings[:40]):
                self.check(settings, "--offline", "http://a.test/", status=2, says=says)
        for flag, value in (
            ("--only-host", ""),
            ("--deny-host", "https://a.test"),
            ("--deny-regex", ""),
        ):
            self.urlward("check", "--offline", flag, value, "http://a.test/", status=2, says=flag)

    def test_nothing_is_discovered(self):
        (self.folder / "urlward.toml").write_text('[policy]\nallow-net = ["127.0.0.0/8"]')
        self.urlward("check", "http://evil.test/", status=1)
        port = str(self.plain.port)
        self.urlward("fetch", "--allow-port", port, f"http://evil.test:{port}/", status=1)
