"""Client certificates, and where the CA certificates come from."""

import re
import shutil
import subprocess
from pathlib import Path

from cli.harness import URLWARD

from fetch.harness import NetworkTest, require_namespaces
from fetch.servers import certificate, redirect

IDENTITY = ["--cert", certificate("client.pem"), "--key", certificate("client.key")]


class ClientCertificates(NetworkTest):
    def offered(self):
        return [each.has_certificate for each in self.secure.requests]

    def test_only_the_first_origin_gets_one(self):
        self.secure.routes = {
            "/1": redirect("/2", 302, "Connection: close"),
            "/2": redirect(f"https://b.test:{self.secure.port}/3"),
            "/3": redirect(f"{self.https}/4"),
        }
        self.fetch(*IDENTITY, f"{self.https}/1")
        self.assertEqual(self.offered(), [True, True, False, False])

    def test_http_is_another_origin(self):
        self.plain.routes["/"] = redirect(self.https)
        self.fetch(*IDENTITY, self.http)
        self.assertEqual(self.offered(), [False])

    def test_the_key_may_be_in_the_same_file(self):
        (self.folder / "both").write_text("".join(Path(x).read_text() for x in IDENTITY[1::2]))
        self.fetch("-E", "both", self.https)
        self.assertEqual(self.offered(), [True])

    def test_mistakes(self):
        encrypt = ["openssl", "pkey", "-aes128", "-passout", "pass:hunter2", "-in", IDENTITY[3]]
        subprocess.run([*encrypt, "-out", self.folder / "locked"], check=True)
        for flags, status, says in (
            (["--cert", "missing"], 2, "cannot read missing"),
            ([*IDENTITY[:3], "missing"], 2, "cannot read missing"),
            (IDENTITY[2:], 2, "without its certificate"),
            (["--cert", f"{IDENTITY[1]}:hunter2"], 2, "PASSWORD"),
            ([*IDENTITY[:2], "--key=-----BEGIN PRIVATE KEY-----\nhunter2"], 2, "not its content"),
            (IDENTITY[:2], 3, "key"),
            ([*IDENTITY[:3], certificate("good.key")], 3, "key"),
            ([*IDENTITY[:3], "locked"], 3, "without a password"),
        ):
            with self.subTest(flags):
                done = self.fetch(*flags, self.https, status=status, says=says)
                self.assertNotIn(b"hunter2", done.stderr)
        self.assertEqual(self.offered(), [])


class CaCertificates(NetworkTest):
    def test_the_environment(self):
        ours, other, hashed = (
            certificate("ca.pem"),
            certificate("stranger.pem"),
            self.folder / "dir",
        )
        hashed.mkdir()
        shutil.copy(ours, hashed)
        subprocess.run(["openssl", "rehash", hashed], check=True)
        for variables, says in (
            ({"CURL_CA_BUNDLE": ours}, None),
            ({"SSL_CERT_FILE": ours}, None),
            ({"SSL_CERT_DIR": hashed}, None),
            ({"SSL_CERT_DIR": f"/missing:{hashed}", "SSL_CERT_FILE": other}, None),
            ({"SSL_CERT_DIR": self.folder, "SSL_CERT_FILE": ours}, None),
            ({"CURL_CA_BUNDLE": "", "SSL_CERT_FILE": ours}, None),
            ({"CURL_CA_BUNDLE": other, "SSL_CERT_FILE": ours}, "CURL_CA_BUNDLE"),
            ({"CURL_CA_BUNDLE": other, "SSL_CERT_DIR": hashed}, "CURL_CA_BUNDLE"),
            ({"SSL_CERT_FILE": "missing"}, "SSL_CERT_FILE"),
        ):
            with self.subTest(variables):
                expected = {"status": 3, "says": says} if says else {}
                self.urlward("fetch", *self.policy, self.https, **expected, **variables)
        self.fetch(self.https, CURL_CA_BUNDLE=other)
        self.urlward(
            "fetch", *self.policy, "--cacert", other, self.https, status=3, SSL_CERT_DIR=hashed
        )

    def test_a_system_that_keeps_them_elsewhere_than_libcurl_expects(self):
        require_namespaces()
        libraries = subprocess.check_output(["ldd", f"{URLWARD}-transfer"], text=True)
        beside_libcurl = Path(re.search(r"=> (\S+)/libcurl", libraries)[1]).parent / "ssl"
        script = """for each in /etc/ssl /etc/pki "$0"; do
                      if [ -d "$each" ]; then mount -t tmpfs none "$each" || exit; fi
                    done
                    cp "$1" /etc/ssl/cert.pem && shift && exec "$@" """
        command = ["unshare", "--map-root-user", "--mount", "sh", "-c", script, beside_libcurl]
        command += [certificate("ca.pem"), URLWARD, "fetch", *self.policy, self.https]
        done = subprocess.run(command, env=self.environment(), capture_output=True, check=False)
        self.assertEqual(done.stdout, b"hello", done.stderr)
