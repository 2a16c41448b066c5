"""Downloads and listings from pyftpdlib, honest and lying."""

import json
import socket
import subprocess

from cli.harness import URLWARD

from fetch.harness import NetworkTest
from fetch.servers import Server, proxy, redirect

CONTENT = b"by\r\nftp\0"
NO_EPSV = {"EPSV": "500 Not here."}


def pasv(port, address="127,0,0,1"):
    offer = f"227 Entering Passive Mode ({address},{port >> 8},{port & 255})."
    return {**NO_EPSV, "PASV": offer, "RETR": "550 That was a lie."}


def epsv(port):
    return {"EPSV": f"229 Entering Extended Passive Mode (|||{port}|)."}


class Downloads(NetworkTest):
    def test_a_file_a_listing_and_an_empty_file(self):
        server = self.ftp_server()
        (self.folder / "ftp/pub/é mpty").touch()
        self.assertEqual(self.fetch(f"{server.url}/pub/file.txt").stdout, CONTENT)
        self.assertRegex(self.fetch(f"{server.url}/pub/").stdout, rb"(?m)^-rw.* 8 .* file\.txt\r?$")
        self.assertEqual(self.fetch(f"{server.url}/;type=d").stdout.split(), [b"pub"])
        self.fetch("-o", "saved", f"{server.url}/pub/é%20mpty")
        self.assertEqual((self.folder / "saved").read_bytes(), b"")
        self.assertEqual(self.lookups(), ["a.test"] * 4)
        self.assertFalse({"PORT", "EPRT"} & {line.split()[0] for line in server.commands()})

    def test_it_needs_its_scheme_and_its_port(self):
        server = self.ftp_server()
        base = ["fetch", "--allow-net", "127.0.0.1", f"{server.url}/pub/file.txt"]
        self.urlward(*base, "--allow-port", str(server.port), status=1, says="scheme-not-allowed")
        self.urlward(*base, "--allow-scheme", "ftp", status=1, says="port-not-allowed")
        self.fetch(f"ftp://evil.test:{server.port}/", status=1, says="private-address")
        self.assertEqual(server.commands(), [])

    def test_a_login(self):
        server = self.ftp_server()
        url = f"ftp://jo:p%40ss%20word@a.test:{server.port}/pub/file.txt"
        self.fetch(url, status=1, says="credentials")
        done = self.fetch("-v", "--allow-credentials", url)
        self.assertEqual(done.stdout, CONTENT)
        self.assertNotIn(b"word", done.stderr)
        self.fetch(
            "--allow-credentials", "--retry", "2", url.replace("p%40", ""), status=3, says="530"
        )
        self.assertEqual(server.commands().count("USER jo"), 2)

    def test_a_failure_leaves_the_output_file_alone(self):
        server = self.ftp_server()
        (self.folder / "saved").write_text("old")
        for path in ("/pub/missing", "/missing/file", "/pub"):
            self.fetch("-o", "saved", server.url + path, status=3, says="550")
        short = self.ftp_server(replies={"SIZE": "213 100"})
        self.fetch("-o", "saved", f"{short.url}/pub/file.txt", status=3)
        self.assertEqual((self.folder / "saved").read_text(), "old")

    def test_the_record_has_the_last_reply(self):
        server = self.ftp_server()
        for path, status, code in (("/pub/file.txt", 0, 226), ("/missing", 3, 550)):
            done = self.fetch("--format", "jsonl", server.url + path, status=status)
            self.assertEqual(json.loads(done.stderr)["status"], code)

    def test_each_address_is_tried_and_a_busy_server_again(self):
        server = self.ftp_server(replies={"RETR": ["450 Busy."]})
        self.enterContext(socket.socket()).bind(("127.0.0.3", server.port))  # It does not listen.
        self.answers["a.test"] = "127.0.0.3,127.0.0.1"
        done = self.fetch("--allow-net", "127.0.0.3", "--retry", "1", f"{server.url}/pub/file.txt")
        self.assertEqual(done.stdout, CONTENT)

    def test_ipv6(self):
        try:
            socket.create_server(("::1", 0), family=socket.AF_INET6).close()
        except OSError:
            self.skipTest("there is no IPv6 on loopback")
        url = f"ftp://[::1]:{self.ftp_server(address='::1').port}/pub/file.txt"
        self.assertEqual(self.fetch("--allow-net", "::1", url).stdout, CONTENT)

    def test_tls_on_request(self):
        server = self.ftp_server(identity="good", tls_control_required=True, tls_data_required=True)
        url = f"{server.url}/pub/file.txt"
        self.assertEqual(self.fetch("--ssl-reqd", url).stdout, CONTENT)
        self.assertIn("PROT P", server.commands())
        self.fetch(url, status=3, says="SSL/TLS required")

    def test_tls_never_falls_back(self):
        for settings, says in (
            ({}, "TLS is required"),
            ({"identity": "stranger"}, "certificate"),
            ({"identity": "good", "replies": {"PROT": "534 No."}}, "TLS is required"),
        ):
            server = self.ftp_server(**settings)
            self.fetch("--ssl-reqd", f"{server.url}/pub/file.txt", status=3, says=says)
            self.assertNotIn("RETR file.txt", server.commands())

    def test_limits(self):
        for replies, flags, says in (
            ({}, ["--max-filesize", "7"], "limit of 7 bytes"),
            ({"SIZE": "500 No."}, ["--max-filesize", "7"], "limit of 7 bytes"),
            ({"SIZE": "213 3"}, ["--max-filesize", "2"], "limit of 2 bytes"),
            ({"RETR": ""}, ["--max-time", "1"], "time limit"),
            ({"USER": ""}, ["--connect-timeout", "0.3"], "time"),
            ({"RETR": "150 Wait for it."}, ["--speed-time", "1"], "too slow"),
        ):
            with self.subTest(replies):
                url = f"{self.ftp_server(replies=replies).url}/pub/file.txt"
                self.fetch(*flags, url, status=3, says=says)

    def test_endless_replies(self):
        talker = self.ftp_server(replies={"CWD": ("250-" + "x" * 996 + "\r\n") * 50 + "250 Done."})
        self.fetch(talker.url + "/a" * 9 + "/", status=3, says="256 KiB")

    def test_silence_after_the_transfer_ends_with_the_time_limit(self):
        url = f"{self.ftp_server(replies={'QUIT': ''}).url}/pub/file.txt"
        command = [URLWARD, *self.fetch_arguments("--max-time", "2", url)]
        # libcurl alone would wait two minutes.
        got = subprocess.check_output(command, env=self.environment(), timeout=100)
        self.assertEqual(got, CONTENT)


class Guard(NetworkTest):
    def through_each_route(self):
        yield []
        for kind in ("http", "socks5"):
            with proxy(kind, self.folder, self.environment()) as (port, _):
                yield ["--proxy", f"{kind}://127.0.0.5:{port}"]

    def test_the_address_in_a_pasv_reply_is_ignored(self):
        server = self.ftp_server(masquerade_address="127.0.0.2", replies=NO_EPSV)
        for route in self.through_each_route():
            self.assertEqual(self.fetch(*route, f"{server.url}/pub/file.txt").stdout, CONTENT)
        self.assertIn("PASV", server.commands())
        self.assertEqual(self.lookups(), ["a.test"] * 3)

    def test_a_reply_that_names_a_forbidden_server(self):
        server = self.ftp_server(replies=pasv(self.forbidden.port, "127,0,0,2"))
        for route in self.through_each_route():
            self.fetch(*route, f"{server.url}/pub/file.txt", status=3)
        # The same port of the control connection's address was asked in its place.
        self.assertEqual(self.plain.connections(), 3)

    def test_the_data_goes_to_the_address_of_the_control_connection(self):
        other = self.enterContext(Server("127.0.0.3", self.plain.port))
        server = self.ftp_server(replies=pasv(other.port, "127,0,0,3"))
        self.answers["a.test"] = "127.0.0.1,127.0.0.3"
        for route in self.through_each_route():
            self.fetch(*route, "--allow-net", "127.0.0.3", f"{server.url}/pub/file.txt", status=3)
        self.assertEqual(other.connections(), 0)

    def test_both_connections_use_the_tunnel(self):
        server = self.ftp_server(identity="good")
        with proxy("http", self.folder, self.environment()) as (port, log):
            url = f"{server.url}/pub/file.txt"
            done = self.fetch("--ssl-reqd", "--proxy", f"127.0.0.5:{port}", url)
            self.assertEqual(
                (done.stdout, log.read_text().count("CONNECT 127.0.0.1:")), (CONTENT, 2)
            )

    def test_ports_that_are_refused(self):
        self.answers["a.test"] = "127.0.0.7"
        self.policy += ["--allow-net", "127.0.0.7", "--allow-port", "25,6667"]
        for port, replies, why in (
            (25, pasv(25), "is privileged"),
            (1023, epsv(1023), "is privileged"),
            (6667, pasv(6667), "browsers block"),
            (10080, epsv("010080"), "browsers block"),
        ):
            try:
                victim = self.enterContext(Server("127.0.0.7", port))
            except PermissionError:
                continue  # Only root can listen there. The unit tests cover every port.
            url = f"{self.ftp_server(address='127.0.0.7', replies=replies).url}/pub/file.txt"
            for route in self.through_each_route():
                self.fetch(*route, url, status=1, says=f"port {port} for the data, which {why}")
            self.assertEqual(victim.connections(), 0)

    def test_replies_that_could_be_read_in_two_ways(self):
        high, low = divmod(self.plain.port, 256)
        for command, line in (
            ("PASV", f"227 1 (127,0,0,1,{high},{low})"),
            ("PASV", f"227 (127, 0,0,1,{high},{low})"),
            ("PASV", f"227 (127,0,0,1,{high + 256},{low})"),
            ("PASV", f"227 see below\r\n227 (127,0,0,1,{high},{low})"),
            ("EPSV", f"229 (|||+{self.plain.port}|)"),
            ("EPSV", f"229 (|||{self.plain.port + 65536}|)"),
            ("EPSV", f"229 () (|||{self.plain.port}|)"),
        ):
            with self.subTest(line):
                server = self.ftp_server(replies={**NO_EPSV, command: line})
                self.fetch(f"{server.url}/pub/file.txt", status=3, says="malformed")
        self.assertEqual(self.plain.connections(), 0)

    def test_no_command_can_be_smuggled(self):
        server = self.ftp_server()
        host = f"a.test:{server.port}"
        for escape in ("%0d%0a", "%0A", "%0D", "%00", "\r\n"):
            for url in (f"ftp://{host}/a{escape}DELE%20b", f"ftp://{host}/a{escape}NOOP/b", f"ftp://jo{escape}NOOP:x@{host}/", f"ftp://jo:x{escape}NOOP@{host}/"):  # fmt: skip
                with self.subTest(url):
                    self.fetch("--allow-credentials", url, status=1)
        for extra in (["-X", "DELE"], ["-d", "x"], ["-F", "a=b"], ["-I"], ["--url-query", "a=b"]):
            self.fetch(*extra, f"{server.url}/pub/file.txt", status=1, says="only download")
        self.assertEqual(server.commands(), [])

    def test_a_denied_path_in_other_spellings(self):
        server = self.ftp_server()
        for path in ("/pub/file.txt;type=a", "//pub/file.txt", "/%2Fpub%2ffile.txt", "/x/..%2fpub/file.txt", "/pub/file.txt?x"):  # fmt: skip
            with self.subTest(path):
                self.fetch("--deny-url", f"{server.url}/pub/file.txt", server.url + path, status=1)

    def test_a_redirect_from_http_is_refused(self):
        server = self.ftp_server()
        self.plain.routes["/"] = redirect(f"{server.url}/pub/file.txt")
        self.fetch(self.http, status=1, says="from HTTP to FTP")
        self.assertEqual(server.commands(), [])
