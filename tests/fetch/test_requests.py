"""What is sent, and where the answer goes."""

import base64
import gzip
import json
import os
import signal
import subprocess
import threading

from cli.harness import URLWARD
from cli.terminal import moves_or_reorders, on_terminal

from fetch.harness import NetworkTest
from fetch.servers import in_turn, raw, redirect, reply

SECRETS = ["-H", "X-Key: secret", "-H", "Cookie: c=secret", "--allow-credentials"]


class Requests(NetworkTest):
    def last(self):
        return self.plain.requests[-1]

    def test_curls_spellings(self):
        (self.folder / "file").write_text("contents")
        self.fetch(
            "-d", "@file", "-d", "-h", "-H", "X-A: 1", "-H", "X-B;", "-H", "Accept:", self.http
        )
        self.assertEqual((self.last().method, self.last().body), ("POST", b"@file&-h"))
        self.assertEqual(
            [self.last().headers[h] for h in ("X-A", "X-B", "Accept")], ["1", "", None]
        )
        self.fetch("-XPUT", "-d", "", self.http)
        self.assertEqual((self.last().method, self.last().headers["Content-Length"]), ("PUT", "0"))
        self.assertEqual(
            self.fetch("-I", self.http).stdout, b"HTTP/1.1 200 X\r\nContent-Length: 5\r\n\r\n"
        )
        self.fetch("-X", "OPTIONS", "--request-target", "*", self.http)
        self.assertEqual((self.last().method, self.last().target), ("OPTIONS", "*"))

    def test_the_path_is_sent_as_it_was_checked(self):
        self.fetch(f"{self.http}/a/../%7e%2f|é?q={{}}%zz#top")
        self.assertEqual(self.last().target, "/%7e%2f|%C3%A9?q={}%zz")

    def test_query_and_target_are_for_the_first_hop(self):
        self.plain.routes["/go"] = redirect("/next")
        pairs = ("q=a b&c", "=x=y", "+r=%20", "@file")
        self.fetch(*(f"--url-query={each}" for each in pairs), f"{self.http}/go?z")
        self.fetch("--request-target", "/go", "--url-query", "k=v", f"{self.http}/unsent")
        self.assertEqual(
            [each.target for each in self.plain.requests],
            ["/go?z&q=a%20b%26c&x%3Dy&r=%20&%40file", "/next", "/go?k=v", "/next"],
        )

    def test_the_policy_sees_the_effective_request(self):
        denials = ["--deny-regex", "/admin|drop=1", "--deny-host", "vault.test"]
        for extra in (
            ["--request-target", "/x/../%61dmin"],
            ["--request-target", f"http://evil.test:{self.plain.port}/"],
            ["--request-target", "http://vault.test/"],
            ["--url-query", "drop=1"],
            ["-H", "host: VAULT.test."],
            ["-H", "Host: 127.0.0.2"],
            ["-H", "Host: urlward.dev"],
        ):
            with self.subTest(extra):
                self.fetch(*denials, *extra, self.http, status=1)
        self.assertEqual(self.plain.connections(), 0)
        self.fetch(*denials, "-H", "Host: virtual.test", self.http)
        self.assertEqual(self.last().headers["Host"], "virtual.test")

    def test_wrong_usage_sends_nothing(self):
        for extra in (
            ["--request-target", "/a\r\nX: y"], ["--request-target", "/a b"],
            ["--request-target", "x:1"], ["--url-query", "+a\nb"], ["-H", "X: a\r\nY: b"],
            ["-H", "@file"], ["-H", "Content-Length: 0"], ["-H", "transfer-encoding: chunked"],
            ["-H", "Host: a", "-H", "Host: b"], ["-H", "Host: a@b"], ["-H", "Host : a"],
            ["-X", "GET / HTTP/1.1"], ["-X", "connect"], ["-I", "-d", "x"], ["--max-time", "0"],
            ["--max-time", "1,5"], ["--max-time", "nan"], ["--max-filesize", "-1"], ["--help"],
            ["--proxy", "ftp://127.0.0.1"], ["-o", "no/such/folder"], [self.http],
            ["-A", "a\r\nX: y"], ["--keep-header", "Authorization"], ["--keep-header", "COOKIE"],
            ["--keep-header", "Host"], ["--keep-header", "X: y"], ["--keep-header", "Cookie "],
            ["--speed-limit", "0"], ["--speed-time", "-1"],
        ):  # fmt: skip
            with self.subTest(extra):
                self.fetch(*extra, self.http, status=2)
        self.fetch("-f", self.http, status=2, says="write --fail")
        self.assertEqual(self.plain.connections(), 0)

    def test_secrets_stay_with_their_origin(self):
        port = self.plain.port
        self.plain.routes = {
            "/1": redirect(f"{self.http}/2", 302, "Set-Cookie: s=secret"),
            "/2": redirect(f"http://b.test:{port}/3"),
            "/3": redirect(f"{self.http}/4"),
        }
        done = self.fetch(*SECRETS, "-v", f"http://jo:p%40ss.secret@a.test:{port}/1")
        login = "Basic " + base64.b64encode(b"jo:p@ss.secret").decode()
        sent = [
            [each.headers[name] for name in ("Authorization", "X-Key", "Cookie")]
            for each in self.plain.requests
        ]
        self.assertEqual(sent, [[login, "secret", "c=secret"]] * 2 + [[None] * 3] * 2)
        self.assertEqual(self.lookups(), ["a.test", "a.test", "b.test", "a.test"])
        self.assertNotIn(b"secret", done.stderr)

    def test_another_port_or_scheme_is_another_origin(self):
        self.plain.routes["/go"] = redirect(self.https)
        self.fetch(*SECRETS, f"{self.http}/go")
        self.assertNotIn("secret", str(self.secure.requests[0].headers))

    def test_the_agent_and_kept_headers_cross_origins(self):
        self.plain.routes["/"] = redirect(self.https)
        headers = ["-H", "Accept-Language: de", "-H", "range: bytes=0-1", "-H", "Accept:"]
        kept = [f"--keep-header={name}" for name in ("accept-language", "Range", "Accept")]
        self.fetch("-A", "preview/1", *headers, *kept, *SECRETS, self.http)
        self.fetch("-A", "", *headers, self.http)
        names = ("User-Agent", "Accept-Language", "Range", "Accept", "X-Key", "Cookie")
        self.assertEqual(
            [[each.headers[name] for name in names] for each in self.secure.requests],
            [
                ["preview/1", "de", "bytes=0-1", None, None, None],
                [None, None, None, "*/*", None, None],
            ],
        )

    def test_no_follow_gives_the_redirect_itself(self):
        there = f"http://jo:hunter2@evil.test:{self.plain.port}/"
        self.plain.routes["/"] = redirect(there)
        done = self.fetch("--no-follow", "--max-redirs", "0", "-d", "event", self.http)
        self.assertEqual(done.stdout, b"moved")
        said = f"urlward: status 302, not following the redirect to {there}\n"
        self.assertEqual(done.stderr.decode(), said.replace("hunter2", "***"))
        record = json.loads(self.fetch("--no-follow", "--format", "jsonl", self.http).stderr)
        self.assertEqual(
            (record["status"], record["location"], record["error"]),
            (302, there.replace("hunter2", "***"), None),
        )
        self.assertIn(
            f"Location: {there}".encode(), self.fetch("--no-follow", "-I", self.http).stdout
        )
        self.assertEqual(self.lookups(), ["a.test"] * 3)
        self.assertEqual([each.method for each in self.plain.requests], ["POST", "GET", "HEAD"])

    def test_a_transfer_that_stalls(self):
        self.plain.routes["/"] = raw(b"HTTP/1.1 200 X\r\n\r\n", b"x", 0.1)
        self.fetch("-Y", "1k", "-y", "1", self.http, status=3, says="Less than 1024 bytes/sec")
        self.fetch("--speed-time", "1", "--max-time", "2.5", self.http, status=3, says="time limit")
        self.plain.routes["/"] = lambda handler: handler.rfile.read(1)
        self.fetch("--speed-time", "1", self.http, status=3, says="too slow")

    def test_no_part_of_a_password_is_looked_up(self):
        self.plain.routes["/go"] = redirect("next")
        for password in ("pa@evil.test", "pa%40evil.test%2F", "p:a;s=s", "a%2Fb%23c%3F"):
            url = f"http://jo:{password}@a.test:{self.plain.port}/go"
            self.fetch("--allow-credentials", url, status=int("@" in password))
        self.assertEqual(set(self.lookups()), {"a.test"})

    def test_methods_and_bodies_across_redirects(self):
        for status, method, expected in (
            (301, "POST", ("GET", b"")), (302, "POST", ("GET", b"")), (302, "PUT", ("PUT", b"x")),
            (303, "PUT", ("GET", b"")), (307, "POST", ("POST", b"x")), (308, "PUT", ("PUT", b"x")),
        ):  # fmt: skip
            with self.subTest(status=status, method=method):
                args = ("-X", method, "-d", "x", "-H", "Content-Type: a/b", f"{self.http}/go")
                args = ("--follow-as-get", *args) if status < 303 and method == "POST" else args
                self.plain.routes["/go"] = redirect("/next", status)
                self.fetch(*args)
                self.assertEqual((self.last().method, self.last().body), expected)
                self.assertEqual("Content-Type" in self.last().headers, expected[1] == b"x")
                self.plain.routes["/go"] = redirect(self.https, status)
                self.fetch(*args, status=int(expected[1] == b"x"))
        self.assertEqual({each.body for each in self.secure.requests}, {b""})

    def test_the_log_of_hops_masks_secrets_unless_asked(self):
        self.plain.routes["/"] = redirect("/next?token=hunter2")
        for flags in (("-v",), ("--format=jsonl",)):
            url = f"{self.http}/?key=hunter2"
            self.assertNotIn(b"hunter2", self.fetch(*flags, url).stderr)
            self.fetch(*flags, "--show-secrets", url, says="/next?token=hunter2")

    def test_a_post_does_not_go_on_as_a_get_unasked(self):
        for status, body in ((301, ("-d", "event")), (302, ("-F", "a=b")), (302, ("-X", "POST"))):
            self.plain.routes["/"] = redirect("/next?token=hunter2", status)
            says = f"answered {status} with the Location /next?token=***, where the POST"
            self.fetch(*body, "-o", "out", self.http, status=3, says=says)
        self.assertEqual([each.method for each in self.plain.requests], ["POST"] * 3)
        self.assertFalse((self.folder / "out").exists())
        self.plain.routes["/"] = redirect("/next", 303)
        self.assertEqual(self.fetch("-d", "event", self.http).stdout, b"hello")

    def test_untidy_locations(self):
        for location, target in (("a b/é\u200b", "/a%20b/%C3%A9%E2%80%8B"), ("/\udce9", "/%E9")):
            self.plain.routes["/go"] = redirect(location)
            self.fetch(f"{self.http}/go")
            self.assertEqual(self.last().target, target)
        self.plain.routes["/go"] = redirect("/a", 302, "Location: /b")
        self.fetch(f"{self.http}/go", status=3)
        self.plain.routes["/go"] = raw(
            b"HTTP/1.1 103 X\r\nLocation: /early\r\n\r\n"
            b"HTTP/1.1 302 X\r\nTransfer-Encoding: chunked\r\n\r\n"
            b"1\r\nx\r\n0\r\nLocation: /late\r\n\r\n"
        )
        self.assertEqual(self.fetch(f"{self.http}/go").stdout, b"x")

    def test_redirects_share_a_connection(self):
        self.secure.routes = {f"/{n}": redirect(f"/{n + 1}") for n in range(5)}
        self.fetch(f"{self.https}/0")
        self.assertEqual(self.secure.connections(), 1)

    def test_fail_and_retry(self):
        self.plain.routes["/"] = reply(404, b"gone")
        self.assertEqual(self.fetch("--retry", "2", self.http).stdout, b"gone")
        self.assertEqual(self.fetch("--fail", self.http, status=3, says="404").stdout, b"")
        self.assertEqual(len(self.plain.requests), 2)
        busy = reply(503, b"busy", "Retry-After: 0")
        self.plain.routes["/"] = in_turn(busy, reply(500), reply(200, b"ok"), busy, busy)
        self.assertEqual(self.fetch("--retry", "2", self.http).stdout, b"ok")
        self.assertEqual(self.fetch("--retry", "1", self.http).stdout, b"busy")
        self.plain.routes["/"] = reply(503, b"later", "Retry-After: 99999999999999999999")
        self.assertEqual(self.fetch("--retry", "9", self.http).stdout, b"later")

    def test_retry_after_a_date(self):
        for date, body in (("Fri, 01 Jan 2100", b"busy"), ("Sat, 01 Jan 2000", b"ok")):
            busy = reply(503, b"busy", f"Retry-After: {date} 00:00:00 GMT")
            self.plain.routes["/"] = in_turn(busy, reply(200, b"ok"))
            self.assertEqual(self.fetch("--retry", "1", self.http).stdout, body)

    def test_a_large_body_goes_without_expect(self):
        # libcurl would ask first for a body of more than 1 MiB.
        self.plain.routes["/"] = lambda to: reply(417 if "Expect" in to.headers else 201)(to)
        for flags in ([], ["-H", "expect: 100-continue"]):
            self.fetch("--fail", *["-d", "x" * 100_000] * 11, *flags, self.http)
        self.assertEqual([len(each.body) for each in self.plain.requests], [1_100_010] * 2)

    def test_a_closed_stream_never_becomes_the_output_file(self):
        self.plain.routes["/"] = redirect("/x")
        for closed in (">&-", "2>&-", "<&- >&- 2>&-"):
            command = ["sh", "-c", f'"$@" {closed}', "sh", URLWARD]
            command += self.fetch_arguments("-v", "-o", "file", self.http)
            subprocess.run(
                command, env=self.environment(), cwd=self.folder, capture_output=True, check=False
            )
            self.assertEqual((self.folder / "file").read_bytes(), b"hello")
            (self.folder / "file").unlink()

    def test_compressed(self):
        self.plain.routes["/"] = reply(200, gzip.compress(b"plain"), "Content-Encoding: gzip")
        self.assertEqual(self.fetch("--compressed", self.http).stdout, b"plain")
        self.assertEqual(gzip.decompress(self.fetch(self.http).stdout), b"plain")


class Output(NetworkTest):
    def setUp(self):
        super().setUp()
        self.file = self.folder / "out" / "file"
        self.file.parent.mkdir()
        self.file.write_text("old")
        self.file.chmod(0o640)

    def assert_only_file(self, text):
        self.assertEqual(list(self.file.parent.iterdir()), [self.file])
        self.assertEqual((self.file.read_text(), self.file.stat().st_mode & 0o777), (text, 0o640))

    def test_the_file_appears_whole_or_not_at_all(self):
        self.plain.routes["/short"] = raw(b"HTTP/1.1 200 X\r\nContent-Length: 9\r\n\r\npart")
        self.fetch("-o", self.file, f"{self.http}/short", status=3)
        self.assert_only_file("old")
        self.plain.routes["/"] = reply(200, b"new", "Content-Disposition: attachment; filename=x")
        (self.folder / "link").symlink_to(self.file)
        self.fetch("-o", "link", self.http)
        self.assert_only_file("new")
        self.assertFalse((self.folder / "x").exists())
        self.fetch("-o", os.devnull, self.http)

    def test_not_modified_keeps_the_file(self):
        self.plain.routes["/"] = reply(304)
        self.fetch("-o", self.file, self.http)
        self.assert_only_file("old")

    def test_an_open_descriptor_is_written_to_and_not_replaced(self):
        for name in ("/dev/stdout", "/dev/fd/1"):
            with self.file.open("a") as log:
                command = [URLWARD, *self.fetch_arguments("-o", name, self.http)]
                subprocess.run(command, stdout=log, env=self.environment(), check=True)
        self.assert_only_file("oldhellohello")

    def test_an_interruption_leaves_nothing_behind(self):
        started = threading.Event()

        def endless(handler):
            started.set()
            raw(b"HTTP/1.1 200 X\r\n\r\n", b"x", 0.01)(handler)

        self.plain.routes["/"] = endless
        command = [URLWARD, *self.fetch_arguments("-o", self.file, self.http)]
        with subprocess.Popen(command, env=self.environment()) as running:
            self.assertTrue(started.wait(60))
            running.terminate()
        self.assertEqual(running.returncode, -signal.SIGTERM)
        self.assert_only_file("old")

    def test_a_terminal_gets_text_and_a_progress_bar(self):
        self.plain.routes["/"] = reply(200, "a\x1b[2J\u202e\r\né".encode(), "X: \x1b[2J")
        for extra in ([], ["-I"]):
            drawn = on_terminal(*self.fetch_arguments(*extra, self.http), **self.environment())
            self.assertEqual(moves_or_reorders(drawn), [])
            self.assertIn("<U+001B>[2J", drawn)
        self.plain.routes["/"] = raw(b"HTTP/1.1 200 X\r\nContent-Length: 8\r\n\r\n", b"x", 0.15)
        drawn = on_terminal(*self.fetch_arguments("-o", self.file, self.http), **self.environment())
        self.assertRegex(drawn, r"\[#+\.*\] 0\.0 of 0\.0 MB")
