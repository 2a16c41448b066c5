"""Named clients, the admin port, the records of ends, and --check."""

import base64
import signal
import subprocess
import urllib.error
import urllib.request

from proxy.harness import ProxyTest
from proxy.servers import Echo
from proxy.sockets import reset


def hashed(password):
    return subprocess.check_output(["openssl", "passwd", "-6", password], text=True).strip()


def basic(login):
    return "Proxy-Authorization: Basic " + base64.b64encode(login.encode()).decode()


def settings():
    return f"""
        [[client]]
        name = "office"
        net = "127.0.1.0/24"
        only-list = "hosts.txt"

        [[client]]
        name = "printer"
        net = ["127.0.1.9"]
        only-host = "b.test"
        max-connections = 2

        [[client]]
        name = "ci"
        password-hash = "{hashed("pass:wörd")}"
        deny-host = "b.test"

        [[client]]
        name = "both"
        net = "127.0.2.1"
        password-hash = "{hashed("x")}"
    """


class ServiceTest(ProxyTest):
    def start_with_clients(self, *args):
        (self.folder / "etc").mkdir()
        (self.folder / "etc/hosts.txt").write_text("a.test\n")
        self.file = self.folder / "etc/proxy.toml"
        self.file.write_text(settings())
        self.other = f"http://b.test:{self.plain.port}/"
        self.start("--config", "etc/proxy.toml", *args)


class Clients(ServiceTest):
    def test_each_has_its_own_restrictions_and_its_name_in_the_log(self):
        self.start_with_clients()
        for name, source, fields, statuses in (
            ("office", "127.0.1.1", (), [200, 403]),
            ("printer", "127.0.1.9", (), [403, 200]),
            ("ci", "127.0.1.9", [basic("ci:pass:wörd")], [200, 403]),
            ("both", "127.0.2.1", [basic("both:x")], [200, 200]),
        ):
            client = self.client(source)
            self.assertEqual(
                [client.get(url, *fields)[0] for url in (self.http, self.other)], statuses
            )
            self.assertEqual(self.log()[-1]["client_name"], name)
            self.assert_refused(
                client.get(f"http://evil.test:{self.plain.port}/", *fields),
                "private-address" if name in ("ci", "both") else "host-not-listed",
            )
        self.assertNotIn(
            "uthorization", str([each.headers.items() for each in self.plain.requests])
        )

    def test_an_unknown_client_gets_a_407_and_no_look_up(self):
        self.start_with_clients()
        known = self.client()
        self.assertEqual(known.get(self.http, basic("ci:pass:wörd"))[0], 200)
        wrong = (
            "ci:",
            "ci:pass",
            "ci:pass:wörd\0",
            "ci:pass:wördpass:wörd",
            "office:",
            "no:x",
            "both:x",
        )
        for fields in ([], ["Proxy-Authorization: Bearer x"], *([basic(each)] for each in wrong)):
            status, headers, _ = known.get(self.other, *fields)
            self.assertEqual(
                (status, headers["Proxy-Authenticate"]), (407, 'Basic realm="urlward"')
            )
            self.assertEqual(self.client().tunnel("b.test:443", *fields)[0], 407)
        self.assertEqual(self.client("127.0.1.1").get(self.http, basic("ci:no"))[0], 407)
        self.assertEqual(self.lookups(), ["a.test"])
        self.assertEqual(self.log()[-1]["reasons"][0]["message"], "this is not the password of ci")
        self.assertNotIn("pass:", self.log_file.read_text())

    def test_a_client_of_another_protocol_is_told_at_once(self):
        self.start()
        client = self.client()
        client.send("\5\1\0")
        self.assertIn(b"neither SOCKS nor TLS", client.response()[2])

    def test_curl_answers_the_challenge(self):
        self.start_with_clients()
        done = self.curl(
            "--proxy-anyauth", "--proxy-user", "ci:pass:wörd", "--insecure", self.https
        )
        self.assertEqual(done.stdout, b"hello")

    def test_a_client_at_its_limit_takes_nothing_from_the_others(self):
        self.start_with_clients()
        idle, target = self.client("127.0.1.9"), self.other[7:-1]
        self.assertEqual(idle.get(self.other)[0], 200)
        statuses = [self.client("127.0.1.9").tunnel(target)[0] for _ in range(3)]
        self.assertEqual((statuses, idle.has_ended()), ([200, 200, 503], True))
        self.assertEqual(self.client("127.0.1.1").get(self.http)[0], 200)

    def test_a_reload_takes_a_password_back(self):
        self.start_with_clients()
        client = self.client()
        self.assertEqual(client.get(self.http, basic("ci:pass:wörd"))[0], 200)
        self.file.write_text(f'[[client]]\nname = "ci"\npassword-hash = "{hashed("new")}"')
        self.process.send_signal(signal.SIGHUP)
        self.assertIn("reloaded", self.process.stderr.readline())
        statuses = [client.get(self.http, basic(each))[0] for each in ("ci:pass:wörd", "ci:new")]
        self.assertEqual(statuses, [407, 200])

    def test_check_names_each_fault(self):
        file = self.folder / "proxy.toml"
        one = '[[client]]\nname = "a"\nnet = "10.0.0.0/8"\n'
        for text, says in (
            ('[[client]]\nnet = "10.0.0.0/8"', "it needs a name"),
            ('[[client]]\nname = "a"', "a net or a password-hash"),
            ('[[client]]\nname = "a:b"', "expected letters"),
            ('[client]\nname = "a"', "expected [[client]] tables"),
            ("client = []", "expected [[client]] tables"),
            (one + one, "another client has the name a"),
            (one + one.replace('"a"', '"b"'), "the client a is known by this network"),
            (
                one + 'password-hash = "hunter2hunter"',
                "proxy.toml:4: password-hash: expected a whole hash",
            ),
            (one + f'password-hash = "{hashed("x")[:-1]}"', "expected a whole hash"),
            (one + 'allow-net = "10.0.0.0/8"', "belongs in the [policy] table"),
            (one + 'only-hosts = "a.test"', "the nearest is only-host"),
            (one + "max-connections = 0", "a number from 1 on"),
            (one + 'deny-list = "none.txt"', "none.txt"),
        ):
            file.write_text(text)
            done = self.urlward("proxy", "--check", "--config", "proxy.toml", status=2, says=says)
            self.assertNotIn(b"hunter2", done.stderr)
        file.write_text(one)
        # The port is in use, which shows that nothing listens.
        done = self.urlward(
            "proxy", "--check", "--config", "proxy.toml", "--listen", str(self.plain.port)
        )
        self.assertEqual(done.stdout + done.stderr, b"")


class AdminTest(ServiceTest):
    def start_with_admin(self):
        self.start_with_clients("--admin-listen", "0", "--allow-port", "1024-65535")
        self.admin = int(self.process.stderr.readline().rpartition(":")[2])

    def ask(self, path):
        opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        try:
            with opener.open(f"http://127.0.0.1:{self.admin}{path}") as response:
                return response.read().decode()
        except urllib.error.HTTPError as error:
            return error.code


class Admin(AdminTest):
    def test_metrics_count_by_client(self):
        self.start_with_admin()
        client = self.client("127.0.1.1")
        for url in (self.http, self.http, self.other):
            client.get(url)
        self.file.write_text("[")
        self.process.send_signal(signal.SIGHUP)
        self.process.stderr.readline()
        lines = self.ask("/metrics").replace("urlward_proxy_", "").splitlines()
        for line in (
            'allowed_total{client="office"} 2',
            'allowed_total{client="ci"} 0',
            'refused_total{client="office",rule="host-not-listed"} 1',
            'open_connections{client="office"} 1',
            'open_connections{client=""} 0',
            "last_reload_successful 0",
        ):
            self.assertIn(line, lines)
        self.assertEqual((self.ask("/healthz"), self.ask("/other")), ("ok\n", 404))

    def test_a_proxy_that_stops_is_not_healthy(self):
        self.start_with_admin()
        self.client("127.0.1.1").tunnel(self.http[7:])
        idle = self.client()
        idle.get(self.http)
        self.process.terminate()
        self.assertTrue(idle.has_ended())
        self.assertEqual(self.ask("/healthz"), 503)

    def test_neither_port_can_be_reached_through_the_proxy(self):
        self.start_with_admin()
        for host in ("127.0.0.1", "[::ffff:127.0.0.1]", "a.test"):
            for port in (self.admin, self.port):
                login = basic("ci:pass:wörd")
                self.assertEqual(self.client().get(f"http://{host}:{port}/metrics", login)[0], 403)
                self.assertEqual(self.client().tunnel(f"{host}:{port}", login)[0], 403)
        self.assertEqual(self.log()[-1]["reasons"][0]["rule"], "own-listener")


class Ends(ProxyTest):
    def test_the_log_tells_how_each_connection_ended(self):
        echo, closed = self.enterContext(Echo()), self.enterContext(Echo())
        closed.__exit__()
        self.start("--allow-port", f"{echo.port},{closed.port}", "--idle-timeout=1")
        clean, broken, silent = clients = [self.client() for _ in range(3)]
        for each in clients:
            each.tunnel(f"a.test:{echo.port}")
            each.send("a" * 1000)
            each.stream.read(1000)
        clean.close()
        broken.stream.close()
        reset(broken.socket)
        self.client().tunnel("a.test:81")
        self.client().tunnel(f"a.test:{closed.port}")
        self.assertTrue(silent.has_ended())
        for each in self.clients:
            each.close()
        self.end()
        ends = sorted(self.log("end"), key=lambda each: each["connection"])
        self.assertEqual(
            [each["ended"] for each in ends],
            ["closed", "client-reset", "timed-out", "refused", "unreachable"],
        )
        self.assertEqual([each["bytes_to_server"] for each in ends], [1000] * 3 + [0] * 2)
        self.assertEqual(ends[4]["cause"], "the connection was refused")
        self.assertGreater(ends[2]["bytes_to_client"], 1000)
        self.assertGreaterEqual(ends[2]["duration_ms"], 1000)
        self.assertEqual([each["connection"] for each in self.log()], [1, 2, 3, 4, 5])
