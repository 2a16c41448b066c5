import http.cookiejar
import socket
import ssl
import urllib.error
import urllib.parse
import urllib.request

import urlward
from fetch.harness import NetworkTest
from fetch.servers import certificate, redirect

from clients.shared import Guarded


class StaysPut(urllib.request.HTTPRedirectHandler):
    def http_error_302(self, request, response, *_):
        return response


class Urllib(Guarded, NetworkTest):
    connect_error = socket.gaierror, ConnectionRefusedError
    timeout_error = TimeoutError
    tls_error = ssl.SSLCertVerificationError

    # urllib has no pool, and follows no 307 with a body.
    test_a_pooled_connection_needs_no_look_up = test_a_body_stays_with_its_origin = None

    def make(self, policy, *handlers, **options):
        trusted = ssl.create_default_context(cafile=certificate("ca.pem"))
        handlers = (urllib.request.HTTPSHandler(context=trusted), *handlers)
        opener = urlward.urllib.build_opener(policy, *handlers, resolver=self.resolver, **options)
        opener.without_redirects = urlward.urllib.build_opener(
            policy, StaysPut, resolver=self.resolver
        )
        return opener

    make_own = make

    def make_with_cookies(self, cookies):
        opener = self.make(
            self.terms, urllib.request.HTTPCookieProcessor(http.cookiejar.CookieJar())
        )
        opener.addheaders = [("Cookie", f"{name}={value}") for name, value in cookies.items()]
        return opener

    def get(self, client, url, follow=True, timeout=60, method="GET", body=None, **options):
        if params := options.pop("params", None):
            url += "?" + urllib.parse.urlencode(params)
        if options or body:
            url = urllib.request.Request(url, body, method=method, **options)
        try:
            with (client if follow else client.without_redirects).open(url, timeout=timeout) as got:
                return got.url, got.read()
        except urllib.error.HTTPError as error:
            error.close()
            return error.url, b""
        except urllib.error.URLError as error:
            raise error.reason from None

    def first_byte(self, url):
        with self.client.open(url) as response:
            return response.read(1)

    def test_the_openers_own_headers_stay_with_the_first_origin(self):
        self.client.addheaders = [("Authorization", "k")]
        self.plain.routes["/"] = redirect(f"http://b.test:{self.plain.port}/x")
        self.get(self.client, self.http)
        self.assertEqual([r.headers["Authorization"] for r in self.plain.requests], ["k", None])

    def test_a_redirect_handler_of_the_callers_is_guarded_too(self):
        class KeepsTheBody(urllib.request.HTTPRedirectHandler):
            def redirect_request(self, request, *args):
                return urllib.request.Request(args[-1], request.data)

        client = self.make(self.terms, KeepsTheBody)
        self.plain.routes["/"] = redirect(f"http://b.test:{self.plain.port}/x", 307)
        self.assert_refused("cross-origin-body", self.http, client, method="POST", body=b"e")
        self.plain.routes["/"] = redirect(f"http://0x7f.1:{self.plain.port}/x")
        self.assert_refused("disguised-ip", self.http, client)

    def test_whatever_opens_urls_itself_is_refused(self):
        proxy = urllib.request.ProxyHandler({"http": self.http})
        for handler in (proxy, urllib.request.FileHandler(), urllib.request.HTTPHandler()):
            self.assertRaises(urlward.RefusedError, self.make, self.terms, handler)
            self.assertRaises(urlward.RefusedError, self.client.add_handler, handler)
        request = urllib.request.Request(self.http)
        request.set_proxy(f"127.0.0.1:{self.plain.port}", "http")
        self.assert_refused("unguarded", request)
        self.assertEqual(self.plain.connections(), 0)
        self.get(self.make(self.terms, urllib.request.ProxyHandler({})), self.http)


class CreateConnection(NetworkTest):
    def connect(self, host, port=None, **settings):
        policy = urlward.Policy(
            allow_nets=["127.0.0.1", "127.0.0.3"], allow_ports=[self.plain.port], **settings
        )
        answers = {**self.answers, "two.test": "127.0.0.3,127.0.0.1"}
        return urlward.create_connection(
            (host, port or self.plain.port),
            5,
            policy=policy,
            resolver=lambda name, _: answers[name].split(","),
        )

    def test_it_goes_to_the_checked_addresses_in_turn(self):
        for host in ("127.0.0.1", "a.test", "two.test"):
            with self.connect(host) as made:
                self.assertEqual(
                    (made.getpeername(), made.gettimeout()), (("127.0.0.1", self.plain.port), 5)
                )

    def test_the_whole_policy_applies(self):
        for rule, host, port, settings in (
            ("private-address", "127.0.0.2", None, {}),
            ("private-address", "evil.test", None, {}),
            ("private-address", "::ffff:127.0.0.2", None, {}),
            ("ambiguous-host", "0x7f.1", None, {}),
            ("port-not-allowed", "a.test", 22, {}),
            ("invalid-url", "a.test/", 22, {}),
            ("invalid-url", "a.test:80", 22, {}),
            ("host-not-listed", "a.test", None, {"only_hosts": ["b.test"]}),
            ("hidden-path", "a.test", None, {"deny_regexes": ["admin"]}),
        ):
            with self.assertRaises(urlward.RefusedError) as caught:
                self.connect(host, port, **settings)
            self.assertEqual(caught.exception.reasons[0].rule, rule)
        self.assertEqual(self.plain.connections(), 0)

    def test_report_only_is_logged(self):
        with self.assertLogs("urlward"):
            self.connect("127.0.0.1", only_hosts=["b.test"], report_only=True).close()
