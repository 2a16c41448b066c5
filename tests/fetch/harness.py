"""127.0.0.1 is allowed, 127.0.0.2 is forbidden, and the resolver is a fake."""

import os
import re
import subprocess
import unittest

from cli.harness import ScratchTest, run

from fetch.servers import FtpServer, Server, certificate


def require_namespaces():
    """Containers often forbid them."""
    probe = ["unshare", "--map-root-user", "--net", "true"]
    must_work = "URLWARD_FAIL_ON_SKIP" in os.environ
    if subprocess.run(probe, capture_output=True, check=must_work).returncode != 0:
        raise unittest.SkipTest("no user and network namespaces on this system")


class NetworkTest(ScratchTest):
    def setUp(self):
        super().setUp()
        self.answers = dict.fromkeys(("a.test", "a.test.", "sub.a.test", "b.test"), "127.0.0.1")
        self.answers["evil.test"] = "127.0.0.2"
        self.plain = self.enterContext(Server())
        self.secure = self.enterContext(Server(identity="good"))
        self.forbidden = self.enterContext(Server("127.0.0.2", self.plain.port))
        self.http = f"http://a.test:{self.plain.port}"
        self.https = f"https://a.test:{self.secure.port}"
        self.policy = ["--allow-net", "127.0.0.1", "--allow-port"]
        self.policy.append(f"{self.plain.port},{self.secure.port}")

    def tearDown(self):
        self.assertEqual(self.forbidden.connections(), 0)

    def ftp_server(self, **settings):
        """It serves pub/file.txt, and its port is allowed."""
        root = self.folder / "ftp"
        (root / "pub").mkdir(parents=True, exist_ok=True)
        (root / "pub/file.txt").write_bytes(b"by\r\nftp\0")
        server = self.enterContext(FtpServer(root, **settings))
        server.url = f"ftp://a.test:{server.port}"
        self.policy += ["--allow-scheme", "ftp", "--allow-port", str(server.port)]
        return server

    def environment(self, **more):
        unwanted = re.compile("proxy|^SSL_CERT_|^CURL_CA_", re.IGNORECASE)
        return {
            **{name: value for name, value in os.environ.items() if not unwanted.search(name)},
            "LD_PRELOAD": os.environ["URLWARD_FAKE_RESOLVER"],
            "URLWARD_TEST_ANSWERS": " ".join(f"{k}={v}" for k, v in self.answers.items()),
            "URLWARD_TEST_LOOKUPS": str(self.folder / "lookups"),
            **more,
        }

    def lookups(self):
        log = self.folder / "lookups"
        return log.read_text().split() if log.exists() else []

    def urlward(self, *args, status=0, says="", stdin=b"", **variables):
        done = run(*args, stdin=stdin, env=self.environment(**variables), cwd=self.folder)
        self.assertEqual(done.returncode, status, done.stderr.decode())
        self.assertIn(says, done.stderr.decode())
        return done

    def program(self, variable, *args, **variables):
        command = [os.environ[variable], *map(str, args)]
        env = self.environment(**variables)
        return subprocess.run(command, env=env, capture_output=True, timeout=100, check=False)

    def fetch_arguments(self, *args):
        return ["fetch", *self.policy, "--cacert", certificate("ca.pem"), *args]

    def fetch(self, *args, **expected):
        return self.urlward(*self.fetch_arguments(*args), **expected)
