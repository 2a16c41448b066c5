"""The Python examples in the manual are real sessions."""

import runpy
import subprocess
import sys
import unittest
from email.message import EmailMessage

import urlward
from cli.harness import ROOT
from docs.test_samples import pages
from fetch.harness import NetworkTest
from fetch.servers import raw, redirect, reply

from python.support import FRAMES_PAGE, run_sessions

EXAMPLES = ROOT / "docs/examples"


class Manual(unittest.TestCase):
    def test_sessions(self):
        failed, tried = run_sessions(page for page in pages() if page.name != FRAMES_PAGE)
        self.assertEqual(failed, 0)
        self.assertGreater(tried, 0)


class Examples(NetworkTest):
    def test_the_readme_example_refuses_an_internal_server(self):
        url = f"http://127.0.0.2:{self.forbidden.port}/"
        command = [sys.executable, EXAMPLES / "fetch_page.py", url]
        said = subprocess.run(command, capture_output=True, check=True).stdout
        self.assertRegex(said, b"^refused: (private-address|port-not-allowed)\n$")

    def test_the_redirect_recipes(self):
        recipe = runpy.run_path(EXAMPLES / "redirects.py")
        after_login = recipe["location_after_login"]
        self.assertEqual(after_login("inbox"), "https://app.example/inbox")
        self.assertEqual(after_login("//docs.example/v2/a"), "https://docs.example/v2/a")
        for target in (None, "/\\evil.example"):
            self.assertEqual(after_login(target), "https://app.example/")
        self.assertTrue(recipe["may_register"]("https://client.example:8443/cb?app=1"))
        for uri in ("http://github.com/cb", "https://a.example/cb#x", "https://a.example/x/../cb"):
            self.assertFalse(recipe["may_register"](uri), uri)

    def test_a_message_is_read_as_the_command_reads_it(self):
        inner = EmailMessage()
        page = '<a href="https://other.example/">https://example.com/</a>'
        inner.set_content(page, subtype="html", cte="quoted-printable")
        message = EmailMessage()
        message.set_content("https://gіthub.com/", charset="koi8-u", cte="base64")
        message.add_attachment(inner)
        message.add_attachment(b"%PDF", "application", "pdf")
        message.add_attachment("é www.paypa1.com/a", cte="8bit")
        raw = bytes(message)
        found = urlward.scan(raw, "a.eml")
        self.assertEqual(
            [(each.url, each.findings[0].rule) for each in found],
            [
                ("https://gіthub.com/", "lookalike-host"),
                ("https://other.example/", "misleading-link"),
                ("", "not-read"),
                ("www.paypa1.com/a", "ascii-lookalike"),
            ],
        )
        self.assertIn("part 3 (application/pdf) is not text", found[2].findings[0].message)
        self.assertTrue(raw[found[2].span[0] :].startswith(b"JVBERg"))
        self.assertEqual(raw[slice(*found[3].span)], b"www.paypa1.com/a")
        self.assertEqual(len(urlward.extract(raw, "a.eml")), 4)

    def test_the_webhook_recipe(self):
        send = runpy.run_path(EXAMPLES / "send_webhook.py")["send_webhook"]
        client = urlward.Client(urlward.Policy(allow_endpoint=[f"127.0.0.1:{self.plain.port}"]))
        here = f"http://127.0.0.1:{self.plain.port}"
        self.plain.routes = {"/moved": redirect("/hook"), "/broken": reply(500)}

        self.assertTrue(send(client, f"{here}/hook", {"id": 7}))
        (request,) = self.plain.requests
        self.assertEqual((request.method, request.body), ("POST", b'{"id": 7}'))
        for url, said in (
            (f"{here}/broken", "500"),
            (f"{here}/moved", "302, Location '/hook'"),
            (f"http://127.0.0.2:{self.forbidden.port}/", "refused"),
            ("no url", "refused"),
        ):
            with self.assertLogs() as log:
                self.assertFalse(send(client, url, {}))
            self.assertIn(said, log.output[0])
        self.assertEqual([x.target for x in self.plain.requests], ["/hook", "/broken", "/moved"])

    def test_the_preview_recipe(self):
        page_start = runpy.run_path(EXAMPLES / "preview_link.py")["page_start"]
        client = urlward.Client(urlward.Policy(allow_endpoint=[f"127.0.0.1:{self.plain.port}"]))
        here = f"http://127.0.0.1:{self.plain.port}"
        endless = raw(b"HTTP/1.1 200 X\r\ncontent-type: Text/HTML\r\n\r\n<title>", b"x" * 9999)
        self.plain.routes = {"/": redirect("/page"), "/page": endless, "/gone": reply(404)}
        self.assertEqual(page_start(client, here), b"<title>".ljust(65_536, b"x"))
        for url in (f"{here}/other", f"{here}/gone", f"http://127.0.0.2:{self.forbidden.port}/"):
            self.assertIsNone(page_start(client, url))
