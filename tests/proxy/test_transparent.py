"""`urlward run`, for programs that know no proxy. They have the real resolver, and no variables."""

import socket
import subprocess
import sys
import textwrap

from cli.harness import URLWARD
from fetch.harness import NetworkTest, require_namespaces
from fetch.servers import Server, certificate, proxy, raw, redirect

from proxy.harness import records
from proxy.servers import Echo

PRELUDE = """
import errno, os, socket, sys, time

def exchange(host, port, *pieces, pause=0):
    with socket.create_connection((host, port), 30) as made:
        try:
            for each in pieces:
                time.sleep(pause)
                made.sendall(each)
            return made.recv(999)
        except (ConnectionResetError, BrokenPipeError):
            return "reset"

def failure(call, *args):
    try:
        call(*args)
    except OSError as error:
        return errno.errorcode.get(error.errno, "failed")
    return "worked"
"""


class TransparentTest(NetworkTest):
    def setUp(self):
        require_namespaces()
        super().setUp()

    def guarded(self, *command, options=(), **expected):
        bare = ("env", "-i", "PATH=/usr/bin:/bin", *command)
        return self.urlward("run", *self.policy, *options, "--", *bare, **expected)

    def curl(self, *args, **expected):
        return self.guarded(
            "curl", "-qsSfL", "--cacert", certificate("ca.pem"), *args, **expected
        ).stdout

    def script(self, text, **expected):
        done = self.guarded(sys.executable, "-c", PRELUDE + textwrap.dedent(text), **expected)
        return done.stdout.decode().strip()

    def echo(self, *args):
        server = self.enterContext(Echo(*args))
        self.policy += ["--allow-port", str(server.port)]
        return server


class Protocols(TransparentTest):
    def test_names_and_addresses_pass_the_same_checks(self):
        port = self.plain.port
        for url in (self.http, self.https, f"http://127.0.0.1:{port}"):
            self.assertEqual(self.curl(url), b"hello")
        self.assertEqual(self.lookups(), ["a.test"] * 2)
        self.plain.routes = {
            "/out": redirect(f"http://evil.test:{port}/"),
            "/again": redirect("/", 302, "Connection: close"),
        }
        self.answers["b.test"] = "127.0.0.1|127.0.0.2"
        for place in ("127.0.0.2:%d", "evil.test:%d", "a.test:%d/out", "b.test:%d/again"):
            self.curl("http://" + place % port, status=22, says="private-address")
        self.curl(f"https://evil.test:{port}", status=35, says="access denied")
        self.curl("http://a.test:81", status=22, says="port-not-allowed")

    def test_every_address_and_port_is_caught(self):
        # The namespace has no way out, and these are kept for documentation.
        for host in ("192.0.2.1", "2001:db8::1"):
            self.assertEqual(
                self.script(f"print(exchange('{host}', 4711, b'x'))", says=host), "reset"
            )

    def test_a_refused_name_is_never_looked_up(self):
        text = "socket.gethostbyname('secret.b.test'); print(exchange('secret.b.test', 443, b'x'))"
        said = self.script(text, options=["--only-host", "a.test"], says="host-not-listed")
        self.assertEqual((said, self.lookups()), ("reset", []))

    def test_each_plain_request_is_checked_however_late_and_slow(self):
        options = ["--deny-url", f"{self.http}/admin", "--deny-host", "b.test"]
        self.curl(self.http, f"{self.http}/admin", options=options, status=22, says="denied-url")
        self.curl("-H", "Host: b.test", self.http, options=options, status=22, says="denied-host")
        for chosen, request in (
            (options, b"GET /admin HTTP/1.1\r\nHost: a.test\r\n\r\n"),
            (options[2:], b"\r\nPURGE / HTTP/1.1\r\nHost: B.test.:1\r\n\r\n"),
            (options[2:], b"GET http://b.test/ HTTP/1.1\r\nHost: a.test\r\n\r\n"),
        ):
            pieces = f"{request[:2]}, {request[2:9]}, {request[9:]}"
            said = self.script(
                f"print(exchange('a.test', {self.plain.port}, {pieces}, pause=0.1))", options=chosen
            )
            self.assertIn("403 Forbidden", said)
        self.assertEqual([each.target for each in self.plain.requests], ["/"])

    def test_a_late_request_takes_one_look_up_and_one_connection_and_keeps_its_host(self):
        request = b"POST /x HTTP/1.1\r\nHost: B.test\r\nContent-Length: 1\r\n\r\na"
        self.assertIn(
            "200 X",
            self.script(f"print(exchange('a.test', {self.plain.port}, {request}, pause=0.2))"),
        )
        sent = self.plain.requests[0]
        self.assertEqual((sent.headers["Host"], sent.body), ("B.test", b"a"))
        self.assertEqual((self.lookups(), self.plain.connections()), (["a.test"], 1))

    def test_tls_is_checked_by_its_name_before_any_connection(self):
        fronted = ("--connect-to", f"::a.test:{self.secure.port}", "https://b.test/")
        self.assertEqual(self.curl(*fronted), b"hello")
        self.curl(*fronted, options=["--only-host", "a.test"], status=35, says="refused TLS b.test")
        self.assertEqual(set(self.secure.first_bytes) - {b""}, {b"\x16"})
        self.assertEqual(len(self.secure.requests), 1)

    def test_other_protocols_whoever_speaks_first(self):
        plain, greeting = self.echo(), self.echo(b"220 ready")
        text = f"""
            print(exchange('a.test', {greeting.port}), exchange('a.test', {plain.port}, b'ping'))
            print(exchange('a.test', {plain.port}, b'GET key\\r\\n'), exchange('a.test', {plain.port}, b'P'))
        """
        self.assertEqual(self.script(text), "b'220 ready' b'ping'\nb'GET key\\r\\n' b'P'")
        for options, says in (
            (["--deny-host", "a.test"], "denied-host"),
            (["--https-only"], "not-https"),
            (["--deny-regex", "x"], "hidden-path"),
        ):
            said = self.script(
                f"print(exchange('a.test', {plain.port}, b'no'))", options=options, says=says
            )
            self.assertEqual(said, "reset")
        text = f"print(exchange('a.test', {greeting.port}))"
        self.assertEqual(
            self.script(text, options=["--deny-host", "a.test"], says="denied-host"), "reset"
        )
        self.assertEqual(plain.received, b"pingGET key\r\nP")

    def test_options_for_the_whole_server(self):
        self.curl("-XOPTIONS", "--request-target", "*", self.http)
        self.assertEqual(self.plain.requests[0].target, "*")

    def test_a_websocket(self):
        fields = b"Connection: Upgrade\r\nUpgrade: websocket\r\n\r\n"
        self.plain.routes["/"] = raw(b"HTTP/1.1 101 X\r\n" + fields + b"frame")
        text = f"""
            made = socket.create_connection(('a.test', {self.plain.port}))
            made.sendall({b"GET / HTTP/1.1" + bytes([13, 10]) + fields})
            print(made.makefile('rb').read())
        """
        self.assertRegex(self.script(text), "101 X.*Upgrade: websocket.*frame")
        self.assertEqual(self.plain.requests[0].headers["Upgrade"], "websocket")

    def test_what_it_wrote_before_it_ended_is_delivered(self):
        server = self.echo()
        self.script(f"socket.create_connection(('a.test', {server.port})).sendall(b'last words')")
        self.assertIn(
            "worked", self.script(f"exchange('a.test', {server.port}, b'.'); print('worked')")
        )
        self.assertEqual(server.received, b"last words.")

    def test_a_server_that_cannot_be_reached_is_named(self):
        server = self.echo()
        server.__exit__()
        self.curl(
            f"http://a.test:{server.port}",
            status=56,
            says=f"cannot connect to a.test:{server.port}",
        )

    def test_other_udp_fails_at_once(self):
        text = "print(failure(socket.socket(type=socket.SOCK_DGRAM).sendto, b'x', ('a.test', 443)))"
        self.assertEqual(self.script(text), "ENETUNREACH")

    def test_through_an_upstream_proxy(self):
        with proxy("http", self.folder, self.environment()) as (port, log):
            for more in ((), ("--proxy-resolves", "--only-host", "a.test")):
                options = ["--proxy", f"127.0.0.5:{port}", *more]
                self.assertEqual(self.curl(self.http, self.https, options=options), b"hello" * 2)
            for host in ("127.0.0.1", "a.test"):
                self.assertIn(f"CONNECT {host}:{self.secure.port}", log.read_text())


class Loopback(TransparentTest):
    def test_the_programs_own_server_comes_first(self):
        text = f"""
            for address in ('127.0.0.1', '0.0.0.0'):
                with socket.create_server((address, {self.plain.port})) as own:
                    socket.create_connection(('localhost', {self.plain.port})).send(b'own')
                    print(own.accept()[0].recv(9))
        """
        self.assertEqual(self.script(text).split(), ["b'own'"] * 2)
        self.assertEqual(self.plain.connections(), 0)

    def test_a_server_of_its_own_is_reached_with_the_proxy_variables_too(self):
        start = f"{sys.executable} -m http.server 8000 >/dev/null 2>&1 &"
        script = f"{start} curl -qsf --retry 9 --retry-connrefused localhost:8000 $(uname -n):8000; s=$?; kill $!; exit $s"
        self.urlward(
            "run", "--fail-on-refusal", "--", "env", "-u", "LD_PRELOAD", "sh", "-c", script
        )

    def test_the_machines_loopback_is_reached_only_where_it_is_allowed(self):
        port, self.policy = self.plain.port, []
        self.answers["localhost"] = "127.0.0.1"
        self.curl(f"http://127.0.0.1:{port}", status=7)
        for host in ("127.0.0.1", "localhost"):
            options = ["--allow-endpoint", f"{host}:{port}"]
            both = (f"http://127.0.0.1:{port}", f"http://localhost:{port}")
            self.assertEqual(self.curl("-4", *both, options=options), b"hello" * 2)
            self.curl("-4", both[1], options=[*options, "--deny-url", both[1]], status=22)
            self.curl(f"http://127.0.0.1:{self.secure.port}", options=options, status=7)
        with Server("::1") as six:
            url = f"http://[::1]:{six.port}"
            self.assertEqual(self.curl(url, options=["--allow-endpoint", url[7:]]), b"hello")


class Sockets(TransparentTest):
    def test_unix_sockets_outside_are_closed_unless_named(self):
        for name in ("run", "moved"):
            (self.folder / name).mkdir()
        for name, kind in (("run/stream", socket.SOCK_STREAM), ("run/datagram", socket.SOCK_DGRAM)):
            made = self.enterContext(socket.socket(socket.AF_UNIX, kind))
            made.bind(str(self.folder / name))
            if kind == socket.SOCK_STREAM:
                made.listen()
        (self.folder / "link").symlink_to("run/stream")
        text = """
            own = socket.create_server(f'own{os.getpid()}', family=socket.AF_UNIX)
            os.rename(own.getsockname(), 'moved/own')
            for path in ('moved/own', 'run/stream', 'link'):
                print(failure(socket.socket(socket.AF_UNIX).connect, path))
            print(failure(socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM).sendto, b'x', 'run/datagram'))
        """
        for path, expected in (
            (None, "worked EACCES EACCES EACCES"),
            ("link", "worked worked worked EACCES"),
            ("run", "worked worked worked worked"),
            ("/", "worked worked worked worked"),
        ):
            said = self.script(text, options=["--allow-socket", path] if path else [])
            self.assertEqual(said.split(), expected.split())
        self.guarded(
            "true", options=["--allow-socket", "none"], status=125, says="cannot allow 'none'"
        )

    def test_without_landlock_it_does_not_start(self):
        hide = ["strace", "-f", "-o/dev/null", "-einject=landlock_create_ruleset:retval=8:when=1"]
        environment = self.environment(ASAN_OPTIONS="detect_leaks=0")
        for options, status, said in (((), 125, b""), (("--allow-socket", "/"), 0, b"ran\n")):
            command = [*hide, URLWARD, "run", *options, "--", "echo", "ran"]
            done = subprocess.run(command, capture_output=True, env=environment, check=False)
            self.assertEqual((done.returncode, done.stdout), (status, said))
            self.assertEqual(b"needs Linux 7.1" in done.stderr, status != 0)

    def test_inherited_sockets_are_closed_but_for_the_standard_streams(self):
        with socket.socket() as loose, (self.folder / "file").open("w") as file:
            numbers = (loose.fileno(), file.fileno())
            text = f"{PRELUDE}print(*(failure(os.fstat, each) for each in {(0, *numbers)}))"
            command = [URLWARD, "run", "--", sys.executable, "-c", text]
            said = subprocess.check_output(command, stdin=loose, pass_fds=numbers)
        self.assertEqual(said, b"worked EBADF worked\n")


class Records(TransparentTest):
    def test_learn_and_then_enforce(self):
        urls = (
            self.https,
            f"http://B.test.:{self.plain.port}",
            f"http://127.0.0.1:{self.plain.port}",
        )
        self.answers["b.test."] = self.answers["b.test"]
        self.curl(
            *urls, f"http://evil.test:{self.plain.port}", options=["--learn", "hosts"], status=22
        )
        learned = (self.folder / "hosts").read_text().splitlines()
        self.assertEqual(learned[1:], ["127.0.0.1", "a.test", "b.test"])
        enforce = ["--only-list", "hosts", "--fail-on-refusal"]
        self.assertEqual(self.curl(*urls, options=enforce), b"hello" * 3)
        self.curl(f"http://sub.a.test:{self.plain.port}", options=enforce, status=22)

    def test_a_failure_loses_no_host_and_a_dead_name_is_learned(self):
        learn = ["--learn", "hosts"]
        self.curl(self.http, options=learn)
        self.curl("http://none.test/", options=learn, status=56)
        self.assertEqual((self.folder / "hosts").read_text().split()[-2:], ["a.test", "none.test"])

    def test_a_list_of_no_hosts_allows_none(self):
        self.guarded("true", options=["--learn", "hosts"])
        self.curl(self.http, options=["--only-list", "hosts"], status=22, says="host-not-listed")

    def test_a_refusal_fails_the_run_only_if_asked(self):
        knocks = "socket.create_connection(('b.test', 22)).close(); os._exit(0)"
        self.script(knocks, says="port-not-allowed")
        self.script(knocks, options=["--fail-on-refusal"], status=1)
        self.script(
            "exchange('none.test', 443, b'x')", options=["--fail-on-refusal"], says="no-answer"
        )

    def test_the_log_is_appended_to(self):
        for _ in range(2):
            self.curl(f"{self.http}/?access_token=hunter2hunter2", options=["--log", "log"])
        lines = (self.folder / "log").read_text().splitlines()
        self.assertEqual([each["host"] for each in records(lines)], ["a.test"] * 2)
        self.assertEqual([each["ended"] for each in records(lines, "end")], ["closed"] * 2)
        self.assertNotIn("hunter2", "".join(lines))
        self.guarded("true", options=["--log", "no/log"], status=125, says="cannot write 'no/log'")
        self.curl(
            self.http, options=["--log", "/dev/full"], status=125, says="cannot write the log"
        )
