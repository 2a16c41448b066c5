"""Endpoints, prefixes and --report-only in real transfers, and what `check` and `fetch` warn of."""

import json
import os
import subprocess

from cli.harness import URLWARD

from fetch.harness import NetworkTest, require_namespaces
from fetch.servers import redirect


class Restrictions(NetworkTest):
    def test_an_endpoint_opens_no_other_on_a_redirect(self):
        self.policy = ["--allow-endpoint", f"a.test:{self.plain.port},b.test:{self.secure.port}"]
        self.assertEqual(self.fetch(self.http).stdout, b"hello")
        for location in (self.https, f"http://evil.test:{self.plain.port}"):
            self.plain.routes["/"] = redirect(location)
            self.fetch(self.http, status=1, says="port-not-allowed")
        self.assertEqual(self.secure.connections(), 0)

    def test_a_prefix_holds_for_redirects_and_request_targets(self):
        only = ("--only-url", f"{self.http}/api/")
        self.plain.routes["/api/out"] = redirect("..%2Fadmin")
        self.fetch(*only, f"{self.http}/api/out", status=1, says="url-not-listed")
        self.fetch(*only, "--request-target", "/api/../x", f"{self.http}/api/", status=1)
        self.assertEqual([each.target for each in self.plain.requests], ["/api/out"])

    def test_report_only_tells_of_each_hop_and_goes_on(self):
        self.plain.routes["/"] = redirect(f"http://b.test:{self.plain.port}/next")
        trial = ("--report-only", "--only-host", "a.test", "--deny-url", f"{self.http}/x")
        done = self.fetch(*trial, self.http, says="<redirect>:2:8: warning host-not-listed: b.test")
        self.assertEqual(done.stdout, b"hello")
        log = self.fetch(*trial, "--format", "jsonl", self.http).stderr
        waived = [[each["rule"] for each in json.loads(hop)["waived"]] for hop in log.splitlines()]
        self.assertEqual(waived, [[], ["host-not-listed"]])
        self.fetch(*trial, "--request-target", "/x", self.http, says="warning denied-url")

    def test_report_only_still_refuses_a_forbidden_address(self):
        self.plain.routes["/"] = redirect(f"http://evil.test:{self.plain.port}/")
        trial = ("--report-only", "--deny-host", "evil.test", "--deny-net", "127.0.0.2")
        log = self.fetch(*trial, "--format", "jsonl", self.http, status=1).stderr
        last = json.loads(log.splitlines()[-1])
        self.assertEqual((last["allowed"], last["refused_address"]), (False, "127.0.0.2"))

    def test_c_is_told_what_was_waived(self):
        settings = self.folder / "trial.toml"
        settings.write_text("[policy]\nreport-only = true\nhttps-only = true\n")
        done = self.program("URLWARD_C_CLIENT", self.http, self.plain.port, f"config={settings}")
        self.assertEqual((done.returncode, done.stderr), (0, b"not-https\n"))

    def test_own_addresses_are_those_of_the_interfaces(self):
        # The namespace has loopback alone, and nothing is contacted.
        script = 'ip address add 192.31.196.1/24 dev lo && exec "$@"'
        urls = ("https://192.31.196.1/", "https://192.31.196.2/")
        inside = ["unshare", "--map-root-user", "--net", "sh", "-c", script, "sh"]
        require_namespaces()
        check = [URLWARD, "check", "--offline", "--deny-own-addresses", *urls]
        done = subprocess.run([*inside, *check], capture_output=True, text=True, check=False)
        self.assertEqual(done.stdout, urls[1] + "\n")
        self.assertIn("denied-address: 192.31.196.1 is one of this machine's own", done.stderr)

    def test_own_addresses_are_private_though_they_are_public(self):
        require_namespaces()
        script = 'ip address add 192.31.196.1/24 dev lo && exec "$@"'
        inside = ["unshare", "--map-root-user", "--net", "sh", "-c", script, "sh"]
        check = [URLWARD, "check", "--offline", "--resolve", "a.test:443:192.31.196.1"]
        # This makes the first socket fail, which is the one that lists the interfaces.
        sandbox = ["strace", "-o", "/dev/null", "--inject=socket:error=EAFNOSUPPORT:when=1"]
        for before, args, says in (
            ([], ["https://192.31.196.1/"], "private-address: 192.31.196.1 is one of this"),
            ([], ["https://a.test/"], "private-address"),
            ([], ["https://[64:ff9b::c01f:c401]/"], "private-address"),
            (sandbox, ["--jobs=1", "https://a.test/"], "private-address"),
            (sandbox, ["--jobs=1", "https://192.31.197.1/"], None),
            ([], ["--allow-net=192.31.196.0/24", "https://a.test/"], None),
            ([], ["--allow-private-host=a.test", "https://a.test/"], None),
            ([], ["--allow-endpoint=a.test:443", "https://a.test/"], None),
            ([], ["--allow-net=192.31.196.1", "--deny-own-addresses", "https://a.test/"], "denied-address"),
        ):  # fmt: skip
            # LeakSanitizer does not work under strace.
            env = {**os.environ, "ASAN_OPTIONS": "detect_leaks=0"}
            command = [*inside, *before, *check, *args]
            done = subprocess.run(command, env=env, capture_output=True, text=True, check=False)
            self.assertEqual(done.returncode, int(bool(says)), (args, done.stderr))
            self.assertIn(says or "", done.stderr)

    def test_an_ftp_server_gets_no_segment_that_starts_anew(self):
        server = self.ftp_server()
        only = ("--only-url", f"{server.url}/pub/")
        for path in ("~/secret", "%7E/secret", "%2Fsecret/f"):
            self.fetch(*only, f"{server.url}/pub/{path}", status=1, says="url-not-listed")
        self.assertEqual(server.commands(), [])
        self.assertEqual(self.fetch(*only, f"{server.url}/pub/file.txt").stdout, b"by\r\nftp\0")


class UnusedEntries(NetworkTest):
    def test_check_names_the_port_that_hsts_moved_to(self):
        self.answers["urlward.dev"] = "127.0.0.1"
        says = "--resolve urlward.dev:80 was never used; the port was 443, to which HSTS also moves"
        moved = ("--resolve", "urlward.dev:80:127.0.0.2", "http://urlward.dev/")
        self.urlward("check", *self.policy, *moved, says=says)
        self.urlward("check", "--offline", *moved, says=says)

    def test_fetch_warns_only_of_an_unused_one(self):
        used = ("--resolve", f"a.test:{self.plain.port}:127.0.0.1")
        unused = ("--resolve", "b.test:80:127.0.0.1")
        self.assertEqual(self.fetch(*used, self.http).stderr, b"")
        self.assertEqual(
            self.fetch(*used, *unused, self.http).stderr,
            b"urlward: warning: --resolve b.test:80 was never used\n",
        )
        self.fetch(*used, *used, self.http, says="never used; a later entry replaces it")
        json.loads(self.fetch(*unused, "--format", "jsonl", self.http).stderr)
