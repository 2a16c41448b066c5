"""--data-binary and -F."""

import os
import subprocess
import threading

from cli.harness import URLWARD

from fetch.harness import NetworkTest
from fetch.servers import Handler, in_turn, redirect, reply

BYTES = b"\xef\xbb\xbf" + bytes(range(256)) * 300 + b"\r\n"


class Uploads(NetworkTest):
    def setUp(self):
        super().setUp()
        self.file = self.folder / "data.bin"
        self.file.write_bytes(BYTES)

    def bodies(self):
        return [each.body for each in self.plain.requests]

    def test_a_file_is_sent_as_it_is(self):
        (self.folder / "empty").touch()
        self.fetch("--data-binary", "@data.bin", self.http)
        self.fetch("-X", "PUT", "--data-binary", "@empty", self.http)
        self.fetch("--data-binary", "a\n", "-d", "b", self.http)
        self.assertEqual(
            [(each.method, each.headers["Content-Length"]) for each in self.plain.requests],
            [("POST", str(len(BYTES))), ("PUT", "0"), ("POST", "4")],
        )
        self.assertEqual(self.bodies(), [BYTES, b"", b"a\n&b"])

    def test_what_has_no_size_goes_in_chunks(self):
        self.fetch("--data-binary", "@-", self.http, stdin=BYTES)
        self.fetch("--data-binary", "@/proc/sys/kernel/ostype", self.http)
        self.fetch("-F", "a=@-;filename=x", self.http, stdin=BYTES)
        self.assertEqual(self.bodies()[:2], [BYTES, b"Linux\n"])
        self.assertEqual(self.plain.requests[2].form()[0][3], BYTES)

    def test_standard_input_starts_where_it_stands(self):
        self.plain.routes["/"] = redirect("/again", 307)
        with self.file.open("rb", buffering=0) as source:
            source.seek(3)
            command = [URLWARD, *self.fetch_arguments("--data-binary", "@-", self.http)]
            subprocess.run(
                command, stdin=source, env=self.environment(), capture_output=True, check=True
            )
        self.assertEqual(self.bodies(), [BYTES[3:]] * 2)

    def test_a_file_is_sent_again_but_only_to_its_origin(self):
        for flags in (["--data-binary", "@data.bin"], ["-F", "a=@data.bin"]):
            self.plain.requests.clear()
            self.plain.routes["/"] = in_turn(reply(503, b"", "Retry-After: 0"), redirect("/b", 308))
            self.plain.routes["/b"] = redirect(self.https, 307)
            self.fetch("--retry", "1", *flags, self.http, status=1, says="cross-origin-body")
            self.assertEqual([BYTES in body for body in self.bodies()], [True] * 3)
            self.plain.routes["/"] = redirect(self.https, 303)
            self.fetch(*flags, self.http)
        self.assertEqual([(x.method, x.body) for x in self.secure.requests], [("GET", b"")] * 2)

    def test_a_kept_connection_that_was_closed(self):
        def hang_up(handler):
            handler.close_connection = True

        for flags in (["--data-binary", "@data.bin"], ["-F", "a=@data.bin"]):
            self.plain.routes = {"/": redirect("/b", 307), "/b": in_turn(hang_up, reply(200))}
            self.fetch(*flags, self.http)
        self.assertEqual([BYTES in body for body in self.bodies()], [True] * 6)

    def test_a_pipe_is_never_sent_again_without_its_content(self):
        self.plain.routes = {"/": redirect("/b", 307), "/busy": reply(503, b"busy")}
        self.fetch("--data-binary", "@-", self.http, stdin=b"x", status=3, says="pipe")
        done = self.fetch("--retry", "3", "--data-binary", "@-", f"{self.http}/busy", stdin=b"y")
        self.assertEqual((done.stdout, self.bodies()), (b"busy", [b"x", b"y"]))

    def test_a_silent_pipe_meets_the_time_limit(self):
        os.mkfifo(self.folder / "pipe")
        flags = ["--max-time", "0.5", "--data-binary", "@pipe"]
        self.fetch(*flags, self.http, status=3, says="time limit")
        with (self.folder / "pipe").open("r+b", buffering=0):
            self.fetch(*flags, self.http, status=3, says="time limit")
        self.assertEqual(self.bodies(), [])

    def test_a_file_that_changes_keeps_its_declared_size(self):
        def resize_to(size):
            def route(handler):
                os.truncate(self.file, size)
                redirect("/b", 307)(handler)

            return route

        self.plain.routes["/"] = resize_to(len(BYTES) + 100)
        self.fetch("--data-binary", "@data.bin", self.http)
        self.assertEqual(self.bodies(), [BYTES] * 2)
        self.plain.routes["/"] = resize_to(5)
        self.fetch("--data-binary", "@data.bin", self.http, status=2, says="became shorter")

    def test_forms(self):
        (self.folder / "a;b.PNG").write_bytes(b"image")
        parts = {
            "text=a=b é": ("text", None, None, "a=b é".encode()),
            "empty=": ("empty", None, None, b""),
            f"up=@{self.file}": ("up", "data.bin", "application/octet-stream", BYTES),
            'png=@"a;b.PNG"': ("png", "a;b.PNG", "image/png", b"image"),
            "field=<data.bin": ("field", None, None, BYTES),
            "both=@data.bin;type=a/b; filename=c": ("both", "c", "a/b", BYTES),
            "set=x;type=text/plain;charset=utf-8": ("set", None, "text/plain; charset=utf-8", b"x"),
            r'quoted="a;\"b\\c\d"': ("quoted", None, None, rb'a;"b\c\d'),
            'a"\r\nb=x': ("a%22%0D%0Ab", None, None, b"x"),
        }
        flags = [word for each in parts for word in ("-F", each)]
        self.fetch("--form-string", "plain=@data.bin;type=x", *flags, self.http)
        (sent,) = self.plain.requests
        self.assertEqual(sent.method, "POST")
        self.assertEqual(sent.form(), [("plain", None, None, b"@data.bin;type=x"), *parts.values()])

    def test_wrong_usage_sends_nothing(self):
        for flags, says in (
            (["--data-binary", "@missing"], "cannot read missing: No such file"),
            (["--data-binary", "@."], "folder"),
            (["--data-binary", "@"], "cannot read"),
            (["--data-binary", "@data.bin"] * 2, "only one file"),
            (["--data-binary", "@data.bin", "-d", "x"], "one body"),
            (["--data-binary", "@data.bin", "-F", "a=b"], "one body"),
            (["-F", "a=b", "-I"], "HEAD"),
            (["-F", "a=@missing"], "cannot read missing"),
            (["-F", "a"], "NAME=CONTENT"),
            (["-F", "=a"], "no name"),
            (["-F", "a=b;c"], "--form-string"),
            (["-F", 'a="b'], "--form-string"),
            (["-F", 'a="b"c'], "--form-string"),
            (["-F", "a=b;type=c/d;headers=@data.bin"], "--form-string"),
            (["-F", "a=b;type=c\r\nX: y"], "control character"),
            (["-F", "a=@-", "-F", "b=<-"], "standard input"),
        ):
            with self.subTest(flags):
                self.fetch(*flags, self.http, status=2, says=says)
        self.assertEqual((self.plain.connections(), self.lookups()), (0, []))

    def test_a_body_is_sent_before_its_end_is_read(self):
        arrived = threading.Event()

        class Eager(Handler):
            def read_body(self):
                self.rfile.peek(1)
                arrived.set()
                return super().read_body()

        self.plain.RequestHandlerClass = Eager
        command = [
            URLWARD,
            *self.fetch_arguments("--data-binary", "@-", "-o", os.devnull, self.http),
        ]
        with subprocess.Popen(command, stdin=subprocess.PIPE, env=self.environment()) as running:
            running.stdin.write(BYTES)
            running.stdin.flush()
            self.assertTrue(arrived.wait(60))
        self.assertEqual((running.returncode, self.bodies()), (0, [BYTES]))
