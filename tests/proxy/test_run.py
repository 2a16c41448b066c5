"""`urlward run`. Each program is in a network namespace with loopback alone, but for --no-isolate."""

import os
import pty
import signal
import subprocess
import sys

from cli.harness import URLWARD
from fetch.harness import NetworkTest, require_namespaces
from fetch.servers import certificate, redirect

SHOWS_SIGNALS = """
import os, signal
signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT, signal.SIGTERM])
print("ready", os.isatty(0), flush=True)
while (number := signal.sigwait([signal.SIGINT, signal.SIGTERM])) != signal.SIGTERM:
    print(number.name, flush=True)
raise SystemExit(7)
"""


class Run(NetworkTest):
    def setUp(self):
        require_namespaces()
        super().setUp()

    def guarded(self, *command, options=(), **expected):
        return self.urlward("run", *self.policy, *options, "--", *command, **expected)

    def test_curl_and_wget_reach_only_what_is_allowed(self):
        port = self.plain.port
        self.plain.routes["/out"] = redirect(f"http://evil.test:{port}/")
        self.answers["b.test"] = "127.0.0.1|127.0.0.2"
        self.plain.routes["/again"] = redirect("/")
        forbidden = (
            f"127.0.0.2:{port}",
            f"evil.test:{port}",
            f"a.test:{port}/out",
            f"b.test:{port}/again",
        )
        for client, status in (
            (["curl", "-qsfL", "--cacert", certificate("ca.pem")], 22),
            (
                [
                    "wget",
                    "--no-config",
                    "--no-hsts",
                    "-qO-",
                    "--ca-certificate",
                    certificate("ca.pem"),
                ],
                8,
            ),
        ):
            for url in (self.http, self.https):
                done = self.guarded(*client, url, no_proxy="*")
                self.assertEqual((done.stdout, done.stderr), (b"hello", b""))
            for url in forbidden:
                self.guarded(
                    *client, f"http://{url}", status=status, says="urlward: refused GET http://"
                )

    def test_the_program_cannot_leave_its_network(self):
        direct = ("curl", "-qs", "--noproxy", "*", f"http://127.0.0.1:{self.plain.port}/")
        links = self.guarded("ip", "-brief", "address", "show", "up").stdout
        self.assertEqual([line.split()[0] for line in links.splitlines()], [b"lo"])
        self.assertNotEqual(
            self.guarded("sh", "-c", "nsenter -t $PPID -n true; echo $?").stdout, b"0\n"
        )
        self.assertEqual(self.plain.connections(), 0)
        self.assertEqual(self.guarded(*direct, options=["--no-isolate"]).stdout, b"hello")
        self.assertEqual(
            self.guarded("curl", "-qs", self.http, options=["--no-isolate"]).stdout, b"hello"
        )

    def test_without_namespaces_it_does_not_start(self):
        # A process without a user in its namespace can make no other.
        outer = ["unshare", "--user", URLWARD, "run"]
        done = subprocess.run([*outer, "--", "echo", "ran"], capture_output=True, check=False)
        self.assertEqual((done.returncode, done.stdout), (125, b""))
        self.assertIn(b"--no-isolate", done.stderr)
        self.assertEqual(
            subprocess.check_output([*outer, "--no-isolate", "--", "echo", "ran"]), b"ran\n"
        )

    def test_statuses(self):
        self.guarded("sh", "-c", "exit 42", status=42)
        self.guarded("sh", "-c", "kill -USR1 $$", status=-signal.SIGUSR1)
        self.guarded("no-such-program", status=127, says="cannot run 'no-such-program'")
        self.guarded(str(self.folder), status=126)
        for wrong in ((), ("true",), ("true", "--", "x"), ("--deny-net", "x", "--", "true")):
            self.urlward("run", *wrong, status=125)

    def test_the_program_keeps_its_user_input_and_limits(self):
        script = "id -u; id -g; ulimit -n; grep SigBlk /proc/self/status; ls /proc/self/fd; cat"
        alone = subprocess.run(["sh", "-c", script], input=b"text", capture_output=True, check=True)
        self.assertEqual(self.guarded("sh", "-c", script, stdin=b"text").stdout, alone.stdout)

    def test_report_only_is_shown(self):
        trial = ["--report-only", "--deny-host", "a.test"]
        done = self.guarded(
            "curl", "-qs", self.http, options=trial, says="urlward: would refuse GET"
        )
        self.assertEqual(done.stdout, b"hello")

    def test_each_signal_arrives_once_and_the_terminal_stays(self):
        ours, theirs = pty.openpty()
        self.addCleanup(os.close, ours)
        command = ["setsid", "--ctty", URLWARD, "run", "--", sys.executable, "-c", SHOWS_SIGNALS]
        with subprocess.Popen(command, stdin=theirs, stdout=subprocess.PIPE) as process:
            os.close(theirs)
            self.assertEqual(process.stdout.readline(), b"ready True\n")
            os.write(ours, b"\x03")
            self.assertEqual(process.stdout.readline(), b"SIGINT\n")
            process.terminate()
            self.assertEqual((process.stdout.read(), process.wait()), (b"", 7))

    def test_the_program_dies_with_its_guard(self):
        command = [URLWARD, "run", "--no-isolate", "--", "sh", "-c", "echo; exec sleep 600"]
        with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
            process.stdout.readline()
            process.kill()
            self.assertEqual(process.communicate(timeout=60)[0], b"")
