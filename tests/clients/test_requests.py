import pickle

import requests
import urllib3
import urlward
from fetch.harness import NetworkTest
from fetch.servers import certificate, in_turn, reply

from clients.shared import Guarded, without


class Requests(Guarded, NetworkTest):
    connect_error = requests.ConnectionError
    timeout_error = requests.Timeout
    tls_error = requests.exceptions.SSLError

    def make(self, policy, **options):
        return self.enterContext(
            urlward.requests.Session(policy, resolver=self.resolver, **options)
        )

    def make_own(self, policy):
        session = self.enterContext(requests.Session())
        session.trust_env = False
        for prefix in ("http://", "https://"):
            session.mount(prefix, urlward.requests.HTTPAdapter(policy, resolver=self.resolver))
        return session

    def get(self, client, url, follow=True, timeout=60, **options):
        trusted = certificate("ca.pem")
        response = client.get(
            url, allow_redirects=follow, timeout=timeout, verify=trusted, **options
        )
        return response.url, response.content

    def first_byte(self, url):
        with self.client.get(url, stream=True) as response:
            return next(response.iter_content(1))

    def test_a_proxy_or_another_adapter_is_refused(self):
        proxies = {"all": f"http://127.0.0.1:{self.plain.port}"}
        self.assert_refused("unguarded", self.http, proxies=proxies)
        self.client.proxies = proxies
        self.assert_refused("unguarded", self.https)
        self.client.proxies = {}
        self.client.mount("http://", requests.adapters.HTTPAdapter())
        self.assert_refused("unguarded", f"http://127.0.0.1:{self.plain.port}/")
        self.assertEqual(self.plain.connections(), 0)

    def test_a_subclass_with_its_own_pools_is_guarded_or_refused(self):
        class OwnManager(urlward.requests.HTTPAdapter):
            def init_poolmanager(self, *_, **__):
                self.poolmanager = urllib3.PoolManager()

        class OwnPool(urlward.requests.HTTPAdapter):
            def get_connection(self, *_, **__):
                return urllib3.HTTPConnectionPool("127.0.0.2", port)

            get_connection_with_tls_context = get_connection

        port = self.plain.port
        for kind, rule in ((OwnManager, "private-address"), (OwnPool, "unguarded")):
            adapter = kind(self.terms, resolver=self.resolver)
            self.client.mount("http://", adapter)
            self.assert_refused(rule, f"http://evil.test:{port}/")
        with self.assertRaises(urlward.RefusedError):
            adapter.poolmanager = urllib3.ProxyManager(self.http)

    def test_an_adapter_with_another_policy_is_refused(self):
        self.client.mount("http://", urlward.requests.HTTPAdapter(urlward.Policy()))
        self.assert_refused("unguarded", self.http)

    def test_retries_repeat_a_failure_but_no_refusal(self):
        client = self.make(self.terms, max_retries=urllib3.Retry(3, status_forcelist=[503]))
        self.plain.routes["/"] = in_turn(reply(503), reply(200, b"ok"))
        self.assertEqual(self.get(client, self.http)[1], b"ok")
        self.assert_refused("private-address", f"http://evil.test:{self.plain.port}/", client)
        self.assertEqual(self.asked, ["a.test", "evil.test"])

    def test_a_prepared_request_and_a_pickled_session_are_guarded(self):
        session = self.enterContext(
            pickle.loads(pickle.dumps(urlward.requests.Session(self.terms)))
        )
        self.assertEqual(self.get(session, f"http://127.0.0.1:{self.plain.port}/")[1], b"hello")
        prepared = requests.Request("GET", f"http://127.0.0.2:{self.plain.port}/").prepare()
        self.assertRaises(urlward.RefusedError, session.send, prepared)

    def test_a_missing_hook_stops_construction(self):
        with without(urllib3.connection.HTTPConnection, "_new_conn"):
            self.assertRaisesRegex(urlward.Error, "_new_conn", self.make, self.terms)
