"""Transfers through urlward_fetch.h."""

import gzip

from fetch.harness import NetworkTest
from fetch.servers import certificate, in_turn, proxy, raw, redirect, reply


class CApi(NetworkTest):
    def get(self, path="/", server=None, **options):
        server = server or self.plain
        url = getattr(server, "url", self.https if server is self.secure else self.http) + path
        pairs = [f"{name}={value}" for name, value in options.items()]
        done = self.program("URLWARD_C_CLIENT", url, server.port, *pairs)
        self.assertEqual(done.returncode, 0, done.stderr)
        self.told = done.stderr.decode().splitlines()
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

    def test_a_callback_reads_the_start_and_stops(self):
        self.plain.routes["/go"] = redirect("/")
        self.plain.routes["/"] = raw(b"HTTP/1.1 200 X\r\nContent-Length: 9999999999\r\n\r\n", b"ab")
        whole_head = f"200 {self.http}/\nContent-Length=9999999999\n"
        self.assertEqual(self.get("/go", first=5), f"200|ababa{whole_head}")
        self.assertEqual(self.get(first=0), f"200|{whole_head}")
        self.assertRegex(self.get(first=9, max_size=3), r"^200\|abatoo-large ")
        self.assertRegex(self.get("/other", first=9), r"^200\|hello200 ")

    def test_hops_statuses_and_reasons(self):
        there = f"http://evil.test:{self.plain.port}/"
        self.plain.routes = {"/": redirect("/b", 307), "/b": redirect(there), "/gone": reply(410)}
        self.assertRegex(self.get(hops=1, body="x"), "^refused ")
        allowed = [f"POST {self.http}/ 307 127.0.0.1", "POST /b 302 127.0.0.1"]
        self.assertEqual(self.told, [*allowed, f"GET {there} 0 ", "0", "private-address"])
        self.assertRegex(self.get("/gone", hops=1, fail=1), "^http-error ")
        self.assertEqual(self.told[1:], ["410"])
        self.get(hops=1, method="A B")
        self.assertEqual(self.told, ["0"])

    def test_a_post_goes_on_as_a_get_only_if_asked(self):
        self.plain.routes["/"] = redirect("/b")
        self.assertRegex(self.get(body="x", hops=1), "^method-changed ")
        self.assertEqual(self.told[1:], ["302"])
        self.assertRegex(self.get(body="x", follow_as_get=1), "^200 ")

    def test_no_follow_and_a_header_by_name(self):
        self.plain.routes["/"] = redirect("/b", 302, "X-Found: first", "x-found: second")
        self.assertRegex(self.get(no_follow=1), "(?s)^302 .*movedfirst$")
        # A program that was built for the first release has no such member.
        self.assertRegex(self.get(no_follow=1, first_release=1), "^200 ")

    def test_an_option_by_its_name(self):
        self.plain.routes["/"] = redirect("/b")
        self.assertRegex(self.get(option="no-follow"), "^302 ")
        self.get("/b", option="request-target=/c")
        self.assertEqual(self.plain.requests[-1].target, "/c")
        self.assertIn("max-time takes seconds", self.get(option="max-time=soon"))
        self.assertIn("there is no option", self.get(option="insecure"))

    def test_what_is_sent(self):
        file = self.folder / "file"
        file.write_bytes(b"a\0b")
        self.get(body_file=file)
        self.get(name="n", file=file, filename="f", content_type="a/b")
        self.get(name="n", text="t")
        self.plain.routes["/go"] = redirect(f"http://b.test:{self.plain.port}/")
        self.get("/go", user_agent="me", header="Range: bytes=1-", keep_header="range")
        body, upload, field, _, last = self.plain.requests
        self.assertEqual(body.body, b"a\0b")
        self.assertEqual(
            upload.form() + field.form(), [("n", "f", "a/b", b"a\0b"), ("n", None, None, b"t")]
        )
        self.assertEqual((last.headers["User-Agent"], last.headers["Range"]), ("me", "bytes=1-"))
        identity = {"cert": certificate("client.pem"), "key": certificate("client.key")}
        self.get(server=self.secure, ca_file=certificate("ca.pem"), **identity)
        self.assertTrue(self.secure.requests[0].has_certificate)
        self.assertRegex(self.get(body_file=self.folder / "missing"), "^file-failed ")
        self.assertRegex(self.get(name="n", text="t", file=file), "^invalid-request ")

    def test_a_stall(self):
        self.plain.routes["/"] = raw(b"HTTP/1.1 200 X\r\n\r\n", b"x", 0.1)
        self.assertRegex(self.get(speed_limit=500, speed_time=1), "^timed-out .* 500 bytes/sec")

    def test_ftp(self):
        server = self.ftp_server(identity="good", tls_control_required=True)
        options = {"setting": "allow-scheme=ftp", "ca_file": certificate("ca.pem"), "ssl_reqd": 1}
        shown = self.get("/pub/file.txt", server, **options)
        self.assertEqual(shown, f"226 {server.url}/pub/file.txt\nContent-Length=8\nby\r\nftp\0")
