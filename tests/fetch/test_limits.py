"""Replies that would never end. Each ends with the limit that stopped it."""

import gzip

from fetch.harness import NetworkTest
from fetch.servers import raw, redirect, reply

OK = b"HTTP/1.1 200 X\r\n"


class Limits(NetworkTest):
    def ends(self, route, *args, says):
        self.plain.routes["/"] = route
        return self.fetch(*args, self.http, status=3, says=says).stdout

    def test_endless_bodies(self):
        chunk = b"1000\r\n" + b"x" * 4096 + b"\r\n"
        for route in (
            raw(OK + b"\r\n", b"x" * 4096),
            raw(OK + b"Transfer-Encoding: chunked\r\n\r\n", chunk),
            raw(OK + b"Content-Length: 99999999999\r\n\r\n", b"x" * 4096),
        ):
            got = self.ends(route, "--max-filesize", "100k", says="limit of 102400 bytes")
            self.assertLessEqual(len(got), 102400)

    def test_size_has_a_default_and_is_exact(self):
        self.ends(raw(OK + b"\r\n", b"x" * 2**20), "-o", "file", says="limit of 104857600 bytes")
        self.assertFalse((self.folder / "file").exists())
        self.ends(reply(200, b"hello"), "--max-filesize", "4", says="--max-filesize")
        self.fetch("--max-filesize", "5", self.http)
        for size in ("0", "-1", "1.5", "5x", "0x10", "99999999999G"):
            self.fetch("--max-filesize", size, self.http, status=2, says="takes a size above 0")
        self.fetch("--max-filesize", "4", "-I", self.http)

    def test_a_highly_compressed_body(self):
        route = reply(200, gzip.compress(bytes(50 * 2**20)), "Content-Encoding: gzip")
        got = self.ends(route, "--compressed", "--max-filesize", "1M", says="--max-filesize")
        self.assertLessEqual(len(got), 2**20)

    def test_stacked_content_codings_are_not_decoded(self):
        twice = gzip.compress(gzip.compress(b"x"))
        for headers in (["Content-Encoding: gzip, gzip"], ["content-encoding: gzip"] * 2):
            route = reply(200, twice, *headers)
            self.assertEqual(self.ends(route, "--compressed", says="more than once"), b"")
            self.assertEqual(self.fetch(self.http).stdout, twice)

    def test_the_only_transfer_coding_is_chunked(self):
        body = gzip.compress(b"x")
        chunks = b"\r\n\r\n%x\r\n%s\r\n0\r\n\r\n" % (len(body), body)
        for codings in (
            b"gzip, gzip, gzip, gzip, chunked",
            b"GZIP",
            b"chunked, chunked",
            b"gzip\r\nTransfer-Encoding: chunked",
            b"\r\n gzip, chunked",
        ):
            route = raw(OK + b"Transfer-Encoding: " + codings + chunks)
            for flags in ([], ["--compressed"]):
                with self.subTest(codings, flags=flags):
                    self.assertEqual(self.ends(route, *flags, says="coding"), b"")

    def test_a_huge_header_line_is_named(self):
        self.ends(reply(200, b"", "X: " + "y" * 200_000), says="header line")

    def test_endless_headers(self):
        for route in (
            raw(OK, b"X: y\r\n" * 1000),
            raw(OK + b"X: ", b"y" * 4096),
            raw(b"", b"HTTP/1.1 103 X\r\n\r\n" * 1000),
        ):
            self.plain.routes["/"] = route
            self.assertNotIn(b"--max-time", self.fetch(self.http, status=3).stderr)

    def test_slow_replies(self):
        for route in (raw(OK + b"\r\n", b"x", 0.05), raw(OK + b"X: ", b"y", 0.05)):
            self.ends(route, "--max-time", "0.5", says="time limit of 500 ms")

    def test_time_covers_all_hops_and_look_ups(self):
        def dawdle(handler):
            handler.connection.settimeout(0.2)
            try:
                handler.connection.recv(1)
            except TimeoutError:
                redirect("/")(handler)

        self.ends(dawdle, "--max-time", "0.7", says="time limit of 700 ms")
        self.assertLessEqual(len(self.plain.requests), 4)
        self.answers["a.test"] = "slow"
        self.fetch(
            "--max-time", "0.3", self.http, status=3, says="time limit", LC_ALL="de_DE.UTF-8"
        )
        self.fetch("--connect-timeout", "0.3", self.http, status=3, says="cannot resolve a.test")

    def test_a_redirect_loop(self):
        self.ends(redirect("/"), says="limit of 10")
        self.assertEqual(len(self.plain.requests), 11)
        self.ends(redirect("/x"), "--max-redirs", "0", says="limit of 0")
        self.fetch("--max-redirs", "1", self.http)

    def test_an_endless_body_of_a_redirect_is_not_read(self):
        self.plain.routes["/"] = raw(b"HTTP/1.1 302 X\r\nLocation: /x\r\n\r\n", b"x", 0.05)
        self.assertEqual(self.fetch(self.http).stdout, b"hello")
