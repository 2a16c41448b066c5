"""Uses the archive, the wheel and the tarball on the bare systems that tests/install/packages has set up."""

import os
import re
import shutil
import subprocess
import unittest
from pathlib import Path

from fetch.servers import Server, certificate, redirect, reply

SYSTEMS = Path(os.environ["URLWARD_SYSTEMS"])
MAIL = b"""From: a@example.com
Content-Type: text/html; charset=koi8-r
Content-Transfer-Encoding: quoted-printable

<a href=3D"https://p=C1ypal.com/">Sign in</a>
"""


class BareSystem:
    def run_inside(self, *command, stdin=b""):
        enter = ["unshare", "--pid", "--fork", "--root", self.system, "--mount-proc", "env", "-i"]
        done = subprocess.run(
            [*enter, *command], input=stdin, capture_output=True, timeout=60, check=False
        )
        return done.returncode, (done.stdout + done.stderr).decode()

    def serve(self):
        """The system does not trust it yet."""
        server = self.enterContext(Server(identity="good"))
        server.routes["/"] = reply(200, b"hello")
        (self.system / "etc/hosts").write_text("127.0.0.1 a.test\n")
        (self.system / "etc/ssl/certs/ca-certificates.crt").unlink(missing_ok=True)
        return server.port

    def trust(self, bundle):
        (self.system / bundle).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(certificate("ca.pem"), self.system / bundle)
        self.addCleanup((self.system / bundle).unlink)

    def test_the_system_is_bare(self):
        unwanted = re.compile(r"(cc|gcc|clang)$|lib(icu|re2|md4c|psl|curl|gmime|glib)")
        files = [*self.system.glob("usr/bin/*"), *self.system.glob("usr/lib/*/*.so*")]
        self.assertIn("libc.so.6", [each.name for each in files])
        self.assertEqual([each for each in files if unwanted.match(each.name)], [])


class Package(BareSystem):
    def test_lint(self):
        status, output = self.run_inside(self.urlward, "lint", "https://pаypal.com/")
        self.assertEqual(status, 1)
        self.assertIn("lookalike-host: this imitates paypal.com", output)

    def test_mail(self):
        (self.system / "tmp/a.eml").write_bytes(MAIL)
        status, output = self.run_inside(self.urlward, "scan", "--fail-on-skip", "/tmp/a.eml")
        self.assertEqual(status, 1)
        self.assertIn("the host contacted is xn--pypal-4ve.com", output)

    def test_fetch_finds_the_certificates_of_another_distribution(self):
        port = self.serve()
        fetch = [self.urlward, "fetch", "--allow-endpoint", f"a.test:{port}"]
        fetch.append(f"https://a.test:{port}/")
        self.assertEqual(self.run_inside(*fetch)[0], 3)
        self.trust("etc/pki/ca-trust/extracted/pem/tls-ca-bundle.pem")
        self.assertEqual(self.run_inside(*fetch), (0, "hello"))

    def test_each_library_has_its_licence(self):
        index = (self.licences / "bundled/README").read_text()
        for name in re.findall(r"^(\S+\.txt) ", index, re.MULTILINE):
            self.assertRegex((self.licences / "bundled" / name).read_text(), "(?i)copyright")
        libraries = {each.name for folder in self.libraries for each in folder.iterdir()}
        self.assertGreater(len(libraries), 30)
        for library in libraries:
            self.assertIn(re.sub(r"(-[0-9a-f]{8})?\..*", "", library), index)
        for name in ("LICENSE", "corpus/README.md", "corpus/lists/LICENSE.mpl-2.0"):
            self.assertTrue((self.licences / name).is_file(), name)


class Archive(Package, unittest.TestCase):
    system = SYSTEMS / "archive"
    urlward = "/usr/local/bin/urlward"
    licences = system / "opt/share/licenses/urlward"
    libraries = (system / "opt/lib/urlward",)

    def test_it_needs_only_the_c_library(self):
        _, output = self.run_inside("/usr/bin/ldd", "/opt/bin/urlward-transfer")
        outside = re.findall(r"(\S+) => (?!/opt/)", output)
        self.assertEqual(sorted(outside), ["libc.so.6", "libm.so.6", "libresolv.so.2"])

    def test_the_man_page_and_the_completions(self):
        for name in (
            "man/man1/urlward.1",
            "bash-completion/completions/urlward",
            "zsh/site-functions/_urlward",
            "fish/vendor_completions.d/urlward.fish",
        ):
            self.assertRegex((self.system / "opt/share" / name).read_text(), r"allow\\?-endpoint")


class Wheel(Package, unittest.TestCase):
    system = SYSTEMS / "wheel"
    urlward = "/root/.local/bin/urlward"
    site = system / "root/.local/lib/python3.11/site-packages"
    licences = next(site.glob("urlward-*.dist-info")) / "licenses"
    libraries = (site / "urlward.libs", site / "urlward/_command/lib")

    def test_the_module_beside_the_ssl_module(self):
        port = self.serve()
        self.trust("etc/ssl/certs/ca-certificates.crt")
        program = f"""
import ssl, urlward
print(urlward.lint("https://p\\u0430ypal.com/")[0].rule)
policy = urlward.Policy(allow_endpoint=["a.test:{port}"])
print(urlward.fetch("https://a.test:{port}/", policy=policy).body)
"""
        found = self.run_inside("/usr/bin/python3", stdin=program.encode())
        self.assertEqual(found, (0, "lookalike-host\nb'hello'\n"))

    def test_another_urlward_on_the_path_does_not_hide_the_program(self):
        (self.system / "tmp/urlward.py").touch()
        status, output = self.run_inside("PYTHONPATH=/tmp", self.urlward, "--version")
        self.assertEqual((status, output.split()[0]), (0, "urlward"))

    def test_a_program_that_it_runs_keeps_its_locale(self):
        command = [self.urlward, "run", "--no-isolate", "--", "/usr/bin/printenv", "LC_CTYPE"]
        self.assertEqual(self.run_inside("LC_CTYPE=C", *command), (0, "C\n"))

    def test_an_environment_with_a_space_in_its_path(self):
        script = """python3 -m venv --without-pip --system-site-packages '/tmp/a b' && cd '/tmp/a b/bin' &&
            ./python -m pip install --quiet --ignore-installed --no-index /tmp/*.whl && ./urlward -V"""
        status, output = self.run_inside("PATH=/usr/bin", "sh", "-c", script)
        self.assertEqual(status, 0, output)
        self.assertIn("libcurl", output)

    def test_a_program_that_it_runs_ignores_no_signal(self):
        status = ["/usr/bin/grep", "SigIgn", "/proc/self/status"]
        found = self.run_inside(self.urlward, "run", "--no-isolate", "--", *status)
        self.assertEqual(found, self.run_inside(*status))


class Tarball(BareSystem, unittest.TestCase):
    system = SYSTEMS / "tarball"
    node = "/usr/local/bin/node"

    def test_the_manuals_example(self):
        port = self.serve()
        self.trust("tmp/ca.pem")
        out = self.enterContext(Server(identity="good"))
        out.routes["/"] = redirect(f"https://127.0.0.2:{port}/")
        allowed = [f"a.test:{port}", f"a.test:{out.port}"]
        (self.system / "tmp/p.toml").write_text(f"[policy]\nallow-endpoint = {allowed}")
        example = [
            "NODE_EXTRA_CA_CERTS=/tmp/ca.pem",
            self.node,
            "/opt/guarded_fetch.mjs",
            "/tmp/p.toml",
        ]
        found = [self.run_inside(*example, f"https://{each}/") for each in allowed]
        self.assertEqual(found, [(0, "200 hello\n"), (1, "refused: port-not-allowed\n")])

    def test_require_and_an_international_host(self):
        program = 'require("/opt/node_modules/urlward").lint("https://P\u0430ypal.com/")[0].rule'
        self.assertEqual(self.run_inside(self.node, "-p", program), (0, "lookalike-host\n"))
