"""What the proxy makes of requests, responses and tunnelled bytes."""

import random
import socket
import threading

from fetch.servers import in_turn, raw, reply

from proxy.harness import ProxyTest


class Messages(ProxyTest):
    def setUp(self):
        super().setUp()
        self.start()

    def test_hop_by_hop_fields_stay_behind_and_host_is_the_urls(self):
        hop = ("Connection: X-Hop, Content-Length", "X-Hop: 1", "Keep-Alive: 1", "Upgrade: h2c")
        self.plain.routes["/a/../%7e'"] = reply(
            200, b"ok", *hop, "Proxy-Authenticate: x", "X-End: 2"
        )
        own = ("Proxy-Authorization: x", "Proxy-Connection: keep-alive", "TE: trailers")
        _, headers, body = self.client().get(
            f"{self.http}/a/../%7e'?b='", "Host: evil.test", *hop, *own, "X-End: 1"
        )
        (sent,) = self.plain.requests
        self.assertEqual(sent.target, "/a/../%7e'?b='")
        self.assertEqual(
            sent.headers.items(), [("Host", self.http[7:]), ("X-End", "1"), ("Via", "1.1 urlward")]
        )
        self.assertEqual((headers.keys(), body), (["X-End", "Content-Length", "Via"], b"ok"))

    def test_ambiguous_framing_is_refused(self):
        for version, fields in (
            ("1.1", "Content-Length: 1\r\nTransfer-Encoding: chunked"),
            ("1.1", "Transfer-Encoding: chunked\r\nContent-Length: 1"),
            ("1.1", "Content-Length: 1\r\nContent-Length: 1"),
            ("1.1", "Content-Length: 1, 1"),
            ("1.1", "Content-Length: +1"),
            ("1.1", "Content-Length: 99999999999999999999"),
            ("1.1", "Content-Length : 1"),
            ("1.1", "Transfer-Encoding: gzip, chunked"),
            ("1.1", "Transfer-Encoding: identity"),
            ("1.1", "Transfer-Encoding:\r\n chunked"),
            ("1.1", "X: 1\nContent-Length: 1"),
            ("1.1", "X: 1\rContent-Length: 1"),
            ("1.1", "X: 1\0"),
            ("1.1", "Host: a.test\r\nHost: b.test"),
            ("1.0", "Transfer-Encoding: chunked"),
        ):
            with self.subTest(fields):
                client = self.client()
                client.send(f"POST {self.http}/ HTTP/{version}\r\n{fields}\r\n\r\n0\r\n\r\n")
                self.assertEqual(client.response()[0], 400)
                self.assertTrue(client.has_ended())
                self.assertEqual(self.log()[-1]["reasons"][0]["rule"], "invalid-request")
        self.assertEqual(self.plain.connections(), 0)

    def test_chunks_are_written_anew(self):
        self.plain.routes["/"] = lambda handler: reply(200, handler.chunks_as_sent)(handler)
        head = f"POST {self.http}/ HTTP/1.1\r\nTransfer-Encoding: Chunked\r\n\r\n"
        client = self.client()
        client.send(head + "002;a=b\r\nab\r\n0\r\nHost: evil.test\r\n\r\n")
        self.assertEqual(client.response()[2], b"2\r\nab\r\n0\r\n\r\n")
        client.send(head + "2\r\nabc\r\n0\r\n\r\n")
        self.assertEqual(client.response()[0], 400)

    def test_a_refused_body_is_no_request(self):
        hidden = f"GET {self.http}/ HTTP/1.1\r\n\r\n"
        client = self.client()
        client.send(
            f"POST http://a.test:81/ HTTP/1.1\r\nContent-Length: {len(hidden)}\r\n\r\n{hidden}"
        )
        self.assertEqual(client.response()[0], 403)
        self.assertTrue(client.has_ended())
        self.assertEqual(self.plain.requests, [])

    def test_pipelined_requests_share_a_connection_to_the_server(self):
        client = self.client()
        client.send(f"HEAD {self.http} HTTP/1.1\r\n\r\nGET {self.http}?a HTTP/1.1\r\n\r\n" * 2)
        for _ in range(2):
            self.assertEqual(client.head()[1]["Content-Length"], "5")
            self.assertEqual(client.response()[2], b"hello")
        self.assertEqual([each.target for each in self.plain.requests], ["/", "/?a"] * 2)
        self.assertEqual(self.plain.connections(), 1)

    def test_a_connection_that_the_server_closed_is_replaced(self):
        closing = raw(b"HTTP/1.1 200 X\r\nContent-Length: 1\r\n\r\na")
        self.plain.routes["/"] = in_turn(closing, closing, reply(200, b"b"))
        client = self.client()
        self.assertEqual([client.get(self.http)[2] for _ in range(2)], [b"a", b"a"])
        client.send(f"POST {self.http} HTTP/1.1\r\nContent-Length: 1\r\n\r\nx")
        self.assertEqual(client.response()[2], b"b")

    def test_each_framing_of_a_response_for_each_version(self):
        chunked = b"Transfer-Encoding: chunked\r\n\r\n1;x\r\na\r\n1\r\nb\r\n0\r\nX: 1\r\n\r\n"
        for rest in (chunked, b"\r\nab", b"Content-Length: 2\r\n\r\nab"):
            self.plain.routes["/"] = raw(b"HTTP/1.1 103 X\r\n\r\nHTTP/1.1 200 X\r\n" + rest)
            for version in ("--http1.0", "--http1.1"):
                done = self.curl(version, self.http, self.http)
                self.assertEqual((done.returncode, done.stdout), (0, b"abab"), (rest, version))

    def test_a_bad_response_is_never_taken_for_a_good_one(self):
        for rest in (
            b"Content-Length: 2\r\nTransfer-Encoding: chunked\r\n\r\n0\r\n\r\n",
            b"Transfer-Encoding: gzip\r\n\r\n",
            b"X: " + b"a" * 70_000 + b"\r\n\r\n",
            b"X: 1",
        ):
            self.plain.routes["/"] = raw(b"HTTP/1.1 200 X\r\n" + rest)
            self.assertEqual(self.client().get(self.http)[0], 502)
        for rest in (
            b"Content-Length: 2\r\n\r\na",
            b"Transfer-Encoding: chunked\r\n\r\n1\r\na\r\n",
        ):
            self.plain.routes["/"] = raw(b"HTTP/1.1 200 X\r\n" + rest)
            for version in ("--http1.0", "--http1.1"):
                self.assertNotEqual(self.curl(version, self.http).returncode, 0, (rest, version))

    def test_large_bodies_both_ways_after_100_continue(self):
        body = random.Random(1).randbytes(5_000_000)
        (self.folder / "body").write_bytes(body)
        self.plain.routes["/"] = reply(200, body)
        wait = ("-H", "Expect: 100-continue", "--expect100-timeout", "600")
        done = self.curl(*wait, "--data-binary", f"@{self.folder}/body", self.http)
        self.assertTrue(done.stdout == body == self.plain.requests[0].body)

    def test_tunnels_that_stall_or_break_spoil_no_other(self):
        self.plain.routes["/endless"] = raw(b"HTTP/1.1 200 X\r\n\r\n", b"a" * 1_000_000)
        self.plain.routes["/"] = reply(200, b"b" * 5_000_000)
        stalled = [self.client() for _ in range(20)]
        for each in stalled:
            each.tunnel(self.http[7:])
            each.send("GET /endless HTTP/1.1\r\n\r\n")
            each.stream.read(1_000_000)
        for _ in range(2):
            self.assertTrue(self.curl("--proxytunnel", self.http).stdout == b"b" * 5_000_000)
            for each in stalled:
                each.close()

    def test_a_tunnel_keeps_early_bytes_and_a_half_close(self):
        body = random.Random(1).randbytes(20_000_000)
        server = self.enterContext(socket.create_server(("127.0.0.1", 0)))

        def echo_at_the_end():
            with server.accept()[0] as peer, peer.makefile("rb") as stream:
                peer.sendall(stream.read())

        threading.Thread(target=echo_at_the_end, daemon=True).start()
        target = f"127.0.0.1:{server.getsockname()[1]}"
        self.start("--allow-endpoint", target)
        client = self.client()
        client.send(f"CONNECT {target} HTTP/1.1\r\n\r\nearly")
        client.socket.sendall(body)
        client.socket.shutdown(socket.SHUT_WR)
        self.assertEqual(client.head()[0], 200)
        self.assertTrue(client.stream.read() == b"early" + body)
