"""The proxy in front of real ones, on an address that the policy does not allow."""

from fetch.servers import certificate, proxy

from proxy.harness import ProxyTest
from proxy.servers import Echo


class UpstreamTest(ProxyTest):
    def each_upstream(self, *args, login=None, written_login=""):
        self.answers["up.test"] = "127.0.0.5"
        for kind in ("http", "socks5"):
            theirs = self.environment(URLWARD_TEST_LOOKUPS=str(self.folder / "theirs"))
            with proxy(kind, self.folder, theirs, login) as (port, log):
                self.start("--proxy", f"{kind}://{written_login}up.test:{port}", *args)
                yield log

    def assert_both_arrive(self):
        for url, server in ((self.http, self.plain), (self.https, self.secure)):
            done = self.curl("--cacert", certificate("ca.pem"), url, url)
            self.assertEqual(done.stdout, b"hello" * 2, done.stderr)
            headers = server.requests[-1].headers
            self.assertEqual(headers["Host"], f"a.test:{server.port}")
            self.assertNotIn("uthorization", str(headers))


class Upstream(UpstreamTest):
    def test_it_is_asked_for_checked_addresses(self):
        self.answers["a.test"] = "127.0.0.4,127.0.0.1"
        for log in self.each_upstream("--allow-net", "127.0.0.4"):
            self.assert_both_arrive()
            self.assert_refused(
                self.client().tunnel(f"evil.test:{self.plain.port}"), "private-address"
            )
            self.assertIn(f"127.0.0.1:{self.secure.port}", log.read_text())
            self.assertNotIn(".test", log.read_text())

    def test_with_proxy_resolves_nothing_is_looked_up_here(self):
        for log in self.each_upstream("--proxy-resolves", "--only-host", "a.test,127.0.0.2"):
            self.assert_both_arrive()
            for host, rule in (("evil.test", "host-not-listed"), ("127.0.0.2", "private-address")):
                self.assert_refused(self.client().get(f"http://{host}:{self.plain.port}/"), rule)
            self.assertIn(f"a.test:{self.secure.port}", log.read_text())
        self.assertEqual(set(self.lookups()), {"up.test"})

    def test_a_login_goes_to_it_alone(self):
        for more in ((), ("--proxy-resolves", "--only-host", "a.test")):
            for _ in self.each_upstream(
                *more, login=("jo", "se-cret"), written_login="jo:se%2Dcret@"
            ):
                self.assert_both_arrive()
        for _ in self.each_upstream(login=("jo", "se-cret"), written_login="jo:wrong@"):
            status, _, body = self.client().get(self.http)
            self.assertEqual((status, b"the upstream proxy made no tunnel" in body), (502, True))

    def test_a_server_may_speak_first(self):
        echo = self.enterContext(Echo(b"220 ready\r\n"))
        for _ in self.each_upstream("--allow-port", str(echo.port)):
            client = self.client()
            client.tunnel(f"a.test:{echo.port}")
            self.assertEqual(client.stream.readline(), echo.greeting)

    def test_a_host_that_is_reached_directly_has_its_addresses_checked(self):
        direct = ("--noproxy", "b.test,evil.test", "--proxy-resolves", "--only-host", ".test")
        for log in self.each_upstream(*direct):
            self.assertEqual(self.client().get(f"http://b.test:{self.plain.port}/")[0], 200)
            self.assert_refused(
                self.client().get(f"http://evil.test:{self.plain.port}/"), "private-address"
            )
            self.assertNotIn(".test", log.read_text())

    def test_proxy_resolves_needs_a_list_that_is_enforced(self):
        through = ("--proxy", "127.0.0.5:1", "--proxy-resolves")
        for more in ((), ("--deny-host", "b.test"), ("--only-host", "a.test", "--report-only")):
            self.urlward("proxy", *through, *more, status=2, says="needs only-host")
            self.urlward("run", *through, *more, "--", "true", status=125, says="needs only-host")
        self.urlward("proxy", "--proxy-resolves", status=2, says="needs --proxy")
