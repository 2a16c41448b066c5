import ssl
import warnings

import httpx
import trio
import urlward
from fetch.harness import NetworkTest
from fetch.servers import certificate, redirect, reply

from clients.shared import Guarded, OnALoop, without


def trust():
    return ssl.create_default_context(cafile=certificate("ca.pem"))


class Httpx(Guarded):
    connect_error = httpx.ConnectError
    tls_error = (httpx.ConnectError, ssl.SSLError)  # Old versions let the second through.
    timeout_error = httpx.TimeoutException

    def test_a_proxy_or_another_transport_is_refused(self):
        plain = httpx.MockTransport(None)
        for options in ({"proxy": self.http}, {"transport": plain}, {"mounts": {"all://": plain}}):
            self.assertRaises(urlward.RefusedError, self.make, self.terms, **options)
        for options in ({"proxy": httpx.Proxy(self.http)}, {"uds": "socket"}):
            self.assertRaises(urlward.ArgumentError, self.transport, self.terms, **options)

    def test_a_transport_needs_the_same_policy(self):
        transport = self.transport(self.terms, resolver=self.resolver, retries=1)
        self.assertEqual(
            self.get(self.make(self.terms, transport=transport), self.http)[1], b"hello"
        )
        narrower = self.terms.narrow(deny_nets=["127.0.0.1"])
        self.assertRaisesRegex(
            urlward.ArgumentError, "same policy", self.make, narrower, transport=transport
        )

    def test_a_base_url_and_a_target_are_checked(self):
        client = self.make(self.terms.narrow(deny_regexes=["/admin"]), base_url=f"{self.http}/api")
        self.assertEqual(self.get(client, "x")[0], f"{self.http}/api/x")
        self.assert_refused("denied-url", "x", client, extensions={"target": b"/admin"})
        forbidden = self.make(self.terms, base_url=f"http://127.0.0.2:{self.plain.port}")
        self.assert_refused("private-address", "x", forbidden)

    def test_a_client_certificate_is_offered_to_no_other_origin(self):
        self.secure.routes["/"] = redirect(f"https://b.test:{self.secure.port}/x")
        with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
            client = self.make(
                self.terms, cert=(certificate("client.pem"), certificate("client.key"))
            )
        self.assert_refused("credentials", self.https, client)
        self.assertEqual([each.has_certificate for each in self.secure.requests], [True])

    def test_the_rules_for_redirects_belong_to_a_given_transport(self):
        with self.assertRaisesRegex(urlward.ArgumentError, "keep_header"):
            self.make(self.terms, transport=self.transport(self.terms), keep_header=["Range"])

    def test_a_missing_hook_stops_construction(self):
        with without(self.transport.__bases__[-1], "__init__"):
            self.assertRaisesRegex(urlward.Error, "_pool", self.transport, self.terms)


class Sync(Httpx, NetworkTest):
    transport = urlward.httpx.HTTPTransport

    def make(self, policy, **options):
        return self.enterContext(
            urlward.httpx.Client(policy, resolver=self.resolver, verify=trust(), **options)
        )

    def make_own(self, policy, **options):
        transport = self.transport(policy, resolver=self.resolver, verify=trust(), **options)
        return self.enterContext(httpx.Client(transport=transport))

    def get(self, client, url, follow=True, timeout=60, method="GET", body=None, **options):
        response = client.request(
            method, url, content=body, follow_redirects=follow, timeout=timeout, **options
        )
        return str(response.url), response.content

    def first_byte(self, url):
        with self.client.stream("GET", url) as response:
            return next(response.iter_bytes(1))


class Async(OnALoop, Httpx, NetworkTest):
    transport = urlward.httpx.AsyncHTTPTransport

    def closing(self, client):
        self.addCleanup(lambda: self.wait(client.aclose()))
        return client

    def make(self, policy, **options):
        return self.closing(
            urlward.httpx.AsyncClient(policy, resolver=self.resolver, verify=trust(), **options)
        )

    def make_own(self, policy, **options):
        transport = self.transport(policy, resolver=self.resolver, verify=trust(), **options)
        return self.closing(httpx.AsyncClient(transport=transport))

    async def fetch(self, client, url, follow=True, timeout=60, method="GET", body=None, **options):
        response = await client.request(
            method, url, content=body, follow_redirects=follow, timeout=timeout, **options
        )
        return str(response.url), response.content

    def first_byte(self, url):
        async def read():
            async with self.client.stream("GET", url) as response:
                return await anext(response.aiter_bytes(1))

        return self.wait(read())

    def test_under_trio(self):
        async def get():
            async with urlward.httpx.AsyncClient(self.terms, resolver=self.resolver) as client:
                return (await client.get(self.http)).content

        self.assertEqual(trio.run(get), b"hello")


class AsyncWithPoolsByOrigin(Async):
    limits = httpx.Limits(max_connections=None, max_keepalive_connections=3)

    def make(self, policy, **options):
        return super().make(policy, **{"limits": self.limits, **options})

    def test_idle_pools_are_closed_but_one_that_streams_is_not(self):
        self.answers |= {f"n{i}.test": "127.0.0.1" for i in range(30)}
        self.plain.routes["/long"] = reply(200, b"a" * 5_000_000)

        async def visit():
            async with self.client.stream("GET", f"{self.http}/long") as response:
                for name in [f"n{i}.test" for i in range(30)] + ["n29.test", "n0.test"]:
                    await self.client.get(f"http://{name}:{self.plain.port}/")
                return len(await response.aread())

        self.assertEqual(self.wait(visit()), 5_000_000)
        self.assertEqual([self.asked.count(name) for name in ("n29.test", "n0.test")], [1, 2])
