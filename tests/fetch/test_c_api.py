"""Transfers through urlward_fetch.h."""

import gzip

from fetch.harness import NetworkTest
from fetch.servers import certificate, in_turn, proxy, raw, redirect, reply


class CApi(NetworkTest):
    def get(self, path="/", server=None, **options):
        server = server or self.plain
        url = f"{self.https if server is self.secure else self.http}{path}"
        pairs = [f"{name}={value}" for name, value in options.items()]
        done = self.program("URLWARD_C_CLIENT", url, server.port, *pairs)
        self.assertEqual(done.returncode, 0, done.stderr)
        return done.stdout.decode()

    def test_the_example(self):
        def example(url):
            done = self.program("URLWARD_C_EXAMPLE", url, "127.0.0.1", self.plain.port)
            return done.returncode, done.stdout, b"loopback" in done.stderr

        self.assertEqual(example(self.http), (0, b"hello", False))
        self.assertEqual(example(self.http.replace("a.test", "evil.test")), (1, b"", True))

    def test_a_request_and_its_response(self):
        self.plain.routes["/"] = reply(201, gzip.compress(b"a\0b"), "Content-Encoding: gzip")
        shown = self.get(method="PUT", header="X-A: 1", body="sent", compressed=1)
        self.assertEqual(shown, f"201 {self.http}/\nContent-Encoding=gzip\nContent-Length=23\na\0b")
        (sent,) = self.plain.requests
        self.assertEqual((sent.method, sent.headers["X-A"], sent.body), ("PUT", "1", b"sent"))

    def test_tls_and_the_hsts_file(self):
        self.secure.routes["/"] = reply(200, b"", "Strict-Transport-Security: max-age=999")
        self.assertRegex(self.get(server=self.secure), "^tls-failed ")
        store = self.folder / "hsts"
        shown = self.get(server=self.secure, ca_file=certificate("ca.pem"), hsts_file=store)
        self.assertRegex(shown, "^200 ")
        self.assertIn("a.test", store.read_text())

    def test_refusals_and_limits(self):
        self.plain.routes["/in"] = redirect(f"http://127.0.0.2:{self.plain.port}/")
        self.plain.routes["/go"] = redirect("/")
        self.plain.routes["/404"] = reply(404)
        self.plain.routes["/slow"] = raw(b"HTTP/1.1 200 X\r\n\r\n", b"x", 0.05)
        self.plain.routes["/busy"] = in_turn(reply(503, b"", "Retry-After: 0"), reply(200))
        for path, options, start in (
            ("/in", {}, "refused 0 "),
            ("/go", {}, f"200 {self.http}/\n"),
            ("/go", {"max_redirects": -1}, "too-many-redirects "),
            ("/404", {"fail": 1}, "http-error "),
            ("/", {"max_size": 4}, "too-large "),
            ("/slow", {"max_time_ms": 300}, "timed-out "),
            ("/busy", {"retries": 1}, "200 "),
            ("/", {"header": "A: b\r\nC: d"}, "invalid-request "),
            ("/", {"proxy": "ftp://a.test"}, "invalid-argument "),
        ):
            with self.subTest(path=path, options=options):
                self.assertEqual(self.get(path, **options)[: len(start)], start)
        self.answers["a.test"] = "slow"
        self.assertRegex(self.get(connect_timeout_ms=50), "^lookup-failed ")

    def test_a_proxy(self):
        with proxy("http", self.folder, self.environment()) as (port, log):
            self.assertRegex(self.get(proxy=f"127.0.0.5:{port}", no_proxy="a.test"), "hello$")
            self.assertNotIn("CONNECT 127", log.read_text())
            self.assertRegex(self.get(proxy=f"127.0.0.5:{port}"), "hello$")
            self.assertIn(f"CONNECT 127.0.0.1:{self.plain.port}", log.read_text())
