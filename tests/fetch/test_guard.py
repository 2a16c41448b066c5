"""The forbidden server sees no connection; the harness checks that after every test."""

import json
import subprocess
from pathlib import Path

from cli.harness import URLWARD

from fetch.harness import NetworkTest
from fetch.servers import Server, certificate, raw, redirect, reply

FORBIDDEN_SPELLINGS = [
    "127.0.0.2", "127.2", "0x7f.0.0.2", "0177.0.0.2", "2130706434", "127.0.0.2.", "１２７。0。0。2",
    "%31%32%37.0.0.2", "[::ffff:127.0.0.2]", "[::ffff:7f00:2]", "evil.test", "EVIL.test",
    "a.test@127.0.0.2", "127.0.0.1\\@127.0.0.2", "127.0.0.2\\@127.0.0.1", "127.0.0.1@@127.0.0.2",
]  # fmt: skip


class Guard(NetworkTest):
    def test_the_forbidden_server_is_real(self):
        self.fetch("--allow-net", "127.0.0.2", f"http://evil.test:{self.plain.port}/")
        self.assertEqual(self.forbidden.connections(), 1)
        self.forbidden.accepted = 0

    def test_allowed_by_name_and_by_address(self):
        for url in (self.http, self.https, f"https://127.0.0.1:{self.secure.port}"):
            self.assertEqual(self.fetch(url).stdout, b"hello")
        self.fetch(f"http://[::ffff:127.0.0.1]:{self.plain.port}")
        self.assertEqual(self.lookups(), ["a.test", "a.test"])

    def test_nothing_on_loopback_by_default(self):
        self.urlward("fetch", "--allow-port", str(self.plain.port), self.http, status=1)
        self.assertEqual(self.plain.connections(), 0)

    def test_every_spelling_directly_and_by_redirect(self):
        for host in FORBIDDEN_SPELLINGS:
            authority = f"{host}:{self.plain.port}"
            with self.subTest(host):
                self.fetch("--allow-credentials", f"http://{authority}/", status=1)
                for start in ("http://", "//"):
                    self.plain.routes["/go"] = redirect(f"{start}{authority}/")
                    self.fetch("--allow-credentials", f"{self.http}/go", status=1)

    def test_a_location_is_linted_as_written(self):
        port = self.plain.port
        for location in (f"http://0x7f.1:{port}/", f"/\\b.test:{port}", f"//ｂ.test:{port}/"):
            self.plain.routes["/go"] = redirect(location)
            self.fetch(f"{self.http}/go", status=1, says="<redirect>:2:")
        self.assertEqual({each.target for each in self.plain.requests}, {"/go"})

    def test_a_relative_location_starts_from_the_target_that_was_sent(self):
        self.plain.routes["/sent/a"] = redirect("x//caf\udce9")
        self.fetch("--request-target", "/sent/a", f"{self.http}/written/a")
        self.assertEqual(self.plain.requests[-1].target, "/sent/x//caf%E9")

    def test_a_long_password_in_a_refused_redirect_is_masked(self):
        self.plain.routes["/"] = redirect(f"http://jo:{'hunter2' * 400}@b.test/")
        done = self.fetch(self.http, status=1, says="not following")
        self.assertNotIn(b"hunter2", done.stderr)

    def test_short_lived_clients_leave_sigpipe_alone(self):
        done = self.program("URLWARD_PROCESS_STATE", "sigpipe", self.http)
        self.assertEqual(done.returncode, 0, done.stderr)

    def test_pending_look_ups_are_shared_and_limited_and_not_inherited(self):
        self.answers |= {f"slow{i}.test": "slow" for i in range(1000)}
        done = self.program("URLWARD_PROCESS_STATE", "fork", self.http)
        self.assertEqual(done.returncode, 0, done.stderr)

    def test_a_proxys_password_never_goes_to_the_server(self):
        self.fetch("-H", "Proxy-Authorization: x", self.http, status=2, says="proxy's URL")

    def test_one_forbidden_answer_refuses_the_name(self):
        self.answers["a.test"] = "127.0.0.1,127.0.0.2"
        self.fetch(self.http, status=1, says="has the address 127.0.0.2")
        self.assertEqual(self.plain.connections(), 0)

    def test_an_answer_that_changes(self):
        self.answers["a.test"] = "127.0.0.1|127.0.0.2"
        self.fetch(self.http)
        self.assertEqual(self.lookups(), ["a.test"])
        self.plain.routes["/go"] = redirect("/again")
        self.fetch(f"{self.http}/go", status=1)
        self.plain.routes["/busy"] = reply(503, b"", "Retry-After: 0")
        self.fetch("--retry", "1", f"{self.http}/busy", status=1)

    def test_an_open_connection_does_not_serve_another_address(self):
        other = self.enterContext(Server("127.0.0.3", self.plain.port))
        self.answers["a.test"] = "127.0.0.1|127.0.0.3"
        self.plain.routes["/go"] = redirect("/there")
        self.fetch("--allow-net", "127.0.0.3", f"{self.http}/go")
        self.assertEqual([each.target for each in other.requests], ["/there"])

    def test_fallback_across_vetted_addresses(self):
        self.answers["a.test"] = "127.0.0.4,127.0.0.1"
        self.assertEqual(self.fetch("--allow-net", "127.0.0.4", self.http).stdout, b"hello")
        self.answers["a.test"] = "127.0.0.4"
        self.fetch("--allow-net", "127.0.0.4", self.http, status=3, says="a.test")

    def test_proxy_variables_are_ignored(self):
        names = ("http_proxy", "https_proxy", "all_proxy")
        there = f"http://127.0.0.2:{self.plain.port}"
        variables = dict.fromkeys([*names, *map(str.upper, names)], there)
        for url in (self.http, self.https):
            self.assertEqual(self.fetch(url, **variables).stdout, b"hello")

    def test_session_keys_are_not_logged(self):
        self.fetch(self.https, SSLKEYLOGFILE=str(self.folder / "keys"))
        self.assertFalse((self.folder / "keys").exists())

    def test_other_protocols(self):
        for url in ("file:///etc/hostname", f"gopher://127.0.0.1:{self.plain.port}/"):
            self.plain.routes["/go"] = redirect(url)
            for start in (url, f"{self.http}/go"):
                done = self.fetch("--allow-scheme", "gopher,file", start, status=1)
                self.assertEqual(done.stdout, b"")

    def test_a_wrong_certificate_fails(self):
        stranger = self.enterContext(Server(identity="stranger"))
        self.answers["other.test"] = "127.0.0.1"
        port = str(stranger.port)
        self.fetch("--allow-port", port, f"https://a.test:{port}", status=3, says="certificate")
        self.fetch(f"https://other.test:{self.secure.port}", status=3, says="certificate")
        self.urlward("fetch", *self.policy, self.https, status=3, says="certificate")
        self.assertEqual(stranger.requests + self.secure.requests, [])

    def test_downgrade(self):
        self.secure.routes["/go"] = redirect(self.http)
        self.fetch(f"{self.https}/go", status=1, says="--allow-downgrade")
        self.assertEqual(self.plain.connections(), 0)
        self.assertEqual(self.fetch("--allow-downgrade", f"{self.https}/go").stdout, b"hello")

    def test_each_hop_as_text_and_as_a_record(self):
        self.plain.routes["/go"] = redirect(f"//evil.test:{self.plain.port}/")
        says = f"hop 1: GET {self.http}/go: allowed, at 127.0.0.1\n  HTTP/1.1 302 X\nhop 2:"
        self.fetch("-v", f"{self.http}/go", status=1, says=says)
        done = self.fetch("-v", "--format", "jsonl", f"{self.http}/go", status=1)
        first, second = map(json.loads, done.stderr.splitlines())
        self.assertEqual((first["status"], first["addresses"]), (302, ["127.0.0.1"]))
        self.assertEqual((second["allowed"], second["error"]["code"]), (False, "refused"))
        self.assertEqual(second["reasons"][0]["rule"], "private-address")

    def test_only_a_transfer_loads_libcurl(self):
        def loads_libcurl(*args):
            env = self.environment(LD_DEBUG="files")
            done = subprocess.run([URLWARD, *args], env=env, capture_output=True, check=False)
            return b"libcurl" in done.stderr

        self.assertTrue(loads_libcurl("fetch", "--help"))
        for args in (["lint", self.http], ["check", self.http], ["data", "status"]):
            self.assertFalse(loads_libcurl(*args))


class Programs(NetworkTest):
    """Programs of their own, on liburlward-fetch."""

    def test_a_client_keeps_its_connection(self):
        authority = self.folder / "ca.pem"
        authority.write_text(Path(certificate("ca.pem")).read_text())
        done = self.program("URLWARD_MANY_REQUESTS", self.https, 50, authority)
        self.assertEqual((done.returncode, done.stdout), (0, b"hello" * 50), done.stderr)
        self.assertEqual(self.secure.connections(), 1)

    def test_a_client_keeps_its_authorities(self):
        authority = self.folder / "ca.pem"
        authority.write_text(Path(certificate("ca.pem")).read_text())

        def forget_and_close(handler):
            authority.unlink(missing_ok=True)
            reply(200, b"x", "Connection: close")(handler)

        self.secure.routes["/"] = forget_and_close
        done = self.program("URLWARD_MANY_REQUESTS", self.https, 5, authority)
        self.assertEqual((done.returncode, done.stdout), (0, b"x" * 5), done.stderr)
        self.assertEqual(self.secure.connections(), 5)

    def test_the_example_that_reads_the_start_of_a_page(self):
        self.plain.routes["/go"] = redirect("/")
        self.plain.routes["/"] = raw(b"HTTP/1.1 200 X\r\ncontent-TYPE: text/html\r\n\r\n", b"<p>")
        endpoint = f"a.test:{self.plain.port}"
        done = self.program("URLWARD_PAGE_START", f"{self.http}/go", endpoint)
        self.assertEqual((done.returncode, done.stdout), (0, (b"<p>" * 2000)[:4096]))
        self.assertEqual(self.plain.requests[1].headers["User-Agent"], "preview/1.0")
        self.assertEqual(self.program("URLWARD_PAGE_START", f"{self.http}/x", endpoint).stdout, b"")

    def test_the_example_for_an_own_handle(self):
        self.check_own_handle("URLWARD_OWN_HANDLE")

    def test_the_example_for_an_own_handle_in_c(self):
        self.check_own_handle("URLWARD_C_OWN_HANDLE")

    def check_own_handle(self, program):
        def example(url, **variables):
            return self.program(program, url, "127.0.0.1", self.plain.port, **variables)

        there = f"http://127.0.0.2:{self.plain.port}"
        self.answers["a.test"] = "127.0.0.1|127.0.0.2"
        self.assertEqual(example(self.http, http_proxy=there).stdout, b"hello")
        self.assertIn(b"loopback", example(there).stderr)
        self.plain.routes["/go"] = redirect(there)
        self.assertEqual(example(f"{self.http}/go").stdout, b"moved")
