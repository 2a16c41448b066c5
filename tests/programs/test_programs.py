"""Each program succeeds on the allowed server, and never reaches the forbidden one.

The harness fails a test if the forbidden server saw a connection.
"""

import base64
import hashlib
import io
import itertools
import os
import subprocess
import zipfile
from pathlib import Path

from cli.harness import run
from fetch.harness import NetworkTest
from fetch.servers import certificate, redirect, reply


class GuardedTest(NetworkTest):
    keeps_variables = False

    def guarded(self, command):
        # A browser's own requests are refused before any look-up.
        only = ("--only-host", ".test,127.0.0.1,127.0.0.2")
        names = ("SSL_CERT_FILE", "GIT_SSL_CAINFO", "NODE_EXTRA_CA_CERTS", "REQUESTS_CA_BUNDLE")
        trust = [f"{name}={certificate('ca.pem')}" for name in names]
        # Only urlward has the fake resolver.
        bare = (
            ["-u", "LD_PRELOAD"] if self.keeps_variables else ["-i", f"PATH={os.environ['PATH']}"]
        )
        command = ["env", *bare, f"HOME={self.folder}", *trust, *command]
        return run(
            "run", *self.policy, *only, "--", *command, env=self.environment(), cwd=self.folder
        )

    def assert_stopped(self, done):
        self.assertRegex(done.stderr, rb"urlward: refused .* private-address: .*127\.0\.0\.2")

    def make_repository(self):
        source = self.folder / "source"
        script = "git init -q && git -c user.name=a -c user.email=a@a.test commit -qm hello --allow-empty && git update-server-info"
        source.mkdir()
        subprocess.run(script, shell=True, cwd=source, check=True)
        return source


class Programs(GuardedTest):
    def try_program(
        self,
        command_for,
        path="/",
        has_worked=lambda done: b"hello" in done.stdout,
    ):
        for origin in (self.http, self.https):
            done = self.guarded(command_for(origin))
            self.assertTrue(done.returncode == 0 and has_worked(done), done)

        port = self.plain.port
        self.answers["b.test"] = "127.0.0.1|127.0.0.2"
        self.plain.routes[f"/out{path}"] = redirect(f"http://evil.test:{port}{path}")
        self.plain.routes[f"/again{path}"] = redirect(
            f"http://b.test:{port}{path}", 302, "Connection: close"
        )
        for place in (
            f"127.0.0.2:{port}",
            f"evil.test:{port}",
            f"a.test:{port}/out",
            f"b.test:{port}/again",
        ):
            with self.subTest(place):
                done = self.guarded(command_for(f"http://{place}"))
                self.assertFalse(done.returncode == 0 and has_worked(done), done)
                self.assert_stopped(done)

    def serve(self, files):
        for server in (self.plain, self.secure):
            server.routes |= {path: reply(200, content) for path, content in files.items()}

    def test_curl(self):
        self.try_program(
            lambda origin: ["curl", "-qfL", "--cacert", certificate("ca.pem"), origin + "/"]
        )

    def test_java(self):
        store = ("-keystore", self.folder / "trusted", "-storepass", "unused")
        subprocess.run(
            ["keytool", "-importcert", "-noprompt", "-file", certificate("ca.pem"), *store],
            capture_output=True,
            check=True,
        )
        subprocess.run(
            ["javac", "-d", self.folder, Path(__file__).with_name("Get.java")], check=True
        )
        trust = ("-Djavax.net.ssl.trustStore=trusted", "-Djavax.net.ssl.trustStorePassword=unused")
        self.try_program(lambda origin: ["java", *trust, "Get", origin + "/"])

    def test_git(self):
        source = self.make_repository()
        files = [each for each in (source / ".git").rglob("*") if each.is_file()]
        self.serve(
            {f"/repo/{each.relative_to(source / '.git')}": each.read_bytes() for each in files}
        )
        count = itertools.count()
        self.try_program(
            lambda origin: ["git", "clone", f"{origin}/repo", f"copy{next(count)}"],
            "/repo/info/refs",
            lambda done: b"Cloning" in done.stderr,
        )
        self.assertIn(
            b"hello", subprocess.check_output(["git", "-C", self.folder / "copy1", "log"])
        )

    def test_pip(self):
        wheel, name = io.BytesIO(), "/hello-1-py3-none-any.whl"
        with zipfile.ZipFile(wheel, "w") as archive:
            archive.writestr(
                "hello-1.dist-info/METADATA", "Metadata-Version: 2.1\nName: hello\nVersion: 1\n"
            )
            archive.writestr(
                "hello-1.dist-info/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\n"
            )
            archive.writestr("hello-1.dist-info/RECORD", "")
        self.serve({name: wheel.getvalue()})
        pip = [
            "pip",
            "install",
            "--no-index",
            "--no-cache-dir",
            "--retries=0",
            "--upgrade",
            "--target=site",
        ]
        self.try_program(
            lambda origin: [*pip, origin + name],
            name,
            lambda done: b"installed hello" in done.stdout,
        )

    def test_node(self):
        script = "fetch(process.argv[1]).then((answer) => answer.text()).then(console.log)"
        self.try_program(lambda origin: ["node", "-e", script, origin + "/"])

    def test_go(self):
        program = self.folder / "get"
        subprocess.run(
            ["go", "build", "-o", program, Path(__file__).with_name("get.go")],
            env={**os.environ, "CGO_ENABLED": "0"},
            check=True,
        )
        self.try_program(lambda origin: [program, origin + "/"])

    def test_chromium(self):
        key = subprocess.check_output(
            ["openssl", "pkey", "-in", certificate("good.key"), "-pubout", "-outform", "der"]
        )
        pin = base64.b64encode(hashlib.sha256(key).digest()).decode()
        chromium = [
            *(
                "chromium",
                "--headless",
                "--no-sandbox",
                "--disable-gpu",
                "--no-first-run",
                "--dump-dom",
            ),
            *("--disable-background-networking", "--disable-component-update", "--disable-sync"),
            *(
                f"--user-data-dir={self.folder}/profile",
                f"--ignore-certificate-errors-spki-list={pin}",
            ),
        ]
        self.try_program(lambda origin: [*chromium, origin + "/"])


class ProgramsWithProxyVariables(Programs):
    keeps_variables = True
