import pickle

import requests
import urllib3
import urlward
from fetch.harness import NetworkTest
from fetch.servers import certificate, in_turn, redirect, reply

from clients.shared import Guarded, without


class Requests(Guarded, NetworkTest):
    follows_latin_1 = False
    connect_error = requests.ConnectionError
    timeout_error = requests.Timeout
    tls_error = requests.exceptions.SSLError

    def make(self, policy, **options):
        return self.enterContext(
            urlward.requests.Session(policy, resolver=self.resolver, **options)
        )

    def make_own(self, policy, **options):
        session = self.enterContext(requests.Session())
        session.trust_env = False
        for prefix in ("http://", "https://"):
            adapter = urlward.requests.HTTPAdapter(policy, resolver=self.resolver, **options)
            session.mount(prefix, adapter)
        return session

    def make_with_cookies(self, cookies):
        self.client.cookies.update(cookies)
        return self.client

    def get(self, client, url, follow=True, timeout=60, method="GET", body=None, **options):
        trusted = certificate("ca.pem")
        response = client.request(
            method,
            url,
            data=body,
            allow_redirects=follow,
            timeout=timeout,
            verify=trusted,
            **options,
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

    def test_a_client_certificate_and_a_digest_login_stay_with_their_origin(self):
        challenge = reply(401, b"", 'WWW-Authenticate: Digest realm="a", nonce="b"')
        self.secure.routes = {
            "/": redirect(f"https://b.test:{self.secure.port}/x"),
            "/x": challenge,
        }
        cert = (certificate("client.pem"), certificate("client.key"))
        self.get(self.client, self.https, cert=cert, auth=requests.auth.HTTPDigestAuth("jo", "pw"))
        sent = [(r.has_certificate, r.headers["Authorization"]) for r in self.secure.requests]
        self.assertEqual(sent, [(True, None), (False, None), (False, None)])

    def test_the_next_request_of_a_response_is_a_redirect_too(self):
        self.plain.routes["/"] = redirect(f"http://b.test:{self.plain.port}/x")
        first = self.client.get(self.http, headers={"X-Api-Key": "k"}, allow_redirects=False)
        self.client.send(pickle.loads(pickle.dumps(first.next)))
        self.client.send(first.request, allow_redirects=False)
        self.assertEqual([r.headers["X-Api-Key"] for r in self.plain.requests], ["k", None, "k"])

    def test_a_login_in_the_url_is_still_sent(self):
        client = self.make(urlward.Policy(allow_endpoint=[self.http[7:]], allow_credentials=True))
        self.get(client, self.http.replace("//", "//jo:pw@"))
        self.assertEqual(self.plain.requests[0].headers["Authorization"], "Basic am86cHc=")

    def test_a_missing_hook_stops_construction(self):
        with without(urllib3.connection.HTTPConnection, "_new_conn"):
            self.assertRaisesRegex(urlward.Error, "_new_conn", self.make, self.terms)
