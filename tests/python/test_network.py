"""Policy and fetch."""

import dataclasses
import gzip
import signal
import time
from concurrent.futures import ThreadPoolExecutor

import urlward
from fetch.servers import in_turn, proxy, raw, redirect, reply

from python.support import ClientTest, copied


class TenantPolicy(urlward.Policy):
    def __init__(self, tenant):
        super().__init__(only_hosts=[tenant])


class PolicyAndFetch(ClientTest):
    def test_a_response_tells_what_was_waived_on_every_hop(self):
        self.plain.routes["/"] = redirect(f"http://b.test:{self.plain.port}/next")
        trial = dataclasses.replace(self.terms, report_only=True, only_hosts=["c.test"])
        waived = self.fetch_once(self.http, policy=trial).waived
        self.assertEqual(
            [(one.message[:6], one.span) for one in waived],
            [("a.test", (7, 13)), ("b.test", (0, 0))],
        )

    def test_a_verdict_is_true_only_when_allowed(self):
        verdict = copied(self.terms).check("HTTP://a.test", resolver=self.resolver)
        self.assertEqual(
            copied(verdict),
            urlward.Verdict(
                allowed=True,
                url="http://a.test/",
                host="a.test",
                port=80,
                resolved=True,
                addresses=("127.0.0.1",),
                reasons=(),
            ),
        )
        self.assertTrue(verdict)
        for url, rule in (
            ("http://evil.test", "private-address"),
            ("http://c.test", "no-answer"),
            ("http://\udcff", "invalid-url"),
        ):
            verdict = self.terms.check(url, resolver=self.resolver)
            self.assertFalse(verdict)
            self.assertEqual(
                (verdict.url, verdict.addresses, verdict.reasons[0].rule), (None, (), rule)
            )
            self.assertTrue(verdict.reasons[0].message.isprintable())

    def test_each_setting_turns_its_verdict(self):
        for settings, url in (
            ({"allow_nets": ["127.0.0.0/8"]}, "https://127.0.0.1/"),
            ({"allow_ports": [81]}, "https://a.test:81/"),
            ({"allow_schemes": ["wss"]}, "wss://a.test/"),
            ({"allow_private_hosts": ["localhost"]}, "https://localhost/"),
            ({"allow_lookalike_hosts": ["gíthub.com"]}, "https://xn--gthub-zsa.com/"),
            ({"allow_credentials": True}, "https://jo:pw@a.test/"),
            ({"allow_downgrade": True}, "http://a.test/"),
            ({"only_hosts": ["c.test"]}, "https://a.test/"),
            ({"deny_hosts": (name for name in [".test"])}, "https://a.test/"),
            ({"deny_nets": ["1.0.0.0/8"]}, "https://1.2.3.4/"),
            ({"deny_regexes": ["/admin"]}, "/admin"),
        ):
            policies = (urlward.Policy(), copied(urlward.Policy(**settings)))
            verdicts = [
                each.check(url, offline=True, redirected_from="https://b.test/")
                for each in policies
            ]
            self.assertEqual(sorted(map(bool, verdicts)), [False, True], settings)

    def test_a_bad_setting_never_allows(self):
        for settings in ({"only_hosts": []}, {"deny_nets": ["x"]}, {"deny_regexes": ["("]}, {"allow_ports": [65616]}, {"hsts_file": "a\0b"}):  # fmt: skip
            self.assertRaises(urlward.ArgumentError, urlward.Policy, **settings)
        for settings in (
            {"deny_hosts": "a.test"},
            {"deny_hosts": None},
            {"allow_credentials": "no"},
        ):
            self.assertRaises(TypeError, urlward.Policy, **settings)
        self.assertRaises(
            dataclasses.FrozenInstanceError, setattr, self.terms, "deny_hosts", ["a.test"]
        )
        for kind, options in (
            (urlward.ArgumentError, {"resolver": lambda *_: ["0x7f.1"]}),
            (ZeroDivisionError, {"resolver": lambda *_: 1 / 0}),
            (TypeError, {"resolver": lambda *_: "127.0.0.1"}),
            (urlward.ArgumentError, {"resolver": self.resolver, "offline": True}),
            (urlward.ArgumentError, {"resolver": self.resolver, "timeout": float("nan")}),
        ):
            self.assertRaises(kind, self.terms.check, "http://a.test/", **options)

    def test_a_mistake_names_its_setting(self):
        for name, value in (
            ("allow_ports", b"80"),
            ("allow_ports", 80),
            ("deny_nets", [1]),
            ("deny_hosts", None),
        ):
            self.assertRaisesRegex(TypeError, name, urlward.Policy, **{name: value})
        self.assertRaisesRegex(
            urlward.ArgumentError, "max_time", self.fetch_once, self.http, max_time=None
        )

    def test_a_subclass_pickles(self):
        self.assertFalse(copied(TenantPolicy("a.test")).check("https://b.test/", offline=True))

    def test_a_request_and_its_response(self):
        self.plain.routes["/"] = reply(
            201, gzip.compress(b"a\0b"), "Content-Encoding: gzip", "X: \udcff"
        )
        answer = copied(
            self.fetch_once(
                self.http, method="PUT", headers={"A": "1", "B": " "}, body=b"\0", compressed=True
            )
        )
        self.assertEqual((answer.url, answer.status, answer.body), (f"{self.http}/", 201, b"a\0b"))
        self.assertEqual(answer.headers[1], ("X", "\xff"))
        (sent,) = self.plain.requests
        self.assertEqual(
            (sent.method, sent.headers["A"], sent.headers["B"], sent.body), ("PUT", "1", "", b"\0")
        )

    def test_a_refusal_points_into_the_text_that_was_refused(self):
        error = self.failure(
            urlward.RefusedError, self.fetch_once, "http://127.0.0.1/", policy=urlward.Policy()
        )
        self.assertEqual((error.code, error.text[slice(*error.span)]), ("refused", "127.0.0.1"))
        for location, rule, culprit in (
            (f"http://evil.test:{self.plain.port}/", "private-address", "evil.test"),
            ("http://é\udcff/", "invalid-url", "\udcff"),
        ):
            self.plain.routes["/"] = redirect(location)
            error = self.failure(urlward.RefusedError, self.fetch_once, self.http)
            self.assertEqual((error.text, error.reasons[0].rule), (location, rule))
            self.assertIn(culprit, error.text[slice(*error.span)])

    def test_tls_and_the_hsts_file(self):
        self.secure.routes["/"] = reply(200, b"", "Strict-Transport-Security: max-age=999")
        self.assertEqual(
            self.failure(urlward.TransferError, self.fetch_once, self.https, ca_file=None).code,
            "tls-failed",
        )
        learning = dataclasses.replace(self.terms, hsts_file=self.folder / "hsts")
        self.fetch_once(self.https, policy=learning)
        self.assertEqual(
            copied(learning).check("http://a.test", offline=True).url, "https://a.test/"
        )

    def test_limits_and_bad_requests(self):
        self.plain.routes["/go"] = redirect("/")
        self.plain.routes["/404"] = reply(404)
        self.plain.routes["/slow"] = raw(b"HTTP/1.1 200 X\r\n\r\n", b"x", 0.05)
        self.plain.routes["/busy"] = in_turn(reply(503, b"", "Retry-After: 0"), reply(200))
        for path, options, code in (
            ("/go", {"max_redirects": 0}, "too-many-redirects"),
            ("/404", {"fail": True}, "http-error"),
            ("/", {"max_size": 4}, "too-large"),
            ("/slow", {"max_time": 0.3}, "timed-out"),
        ):
            self.assertEqual(
                self.failure(
                    urlward.TransferError, self.fetch_once, self.http + path, **options
                ).code,
                code,
            )
        self.assertEqual(self.fetch_once(f"{self.http}/busy", retries=1).status, 200)
        for options in ({"headers": {"A": "b\r\nC: d"}}, {"headers": {"Host: a\r\nA": "b"}}, {"max_size": -1}, {"proxy": "ftp://a"}):  # fmt: skip
            self.failure(urlward.ArgumentError, self.fetch_once, self.http, **options)
        self.assertRaises(TypeError, self.fetch_once, self.http, body=5)

    def test_a_proxy(self):
        with proxy("http", self.folder, self.environment()) as (port, log):
            self.fetch_once(self.http, proxy=f"127.0.0.5:{port}", no_proxy=["a.test"])
            self.assertNotIn("CONNECT 127", log.read_text())
            self.assertEqual(self.fetch_once(self.http, proxy=f"127.0.0.5:{port}").body, b"hello")
            self.assertIn("CONNECT 127", log.read_text())

    def test_threads_share_a_policy(self):
        with ThreadPoolExecutor(8) as pool:
            self.assertEqual(
                {each.body for each in pool.map(self.fetch_once, [self.http] * 40)}, {b"hello"}
            )

    def test_ctrl_c_ends_the_wait_for_a_silent_server(self):
        def interrupt_and_wait(handler):
            signal.raise_signal(signal.SIGINT)
            handler.connection.settimeout(30)
            left.append(handler.connection.recv(1) == b"")

        left = []
        self.plain.routes["/"] = interrupt_and_wait
        self.addCleanup(
            signal.signal, signal.SIGINT, signal.signal(signal.SIGINT, signal.default_int_handler)
        )
        self.assertRaises(KeyboardInterrupt, self.fetch_once, self.http)
        for _ in range(500):
            time.sleep(0 if left else 0.01)
        self.assertEqual(left, [True])
