"""What a tunnel's first bytes may ask for."""

import time

from proxy.harness import ProxyTest
from proxy.servers import Echo, client_hello, in_records
from proxy.sockets import read_to_end

ALERT = b"\x15\3\3\0\2\2\x31"


class Hellos(ProxyTest):
    def setUp(self):
        super().setUp()
        self.echo = self.enterContext(Echo())
        self.policy += ["--allow-port", str(self.echo.port)]

    def open_with(self, first, host="a.test", step=None):
        client = self.client()
        self.assertEqual(client.tunnel(f"{host}:{self.echo.port}")[0], 200)
        self.echo.received = b""
        for at in range(0, len(first), step or len(first)):
            client.socket.sendall(first[at : at + (step or len(first))])
            time.sleep(0.001 if step else 0)
        return client

    def assert_passes(self, first, **how):
        self.assertEqual(self.open_with(first, **how).stream.read(len(first)), first)

    def assert_stopped(self, first, rule, alert=ALERT, **how):
        self.assertEqual(read_to_end(self.open_with(first, **how).socket), (alert, "reset"))
        last = self.log()[-1]
        self.assertEqual((last["method"], last["reasons"][0]["rule"]), ("TLS", rule))
        self.assertEqual(self.echo.received, b"")

    def test_the_name_must_be_the_checked_one_or_allowed(self):
        self.start("--only-host", "a.test,b.test,127.0.0.1")
        for name in ("a.test", "A.TEST", "b.test"):
            self.assert_passes(in_records(client_hello(name)))
        self.assertEqual([each["host"] for each in self.log()], ["a.test"] * 3 + ["b.test"])
        for host in ("a.test", "127.0.0.1"):
            self.assert_stopped(in_records(client_hello("c.test")), "host-not-listed", host=host)
        self.assertEqual(set(self.lookups()), {"a.test"})

    def test_another_name_is_judged_at_the_same_address(self):
        self.policy = [
            "--allow-endpoint",
            f"a.test:{self.echo.port}",
            "--allow-port",
            str(self.echo.port),
        ]
        self.start()
        self.assert_passes(in_records(client_hello("a.test")))
        self.assert_stopped(in_records(client_hello("b.test")), "private-address")

    def test_a_hello_that_is_split_or_large(self):
        self.start("--deny-host", "b.test")
        many = [f"{number:0200}" for number in range(250)]
        for protocols, size, step in (((), 1, None), ((), 99, 7), (many, 1 << 14, 1400)):
            self.assert_passes(in_records(client_hello("a.test", protocols), size), step=step)
            denied = in_records(client_hello("b.test", protocols), size)
            self.assert_stopped(denied, "denied-host", step=step)
        self.assert_stopped(in_records(client_hello("b.test"), start=b"\x16\0\0"), "denied-host")

    def test_what_cannot_be_checked_is_refused_only_where_hosts_are_restricted(self):
        hello = client_hello("a.test")
        doubtful = (
            in_records(client_hello(None)),
            b"\x15\3\1\0\2\1\x5a" + in_records(hello),
            b"\x16\3\1\0\0" + in_records(hello),
            in_records(hello + hello),
            in_records(hello.replace(b"a.test", b"a\0test")),
            in_records(hello.replace(b"\0\6a.test", b"\0\5a.test")),
        )
        self.start()
        for first in (*doubtful, in_records(hello)[:40]):
            self.assert_passes(first)
        self.start("--only-host", "a.test,127.0.0.1")
        for first in doubtful:
            self.assert_stopped(first, "hidden-host")
        self.assert_passes(doubtful[0], host="127.0.0.1")
        self.assert_passes(b"SSH-2.0-x\r\n")

    def test_https_only_insists_on_tls(self):
        self.echo.greeting = b"220 ready\r\n"
        self.start("--https-only")
        for first in (b"GET / HTTP/1.1\r\n\r\n", b"ping"):
            self.assert_stopped(first, "not-https", alert=b"")
        self.echo.greeting = b""
        self.assert_passes(in_records(client_hello("a.test")))

    def test_report_only_lets_it_pass(self):
        self.start("--report-only", "--only-host", "a.test")
        for name, rule in (("b.test", "host-not-listed"), (None, "hidden-host")):
            self.assert_passes(in_records(client_hello(name)))
            self.assertEqual(self.log()[-1]["waived"][0]["rule"], rule)

    def test_curl_is_told(self):
        self.start("--deny-host", "b.test")
        port = self.secure.port
        done = self.curl("--connect-to", f"::a.test:{port}", f"https://b.test:{port}/")
        self.assertIn(b"access denied", done.stderr)
