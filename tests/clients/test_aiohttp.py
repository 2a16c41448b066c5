import ssl

import aiohttp
import urlward
from fetch.harness import NetworkTest
from fetch.servers import certificate, redirect, reply

from clients.shared import Guarded, OnALoop, without


class Aiohttp(OnALoop, Guarded, NetworkTest):
    connect_error = aiohttp.ClientConnectorError
    timeout_error = TimeoutError
    tls_error = aiohttp.ClientSSLError

    def on_the_loop(self, make):
        async def run():
            return make()

        self.trust = getattr(self, "trust", None) or ssl.create_default_context(
            cafile=certificate("ca.pem")
        )
        session = self.wait(run())
        self.addCleanup(lambda: self.wait(session.close()))
        return session

    def connector(self, policy, **options):
        return urlward.aiohttp.TCPConnector(policy, resolver=self.resolver, **options)

    def make(self, policy, **options):
        session = urlward.aiohttp.ClientSession
        return self.on_the_loop(
            lambda: session(policy, resolver=self.resolver, trust_env=True, **options)
        )

    def make_own(self, policy, **options):
        return self.on_the_loop(
            lambda: aiohttp.ClientSession(connector=self.connector(policy, **options))
        )

    async def fetch(self, client, url, follow=True, timeout=60, method="GET", body=None, **options):
        options |= {"ssl": self.trust, "timeout": aiohttp.ClientTimeout(timeout)}
        async with client.request(
            method, url, data=body, allow_redirects=follow, **options
        ) as response:
            return str(response.url), await response.read()

    def first_byte(self, url):
        async def read():
            async with self.client.get(url) as response:
                return await response.content.read(1)

        return self.wait(read())

    def test_a_proxy_or_another_connector_is_refused(self):
        self.assert_refused("unguarded", self.https, proxy=f"http://127.0.0.1:{self.plain.port}")
        for options in ({"proxy": self.http}, {"connector": object()}):
            self.assertRaises(urlward.RefusedError, self.make, self.terms, **options)
        self.assertEqual(self.plain.connections(), 0)

    def test_a_connector_needs_the_same_policy(self):
        connector = self.make(self.terms).connector
        narrower = self.terms.narrow(deny_nets=["127.0.0.1"])
        self.assertRaisesRegex(
            urlward.ArgumentError, "same policy", self.make, narrower, connector=connector
        )

    def test_a_base_url_is_checked(self):
        self.assertEqual(self.get(self.make(self.terms, base_url=self.http), "/x")[1], b"hello")
        forbidden = self.make(self.terms, base_url=f"http://127.0.0.2:{self.plain.port}")
        self.assert_refused("private-address", "/x", forbidden)

    def test_no_other_redirect_of_aiohttps_leaves_tls(self):
        self.answers["urlward.dev"] = "127.0.0.1"
        for route in (reply(302, b"", f"URI: {self.http}"), redirect(self.http[5:])):
            self.secure.routes["/"] = route
            self.assert_refused("downgrade", f"http://urlward.dev:{self.secure.port}/")

    def test_a_missing_hook_stops_construction(self):
        with without(aiohttp.ClientSession, "_request"):
            self.assertRaisesRegex(urlward.Error, "_request", self.make, self.terms)
