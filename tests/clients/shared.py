"""What every adapter must do. A subclass says how its library makes a client and a request."""

import asyncio
import contextlib
import itertools
import os
import socket
import threading
from unittest import mock

import urlward
from fetch.servers import Server, free_port, raw, redirect


class Guarded:
    # A subclass gives these. `make` returns a client, and `get` the final URL and the body.
    connect_error = timeout_error = tls_error = None
    follows_latin_1 = True

    def make(self, policy, **options):
        raise NotImplementedError

    def make_with_cookies(self, cookies):
        return self.make(self.terms, cookies=cookies)

    def make_own(self, policy, **options):
        """The library's own client, with our adapter, transport or connector."""
        raise NotImplementedError

    def get(self, client, url, follow=True, timeout=60, method="GET", body=None, **options):
        raise NotImplementedError

    def setUp(self):
        super().setUp()
        self.asked = []
        self.closed = free_port()
        ports = [self.plain.port, self.secure.port, self.closed]
        self.terms = urlward.Policy(allow_nets=["127.0.0.1", "127.0.0.3"], allow_ports=ports)
        self.client = self.make(self.terms)

    def resolver(self, name, _port):
        self.asked.append(name)
        if name not in self.answers:
            raise socket.gaierror("no such name")
        answers = self.answers[name].split("|")
        return answers[min(self.asked.count(name), len(answers)) - 1].split(",")

    def assert_refused(self, rule, url, client=None, **options):
        with self.assertRaises(urlward.RefusedError) as caught:
            self.get(client or self.client, url, **options)
        self.assertIn(rule, [each.rule for each in caught.exception.reasons], url)
        return caught.exception

    def test_the_name_is_used_for_sni_the_certificate_and_host(self):
        names = []
        self.secure.tls.sni_callback = lambda _socket, name, _context: names.append(name)
        for host in ("a.test", "bücher.test"):
            self.answers["xn--bcher-kva.test"] = "127.0.0.1"
            self.assertEqual(
                self.get(self.client, f"https://{host}:{self.secure.port}/")[1], b"hello"
            )
        self.assertEqual(names, ["a.test", "xn--bcher-kva.test"])
        self.assertEqual(self.secure.requests[0].headers["Host"], self.https[8:])
        self.answers["other.test"] = "127.0.0.1"
        self.assertRaises(
            self.tls_error, self.get, self.client, f"https://other.test:{self.secure.port}/"
        )

    def test_a_pooled_connection_needs_no_look_up(self):
        for _ in range(3):
            self.assertEqual(self.get(self.client, self.http)[1], b"hello")
        self.assertEqual((self.asked, self.plain.connections()), (["a.test"], 1))

    def test_the_forbidden_server_by_a_literal_a_name_and_a_redirect(self):
        self.answers["both.test"] = "127.0.0.1,127.0.0.2"
        for client in (self.client, self.make_own(self.terms)):
            for host in ("127.0.0.2", "[::ffff:127.0.0.2]", "evil.test", "both.test"):
                url = f"http://{host}:{self.plain.port}/"
                self.assert_refused("private-address", url, client)
                self.plain.routes["/"] = redirect(url)
                self.assert_refused("private-address", self.http, client)

    def test_an_answer_that_changes(self):
        self.answers["a.test"] = "127.0.0.1|127.0.0.2"
        self.plain.routes["/"] = redirect("/next", 302, "Connection: close")
        self.assert_refused("private-address", self.http)
        self.assertEqual([each.target for each in self.plain.requests], ["/"])

    def test_urls_and_locations_are_checked_as_written(self):
        port = self.plain.port
        for url, rule in (
            (f"http://ａ.test:{port}/", "disguised-host"),
            (f"http://a.test:{port}\\@b.test:{port}/", "ambiguous-host"),
            (f"http://0x7f.1:{port}/", "disguised-ip"),
            (f"http://jo:pw@a.test:{port}/", "credentials"),
            ("http://[x", "invalid-url"),
            ("file:///etc/passwd", "scheme-not-allowed"),
        ):
            self.assertEqual(self.assert_refused(rule, url).text, url)
            self.plain.routes["/"] = redirect(url)
            for client in (self.client, self.make_own(self.terms)):
                self.assertEqual(self.assert_refused(rule, self.http, client).text, url)

    def test_no_redirect_leaves_tls_on_any_hop(self):
        self.secure.routes = {"/": redirect("/next"), "/next": redirect(self.http)}
        for client in (self.client, self.make_own(self.terms)):
            self.assert_refused("downgrade", self.https, client)
        self.assertEqual(self.plain.connections(), 0)

    def test_a_redirect_that_is_not_followed_is_not_refused(self):
        self.plain.routes["/"] = redirect(f"http://127.0.0.2:{self.plain.port}/")
        self.assertEqual(self.get(self.client, self.http, follow=False)[1], b"moved")
        self.assert_refused("private-address", self.http)

    def test_hsts_upgrades_a_url_and_a_location(self):
        self.answers["urlward.dev"] = "127.0.0.1"
        clear = f"http://urlward.dev:{self.secure.port}/x"
        self.plain.routes["/"] = redirect(clear)
        for url in (clear, self.http):
            self.assertEqual(self.get(self.client, url), (clear.replace("http", "https"), b"hello"))
        self.assertEqual(set(self.secure.first_bytes), {b"\x16"})

    def test_restrictions_see_the_path_the_parameters_and_the_host_header(self):
        terms = self.terms.narrow(only_url=[f"{self.http}/api/"], deny_regexes=["debug="])
        client = self.make(terms)
        self.assertEqual(self.get(client, f"{self.http}/api/x")[1], b"hello")
        self.assert_refused("url-not-listed", f"{self.http}/x/../api/", client)
        self.assert_refused("denied-url", f"{self.http}/api/", client, params={"debug": "1"})
        self.assert_refused(
            "url-not-listed", f"{self.http}/api/", client, headers={"Host": "b.test"}
        )

    def test_report_only_is_logged(self):
        trial = urlward.Policy(
            allow_endpoint=[self.http[7:]],
            deny_hosts=["a.test"],
            deny_nets=["127.0.0.1"],
            report_only=True,
        )
        with self.assertLogs("urlward") as logged:
            self.assertEqual(self.get(self.make(trial), self.http)[1], b"hello")
        self.assertEqual(
            [each.args[1] for each in logged.records], ["denied-host", "denied-address"]
        )

    def test_proxy_variables_are_ignored(self):
        proxy = self.enterContext(Server())
        self.plain.routes["/"] = redirect("/next")
        variables = dict.fromkeys(("http_proxy", "ALL_PROXY"), f"http://127.0.0.1:{proxy.port}")
        with mock.patch.dict(os.environ, variables, clear=True):
            self.assertEqual(self.get(self.make(self.terms), self.http)[1], b"hello")
        self.assertEqual(proxy.connections(), 0)

    def test_failures_are_the_librarys_own(self):
        self.answers["two.test"] = "127.0.0.3,127.0.0.1"
        self.assertEqual(self.get(self.client, f"http://two.test:{self.plain.port}/")[1], b"hello")
        for url in ("http://none.test/", f"http://a.test:{self.closed}/"):
            self.assertRaises(self.connect_error, self.get, self.client, url)
        release = threading.Event()
        self.addCleanup(release.set)
        self.plain.routes["/"] = lambda _: release.wait()
        self.assertRaises(self.timeout_error, self.get, self.client, self.http, timeout=0.2)

    def test_an_endless_body_can_be_streamed(self):
        self.plain.routes["/"] = raw(b"HTTP/1.1 200 X\r\n\r\n", b"a" * 1000)
        self.assertEqual(self.first_byte(self.http), b"a")

    def test_a_refusal_names_the_address_only_in_its_details(self):
        error = self.assert_refused("private-address", f"http://evil.test:{self.plain.port}/")
        self.assertNotIn("127.0", f"{error} {error!r}")
        self.assertEqual(error.refused_address, "127.0.0.2")
        self.assertIn("127.0.0.2", error.reasons[0].message)

    def test_the_callers_headers_stay_with_the_first_origin(self):
        other = f"http://b.test:{self.plain.port}"
        self.plain.routes = {
            "/": redirect("/same"),
            "/same": redirect(f"{other}/other"),
            "/other": redirect(f"{self.http}/back"),
        }
        given = {"X-Api-Key": "k", "Authorization": "k", "Accept": "k", "Range": "r"}
        given |= {"User-Agent": "ours"}
        for make in (self.make, self.make_own):
            client = make(self.terms, keep_header=["RANGE"])
            # The second call shows that nothing is left over from the first.
            for _ in range(2):
                self.plain.requests.clear()
                self.get(client, self.http, headers=given)
                sent = [[each.headers[name] for name in given] for each in self.plain.requests]
                without = [None, None, "*/*", "r", "ours"]
                self.assertEqual(sent, [[*given.values()]] * 2 + [without] * 2)
                self.assertEqual(self.plain.requests[2].headers["Host"], other[7:])
        self.assertRaises(urlward.ArgumentError, self.make, self.terms, keep_header=["Cookie"])

    def test_a_redirect_that_is_not_followed_changes_no_later_request(self):
        other = f"http://b.test:{self.plain.port}/x"
        self.plain.routes["/"] = redirect(other)
        for client in (self.client, self.make_own(self.terms)):
            self.get(client, self.http, follow=False, method="POST", body=b"event")
            self.get(client, other, headers={"X-Api-Key": "k"})
            self.assertEqual(self.plain.requests[-1].headers["X-Api-Key"], "k")

    def test_only_a_sites_own_cookies_reach_it(self):
        other = f"http://b.test:{self.plain.port}"
        self.plain.routes = {
            "/": redirect(f"{other}/in"),
            "/in": redirect("/x", 302, "Set-Cookie: b=1"),
        }
        self.get(self.make_with_cookies({"secret": "k"}), self.http)
        self.assertEqual(
            [r.headers["Cookie"] for r in self.plain.requests], ["secret=k", None, "b=1"]
        )

    def test_a_body_stays_with_its_origin(self):
        for client in (self.client, self.make_own(self.terms)):
            self.plain.routes["/"] = redirect(f"http://b.test:{self.plain.port}/x", 307)
            self.assert_refused("cross-origin-body", self.http, client, method="POST", body=b"e")
            self.assertEqual(self.plain.requests[-1].target, "/")
            self.plain.routes["/"] = redirect("/x", 308)
            self.get(client, self.http, method="POST", body=b"e")
            self.assertEqual(
                (self.plain.requests[-1].target, self.plain.requests[-1].body), ("/x", b"e")
            )

    def test_a_post_goes_on_as_a_get_only_if_asked(self):
        post = {"method": "POST", "body": b"event"}
        for make, status in itertools.product((self.make, self.make_own), (301, 302)):
            self.plain.routes["/"] = redirect("/x", status)
            with self.assertRaises(urlward.TransferError) as caught:
                self.get(make(self.terms), self.http, **post)
            self.assertEqual(
                (caught.exception.code, caught.exception.status), ("method-changed", status)
            )
            self.assertEqual(self.plain.requests[-1].target, "/")
            self.assertEqual(
                self.get(make(self.terms, follow_as_get=True), self.http, **post)[1], b"hello"
            )
        self.plain.routes["/"] = redirect(f"http://b.test:{self.plain.port}/x", 303)
        self.assertEqual(self.get(self.client, self.http, **post)[1], b"hello")

    def test_a_put_never_loses_its_body_in_silence(self):
        for status in (301, 302):
            self.plain.routes["/"] = redirect("/x", status)
            with contextlib.suppress(urlward.TransferError):
                self.get(self.client, self.http, method="PUT", body=b"event")
        self.assertEqual({(r.method, r.body) for r in self.plain.requests}, {("PUT", b"event")})

    def test_netrc_is_not_read(self):
        netrc = self.folder / "netrc"
        netrc.write_text("default login jo password hunter2")
        self.plain.routes["/"] = redirect("/x")
        with mock.patch.dict(os.environ, NETRC=str(netrc)):
            self.get(self.make(self.terms), self.http)
        self.assertEqual(
            [each.headers["Authorization"] for each in self.plain.requests], [None] * 2
        )

    def test_a_location_in_latin_1(self):
        self.plain.routes["/"] = redirect(f"http://127.0.0.2:{self.plain.port}/caf\udce9")
        self.assert_refused("private-address", self.http)
        self.plain.routes["/"] = redirect("/caf\udce9")
        if self.follows_latin_1:
            self.assertEqual(self.get(self.client, self.http)[1], b"hello")
        else:
            self.assertRaises(UnicodeDecodeError, self.get, self.client, self.http)

    def test_a_time_out_ends_the_wait_for_a_resolver_and_the_look_up_is_shared(self):
        release, usual = threading.Event(), self.resolver
        self.addCleanup(release.set)

        def resolver(name, port):
            found = usual(name, port)
            return found if name != "b.test" or release.wait() else []

        self.resolver = resolver
        client, dead = self.make(self.terms), f"http://b.test:{self.plain.port}/"
        # asyncio and AnyIO have fewer threads than this.
        for _ in range(45):
            self.assertRaises(self.timeout_error, self.get, client, dead, timeout=0.02)
        self.assertEqual(self.get(client, self.http, timeout=30)[1], b"hello")
        self.assertEqual(self.asked, ["b.test", "a.test"])

    def test_the_policy_must_be_one(self):
        self.assertRaises(TypeError, self.make, "https://a.test/")


@contextlib.contextmanager
def without(owner, name):
    """Takes a hook away from a library for a while."""
    usual = vars(owner)[name]
    delattr(owner, name)
    try:
        yield
    finally:
        setattr(owner, name, usual)


class OnALoop:
    """Runs a client's coroutines from ordinary tests."""

    def setUp(self):
        self.wait = self.enterContext(asyncio.Runner()).run
        super().setUp()

    def test_a_look_up_does_not_block_the_loop(self):
        asked, release = threading.Event(), threading.Event()

        def slow(_name, _port):
            asked.set()
            return ["127.0.0.1"] if release.wait(30) else []

        async def beside(client):
            request = asyncio.ensure_future(self.fetch(client, self.http))
            await asyncio.to_thread(asked.wait)
            release.set()
            return await request

        self.resolver = slow
        self.assertEqual(self.wait(beside(self.make(self.terms)))[1], b"hello")
        release.clear()
        self.addCleanup(release.set)
        self.assertRaises(
            self.timeout_error, self.get, self.make(self.terms), self.http, timeout=0.2
        )

    def test_many_dead_names_hold_no_other_back(self):
        release, arrived = threading.Event(), threading.Semaphore(0)
        self.addCleanup(release.set)

        def resolver(name, _port):
            if name != "a.test":
                arrived.release()
                release.wait()
            return ["127.0.0.1"]

        async def beside(client):
            urls = [f"http://dead{i}.test:{self.plain.port}/" for i in range(90)]
            waiting = asyncio.gather(*(self.fetch(client, url) for url in urls))
            self.assertTrue(
                await asyncio.to_thread(lambda: all(arrived.acquire(True, 30) for _ in urls))
            )
            found = await self.fetch(client, self.http, timeout=30)
            release.set()
            return [found, *await waiting]

        self.resolver = resolver
        self.assertEqual(
            [each[1] for each in self.wait(beside(self.make(self.terms)))], [b"hello"] * 91
        )

    def get(self, *args, **options):
        return self.wait(self.fetch(*args, **options))
