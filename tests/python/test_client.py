"""Client, and the keywords that it shares with fetch."""

import contextlib
import os
import shutil
import subprocess
import sys
import threading
import warnings
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from unittest import mock

import urlward
from fetch.servers import certificate, raw, redirect, reply

from python.support import ClientTest, copied


class Connections(ClientTest):
    def test_they_are_kept_until_the_client_is_closed(self):
        with self.client() as client:
            bodies = {client.fetch(self.https).body for _ in range(20)}
        self.assertEqual((bodies, self.secure.connections()), ({b"hello"}, 1))
        client.fetch(self.https)
        self.assertEqual(self.secure.connections(), 2)

    def test_a_kept_connection_is_checked_again(self):
        client = self.client()
        client.fetch(self.http)
        self.answers["a.test"] = "127.0.0.2"
        self.assertRaises(urlward.RefusedError, client.fetch, self.http)
        self.assertEqual(len(self.plain.requests), 1)

    def test_threads_share_a_client_and_do_not_wait_for_each_other(self):
        together = threading.Barrier(8, timeout=60)

        def echo(handler):
            together.wait()
            reply(200, handler.path.encode())(handler)

        self.secure.routes["/"] = echo
        client = self.client()
        with ThreadPoolExecutor(8) as pool:
            got = pool.map(lambda n: client.fetch(f"{self.https}/?{n}").body, range(80))
            self.assertEqual(list(got), [b"/?%d" % n for n in range(80)])
        self.assertEqual(self.secure.connections(), 8)

    def test_a_forked_child_leaves_the_connections_to_its_parent(self):
        used, unused = self.client(), self.client()
        for each in (used, unused):
            each.fetch(self.https)
        with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
            child = os.fork()
        if child == 0:
            try:
                unused.close()
                os._exit(used.fetch(self.https).body != b"hello")
            finally:
                os._exit(2)
        self.assertEqual(os.waitpid(child, 0)[1], 0)
        for each in (used, unused):
            each.fetch(self.https)
        self.assertEqual(self.secure.connections(), 3)

    def test_threads_leave_sigpipe_as_it_was(self):
        script = f"""
import concurrent.futures, re, signal, urlward
signal.signal(signal.SIGPIPE, signal.SIG_DFL)
url, policy = "http://127.0.0.1:{self.plain.port}", urlward.Policy(allow_endpoint=["127.0.0.1:{self.plain.port}"])
def ignores_sigpipe(_):
    urlward.fetch(url, policy=policy)
    urlward.Client(policy).fetch(url)
    ignored = re.search(r"SigIgn:(.*)", open("/proc/self/status").read())[1]
    return int(ignored, 16) >> (signal.SIGPIPE - 1) & 1
with concurrent.futures.ThreadPoolExecutor(4) as pool:
    print(sum(pool.map(ignores_sigpipe, range(400))))
"""
        self.assertEqual(subprocess.check_output([sys.executable, "-c", script]), b"0\n")

    def test_hsts_is_learned_by_a_client_and_not_by_the_function(self):
        self.secure.routes["/"] = reply(200, b"", "Strict-Transport-Security: max-age=999")
        plain = self.https.replace("https", "http")
        client = self.client()
        client.fetch(self.https)
        self.assertEqual(client.fetch(plain).url, f"{self.https}/")
        self.fetch_once(self.https)
        self.assertRaises(urlward.TransferError, self.fetch_once, plain)

    def test_a_connection_with_a_certificate_serves_no_request_without(self):
        client = self.client()
        identity = {"cert": Path(certificate("client.pem")), "key": certificate("client.key")}
        for options in (identity, {}, identity, {}):
            client.fetch(self.https, **options)
        self.assertEqual([x.has_certificate for x in self.secure.requests], [True, False] * 2)


class CaCertificates(ClientTest):
    def setUp(self):
        super().setUp()
        self.file = Path(shutil.copy(certificate("ca.pem"), self.folder))

    def test_a_client_reads_them_once(self):
        self.secure.routes["/"] = reply(200, b"x", "Connection: close")
        client = self.client(ca_file=self.file)
        client.fetch(self.https)
        self.file.unlink()
        self.assertEqual((client.fetch(self.https).body, self.secure.connections()), (b"x", 2))

    def test_the_function_reads_them_again_only_after_a_change(self):
        def was_read():
            before = Path("/proc/thread-self/io").read_text()
            self.fetch_once(self.https, ca_file=self.file)
            after = Path("/proc/thread-self/io").read_text()
            return int(after.split()[1]) - int(before.split()[1]) >= 1_000_000

        self.file.write_text(self.file.read_text() + "# filler\n" * 200_000)
        self.assertEqual([was_read() for _ in range(3)], [True, False, False])
        self.assertEqual(self.secure.connections(), 3)
        shutil.copy(certificate("stranger.pem"), self.file)
        self.assertRaises(urlward.TransferError, was_read)

    def test_the_environment(self):
        for name in ("CURL_CA_BUNDLE", "SSL_CERT_FILE"):
            with mock.patch.dict(os.environ, {name: str(self.file)}):
                self.assertEqual(self.fetch_once(self.https, ca_file=None).body, b"hello")
                self.assertEqual(self.client(ca_file=None).fetch(self.https).body, b"hello")
            self.assertRaises(urlward.TransferError, self.fetch_once, self.https, ca_file=None)


class Results(ClientTest):
    def test_headers_are_pairs_that_can_be_looked_up(self):
        self.plain.routes["/"] = reply(200, b"", "Set-Cookie: a", "X-Empty:", "set-cookie: b")
        headers = copied(self.fetch_once(self.http)).headers
        self.assertEqual((headers["SET-COOKIE"], headers["x-empty"]), ("a", ""))
        self.assertEqual(headers.get_all("Set-cookie"), ["a", "b"])
        self.assertEqual((headers.get("no"), headers.get("no", 1)), (None, 1))
        self.assertRaises(KeyError, lambda: headers["no"])
        keys = ("x-EMPTY", ("Set-Cookie", "a"), "no", ("Set-Cookie", "b"))
        self.assertEqual([key in headers for key in keys], [True, True, False, False])
        self.assertEqual(headers[:2], (("Set-Cookie", "a"), ("X-Empty", "")))
        self.assertEqual((dict(headers)["set-cookie"], headers.items()), ("b", headers))
        made = urlward.Response(url="", status=200, headers=(("A", "1"),), body=b"")
        self.assertEqual(made.headers["a"], "1")

    def test_hops(self):
        there = f"http://jo:hunter2@evil.test:{self.plain.port}/"
        self.plain.routes = {"/": redirect("/b", 303), "/away": redirect(there), "/no": reply(404)}
        client = self.client()
        self.assertEqual(
            copied(client.fetch(self.http, body=b"x")).hops,
            (
                urlward.Hop(
                    method="POST", url=f"{self.http}/", status=303, addresses=("127.0.0.1",)
                ),
                urlward.Hop(
                    method="GET", url=f"{self.http}/b", status=200, addresses=("127.0.0.1",)
                ),
            ),
        )
        error = self.failure(urlward.RefusedError, client.fetch, f"{self.http}/away")
        self.assertEqual([(x.url, x.status) for x in error.hops[1:]], [(there, None)])
        self.assertNotIn("hunter2", repr(error.hops))
        error = self.failure(urlward.TransferError, client.fetch, f"{self.http}/no", fail=True)
        self.assertEqual((error.code, error.status, len(error.hops)), ("http-error", 404, 1))

    def test_no_follow(self):
        self.plain.routes["/"] = redirect("http://evil.test/")
        got = self.fetch_once(self.http, body=b"event", no_follow=True, fail=True)
        self.assertEqual((got.status, got.headers["location"]), (302, "http://evil.test/"))

    def test_a_post_goes_on_as_a_get_only_if_asked(self):
        self.plain.routes["/"] = redirect("/next", 301)
        error = self.failure(urlward.TransferError, self.fetch_once, self.http, body=b"event")
        self.assertEqual(
            (error.code, error.status, len(self.plain.requests)), ("method-changed", 301, 1)
        )
        self.assertEqual(self.client(follow_as_get=True).fetch(self.http, body=b"").body, b"hello")

    def test_a_refusal_names_the_address_only_in_its_details(self):
        self.plain.routes["/"] = redirect(f"http://evil.test:{self.plain.port}/")
        denying = self.terms.narrow(deny_nets=["127.0.0.0/31"])
        for policy, address in ((self.terms, "127.0.0.2"), (denying, "127.0.0.1")):
            error = self.failure(urlward.RefusedError, self.fetch_once, self.http, policy=policy)
            self.assertNotIn("127.", f"{error} {error!r}")
            self.assertEqual(error.refused_address, address)
            self.assertIn(address, error.reasons[0].message)

    def test_no_repr_shows_a_token(self):
        url = f"{self.http}/?token=hunter2"
        response = self.fetch_once(url)
        with self.client().stream(url) as stream:
            self.assertNotIn("hunter2", repr((response, response.hops, stream, urlward.parse(url))))
        self.assertEqual(response.url, url)

    def test_ftp(self):
        server = self.ftp_server(identity="good", replies={"EPSV": [None, None, "229 (|||0|)"]})
        policy = urlward.Policy(allow_schemes=["ftp"], allow_endpoint=[f"a.test:{server.port}"])
        client = self.client(policy, ssl_reqd=True, headers={"Accept": "ignored"}, fail=True)
        got = client.fetch(f"{server.url}/pub/file.txt")
        self.assertEqual((got.status, got.body), (226, b"by\r\nftp\0"))
        self.assertIn("PROT P", server.commands())
        error = self.failure(urlward.TransferError, client.fetch, f"{server.url}/missing")
        self.assertEqual(error.status, 550)
        error = self.failure(urlward.RefusedError, client.fetch, f"{server.url}/")
        self.assertEqual(error.reasons[0].rule, "port-not-allowed")
        # A stranger chooses the URL of a webhook, so this is no mistake of the caller's.
        self.failure(urlward.RefusedError, client.fetch, server.url, body=b"event")


class Keywords(ClientTest):
    def test_a_request_overrides_its_clients_defaults(self):
        self.plain.routes["/go"] = redirect(self.https)
        headers = {"Accept": "a/b", "X-Key": "secret"}
        client = self.client(headers=headers, user_agent="me", keep_header=iter(["Accept"]))
        client.fetch(f"{self.http}/go")
        client.fetch(f"{self.http}/go", headers={"accept": "c/d"}, user_agent="you")
        self.assertEqual(
            [
                [x.headers.get_all(name) for name in ("Accept", "User-Agent", "X-Key")]
                for x in (self.plain.requests[1], *self.secure.requests)
            ],
            [[["c/d"], ["you"], ["secret"]], [["a/b"], ["me"], None], [["c/d"], ["you"], None]],
        )

    def test_files_and_forms(self):
        file = self.folder / "é.bin"
        file.write_bytes(b"a\0b")
        self.fetch_once(self.http, method="PUT", data_binary=file)
        form = [
            ("text", f"@{file}"),
            ("text", b"\xff"),
            ("file", file),
            ("named", ("a.txt", b"x")),
            ("typed", (None, file, "a/b")),
        ]
        self.fetch_once(self.http, form=form)
        self.fetch_once(self.http, form={"a": "é"})
        body, parts, mapping = self.plain.requests
        self.assertEqual((body.method, body.body), ("PUT", b"a\0b"))
        self.assertEqual(mapping.form(), [("a", None, None, "é".encode())])
        self.assertIn('filename="é.bin"'.encode(), parts.body)
        self.assertEqual(
            [(name, kind, content) for name, _, kind, content in parts.form()],
            [
                ("text", None, f"@{file}".encode()),
                ("text", None, b"\xff"),
                ("file", "application/octet-stream", b"a\0b"),
                ("named", "text/plain", b"x"),
                ("typed", "a/b", b"a\0b"),
            ],
        )

    def test_a_file_with_a_hyphen_for_its_name_is_not_standard_input(self):
        (self.folder / "-").write_bytes(b"file")
        with contextlib.chdir(self.folder):
            self.fetch_once(self.http, data_binary=Path("-"))
            self.fetch_once(self.http, form={"a": Path("-")})
        body, form = self.plain.requests
        self.assertEqual((body.body, form.form()[0][3]), (b"file", b"file"))

    def test_a_requests_certificate_does_not_take_the_clients_key(self):
        both = self.folder / "both"
        both.write_text(
            "".join(Path(certificate(f"client.{x}")).read_text() for x in ("pem", "key"))
        )
        client = self.client(cert=certificate("good.pem"), key=certificate("good.key"))
        client.fetch(self.https, cert=both, headers=[("A", "1"), ("A", "2")])
        self.assertEqual(self.secure.requests[0].headers.get_all("A"), ["1", "2"])

    def test_a_stall(self):
        self.plain.routes["/"] = raw(b"HTTP/1.1 200 X\r\n\r\n", b"x", 0.1)
        options = {"speed_limit": 500, "speed_time": 0.5}
        error = self.failure(urlward.TransferError, self.fetch_once, self.http, **options)
        self.assertRegex(str(error), "500 bytes/sec")

    def test_mistakes_send_nothing(self):
        for kind, says, options in (
            (TypeError, "timeout", {"timeout": 1}),
            (TypeError, "pathlib.Path", {"data_binary": __file__}),
            (TypeError, "encode", {"body": "text"}),
            (TypeError, "form takes", {"form": {"a": 1}}),
            (TypeError, "keep_header", {"keep_header": "Accept"}),
            (urlward.ArgumentError, "cookie", {"keep_header": ["Cookie"]}),
            (urlward.ArgumentError, "user agent", {"user_agent": "a\0b"}),
            (urlward.ArgumentError, "NUL", {"form": {"a\0b": "c"}}),
            (urlward.ArgumentError, "one body", {"form": {"a": "b"}, "body": b""}),
            (urlward.ArgumentError, "speed_time", {"speed_time": 0}),
            (urlward.Error, "cannot read", {"data_binary": self.folder / "missing"}),
        ):
            with self.subTest(options), self.assertRaisesRegex(kind, says):
                self.client().fetch(self.http, **options)
        self.assertRaises(TypeError, urlward.Client, verify=False)
        self.assertRaises(urlward.ArgumentError, urlward.Client, proxy="gopher://a.test")
        self.assertEqual(self.plain.connections(), 0)
