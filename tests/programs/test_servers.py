"""Clients of other protocols than HTTP, against their real servers, and the proxy's real neighbours."""

import contextlib
import getpass
import glob
import itertools
import socket
import subprocess
import time

from fetch.servers import Server, free_port

from programs.test_programs import GuardedTest
from proxy import test_service, test_upstream


@contextlib.contextmanager
def serving(command, address, port):
    with subprocess.Popen(command, stderr=subprocess.DEVNULL) as running:
        try:
            while True:
                assert running.poll() is None, command
                with socket.socket() as probe:
                    if probe.connect_ex((address, port)) == 0:
                        break
                time.sleep(0.05)
            yield
        finally:
            running.terminate()


class OtherProtocols(GuardedTest):
    def setUp(self):
        super().setUp()
        self.port = free_port()
        self.policy += ["--allow-port", str(self.port)]
        self.forbidden = self.enterContext(Server("127.0.0.2", self.port))

    def try_program(self, script_for):
        """These protocols have no redirects."""
        self.answers["b.test"] = "127.0.0.1|127.0.0.2"
        for host in ("a.test", "127.0.0.1"):
            done = self.guarded(["sh", "-c", script_for(host)])
            self.assertEqual((done.returncode, b"hello" in done.stdout), (0, True), done)
        for hosts in (["127.0.0.2"], ["evil.test"], ["b.test", "b.test"]):
            done = self.guarded(["sh", "-c", " && ".join(map(script_for, hosts))])
            self.assertEqual(done.stdout.count(b"hello"), len(hosts) - 1)
            self.assertNotEqual(done.returncode, 0)
            self.assert_stopped(done)

    def test_git_over_ssh(self):
        source, key = self.make_repository(), self.folder / "key"
        subprocess.run(["ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", key], check=True)
        settings = (
            f"ListenAddress=127.0.0.1:{self.port}",
            f"AuthorizedKeysFile={key}.pub",
            "StrictModes=no",
            "PidFile=none",
        )
        sshd = [
            "/usr/sbin/sshd",
            "-De",
            "-f",
            "/dev/null",
            "-h",
            key,
            *(f"-o{each}" for each in settings),
        ]
        self.enterContext(serving(sshd, "127.0.0.1", self.port))
        ssh = f"ssh -i {key} -oStrictHostKeyChecking=no -oUserKnownHostsFile=/dev/null"
        count = itertools.count()

        def clone(host):
            copy, url = (
                f"copy{next(count)}",
                f"ssh://{getpass.getuser()}@{host}:{self.port}{source}",
            )
            return f"git -c core.sshCommand='{ssh}' clone -q {url} {copy} && git -C {copy} log"

        self.try_program(clone)

    def test_psql(self):
        tools, data = max(glob.glob("/usr/lib/postgresql/*/bin")), self.folder / "data"
        subprocess.run(
            [f"{tools}/initdb", "-Atrust", "-Ujo", data], capture_output=True, check=True
        )
        server = [
            f"{tools}/postgres",
            "-D",
            data,
            "-h127.0.0.1",
            f"-p{self.port}",
            "-k",
            self.folder,
        ]
        self.enterContext(serving(server, "127.0.0.1", self.port))
        psql = f"{tools}/psql -p{self.port} -Ujo postgres -tc \"select 'hello'\" -h"
        while subprocess.run(
            f"{psql} {self.folder}", shell=True, capture_output=True, check=False
        ).returncode:
            time.sleep(0.1)
        self.try_program(lambda host: f"{psql} {host}")
        self.assertIn(
            b"Permission denied", self.guarded(["sh", "-c", f"{psql} {self.folder}"]).stderr
        )


class Squid(test_upstream.UpstreamTest):
    def test_both_kinds_of_chain(self):
        port, log, hosts = free_port(), self.folder / "access.log", self.folder / "hosts"
        hosts.write_text("127.0.0.1 a.test\n")
        settings = self.folder / "squid.conf"
        settings.write_text(
            f"http_port 127.0.0.5:{port}\nhttp_access allow all\ncache deny all\n"
            f"access_log stdio:{log}\ncache_log /dev/null\npid_filename none\npinger_enable off\n"
            f"hosts_file {hosts}\ndns_nameservers 127.0.0.1\nvisible_hostname localhost\nshutdown_lifetime 0 seconds\n"
        )
        with serving(
            ["/usr/sbin/squid", "-N", "-n", "urlwardtest", "-f", settings], "127.0.0.5", port
        ):
            for more in ((), ("--proxy-resolves", "--only-host", ".test")):
                self.start("--proxy", f"127.0.0.5:{port}", *more)
                self.assert_both_arrive()
                self.assertEqual(self.client().get(f"http://127.0.0.2:{self.plain.port}/")[0], 403)
                self.end()
        for asked in (
            f"CONNECT 127.0.0.1:{self.plain.port}",
            f"CONNECT {self.https[8:]}",
            f"GET {self.http}/",
        ):
            self.assertIn(asked, log.read_text())


class Prometheus(test_service.AdminTest):
    def test_promtool_accepts_the_metrics(self):
        self.start_with_admin()
        for url in (self.http, self.other):
            self.curl("--interface", "127.0.1.1", url)
        metrics = self.ask("/metrics")
        self.assertIn("ended_connections_total{", metrics)
        done = subprocess.run(
            ["promtool", "check", "metrics"],
            input=metrics,
            text=True,
            capture_output=True,
            check=False,
        )
        self.assertEqual((done.returncode, done.stdout + done.stderr), (0, ""))
