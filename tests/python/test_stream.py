"""Client.stream."""

import gzip
import os
import signal
import socket
import subprocess
import sys
import threading
import warnings

import urlward
from fetch.servers import certificate, in_turn, raw, redirect, reply

from python.support import ClientTest

HEAD = b"HTTP/1.1 200 X\r\nContent-Length: 999999999999\r\n\r\n"


class Streams(ClientTest):
    def hold(self, start):
        """Sends `start` and then nothing. The event is set when the client has left."""
        left = threading.Event()

        def route(handler):
            raw(start)(handler)
            handler.rfile.read(1)
            left.set()

        self.plain.routes["/"] = route
        return left

    def test_the_whole_body_and_its_connection(self):
        body = bytes(range(256)) * 20_000
        self.secure.routes["/"] = redirect("/b")
        self.secure.routes["/b"] = in_turn(
            reply(503, b"busy", "Retry-After: 0"), reply(201, body, "A: 1")
        )
        client = self.client()
        with client.stream(self.https, retries=1) as got:
            self.assertEqual((got.url, got.status, got.headers["a"]), (f"{self.https}/b", 201, "1"))
            self.assertEqual([each.status for each in got.hops], [302, 201])
            self.assertTrue(got.read(3) + b"".join(got) == body)
            self.assertEqual(got.read(), b"")
        with client.stream(f"{self.https}/x", method="HEAD") as got:
            self.assertEqual(list(got), [])
        self.assertEqual(self.secure.connections(), 1)

    def test_the_head_and_each_piece_come_at_once_and_leaving_hangs_up(self):
        for start in (b"", b"first"):
            left = self.hold(HEAD + start)
            with self.client().stream(self.http) as got:
                self.assertEqual((got.status, got.read(len(start))), (200, start))
            self.assertTrue(left.wait(60))
            self.assertRaises(ValueError, got.read)

    def test_a_caller_that_does_not_read_holds_the_server_back(self):
        def flood(handler):
            handler.close_connection = True
            handler.connection.settimeout(0.5)
            try:
                handler.wfile.write(HEAD)
                while len(sent) < 500:
                    sent.append(handler.wfile.write(bytes(2**20)))
            finally:
                ended.set()

        sent, ended = [], threading.Event()
        self.plain.routes["/"] = flood
        with self.client().stream(self.http, max_size=2**40):
            self.assertTrue(ended.wait(60))
        self.assertLess(len(sent), 100)

    def test_errors_before_the_head_come_from_with(self):
        self.plain.routes = {"/": redirect(f"//evil.test:{self.plain.port}/"), "/no": reply(404)}

        def enter(client, path, **options):
            with client.stream(self.http + path, **options):
                self.fail()

        self.failure(urlward.RefusedError, enter, self.client(), "/")
        error = self.failure(urlward.TransferError, enter, self.client(), "/no", fail=True)
        self.assertEqual(error.status, 404)
        self.assertRaises(ZeroDivisionError, enter, self.client(resolver=lambda *_: 1 / 0), "/")

    def test_a_body_that_is_cut_short_never_just_ends(self):
        bomb = reply(200, gzip.compress(bytes(10**7)), "Content-Encoding: gzip")
        for route, options, code, size in (
            (raw(HEAD + b"part"), {}, "transfer-failed", 4),
            (raw(HEAD, b"x" * 999), {"max_size": 5000}, "too-large", 5000),
            (bomb, {"max_size": 5000, "compressed": True}, "too-large", 5000),
        ):
            self.plain.routes["/"] = route
            pieces = []
            with self.client().stream(self.http, **options) as got:
                self.assertEqual(self.failure(urlward.TransferError, pieces.extend, got).code, code)
                self.assertRaises(urlward.TransferError, got.read, 1)
            self.assertEqual(len(b"".join(pieces)), size)
        self.hold(HEAD)
        with self.client().stream(self.http, max_time=1) as got:
            self.assertEqual(self.failure(urlward.TransferError, got.read).code, "timed-out")

    def test_a_client_serves_others_meanwhile_and_may_be_closed(self):
        self.addCleanup(socket.setdefaulttimeout, None)
        client = self.client()
        with client.stream(self.http) as first:
            socket.setdefaulttimeout(60)
            with client.stream(self.http) as second:
                self.assertEqual(client.fetch(self.http).body, b"hello")
                client.close()
                self.assertEqual((first.read(), second.read()), (b"hello", b"hello"))

    def test_a_forked_child_cannot_disturb_it(self):
        self.plain.routes["/"] = reply(200, bytes(20_000_000))
        stream = self.client().stream(self.http)
        with stream as got:
            with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
                child = os.fork()
            if child == 0:
                try:
                    self.assertRaises(ValueError, got.read, 1)
                    self.assertRaises(ValueError, list, got)
                    stream.__exit__(None, None, None)
                    os._exit(0)
                finally:
                    os._exit(1)
            self.assertEqual((os.waitpid(child, 0)[1], len(got.read())), (0, 20_000_000))

    def test_ftp(self):
        server = self.ftp_server()
        (self.folder / "ftp/large").write_bytes(bytes(20_000_000))
        policy = urlward.Policy(allow_schemes=["ftp"], allow_endpoint=[f"a.test:{server.port}"])
        client = self.client(policy)
        with client.stream(f"{server.url}/large", max_size=10) as got:
            self.assertEqual((got.headers["Content-Length"], got.read(2)), ("20000000", b"\0\0"))
        with client.stream(f"{server.url}/pub/file.txt") as got:
            self.assertEqual(got.read(), b"by\r\nftp\0")

    def test_ctrl_c_ends_the_wait_for_the_head(self):
        left = self.hold(b"")
        wait = self.plain.routes["/"]

        def interrupt(handler):
            signal.pthread_kill(threading.main_thread().ident, signal.SIGINT)
            wait(handler)

        self.plain.routes["/"] = interrupt
        usual = signal.signal(signal.SIGINT, signal.default_int_handler)
        self.addCleanup(signal.signal, signal.SIGINT, usual)
        with self.assertRaises(KeyboardInterrupt), self.client().stream(self.http):
            self.fail()
        self.assertTrue(left.wait(60))

    def test_a_program_may_exit_right_after_a_stream_or_within_one(self):
        self.secure.routes["/"] = raw(HEAD, bytes(99_999))
        script = f"""
import signal, urlward
signal.signal(signal.SIGPIPE, signal.SIG_DFL)
policy = urlward.Policy(allow_endpoint=["127.0.0.1:{self.secure.port}"])
client = urlward.Client(policy, ca_file={certificate("ca.pem")!r})
left_open = client.stream("https://127.0.0.1:{self.secure.port}/")
left_open.__enter__()
with client.stream("https://127.0.0.1:{self.secure.port}/") as got:
    print(len(got.read(5)))
"""
        for _ in range(5):
            command = [sys.executable, "-X", "dev", "-c", script]
            done = subprocess.run(command, capture_output=True, timeout=60, check=False)
            self.assertEqual((done.returncode, done.stdout, done.stderr), (0, b"5\n", b""))
