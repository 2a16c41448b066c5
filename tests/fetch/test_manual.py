"""The manual's shell examples that connect, with a server on loopback for their URLs."""

import re
import subprocess

from cli.harness import ROOT, URLWARD

from fetch.harness import NetworkTest
from fetch.servers import redirect


class Manual(NetworkTest):
    def run_examples(self, page, url=None):
        blocks = re.findall(r"```sh\n(.*?)```", (ROOT / page).read_text("utf-8"), re.DOTALL)
        with_policy = f'urlward() {{ "$0" "$1" {" ".join(self.policy)} "${{@:2}}"; }}\n'
        environment = self.environment(url=url or f"{self.http}/page", hook=f"{self.http}/hook")
        script = ["bash", "-ec", with_policy + "".join(blocks), URLWARD]
        return subprocess.run(
            script, env=environment, cwd=self.folder, capture_output=True, check=True
        ).stdout

    def test_fetch(self):
        self.run_examples("docs/fetch.md")
        self.assertEqual((self.folder / "page.html").read_bytes(), b"hello")
        self.assertEqual(self.plain.requests[1].body, b'{"ok": true}')
        self.assertEqual(
            self.plain.requests[2].form()[1], ("page", "page.html", "text/html", b"hello")
        )

    def test_the_shell_recipe(self):
        self.assertEqual(self.run_examples("docs/recipes.md"), b"saved\nhello")
        self.assertEqual((self.folder / "download").read_bytes(), b"hello")
        self.assertEqual(self.lookups(), ["a.test"] * 2)  # curl resolves nothing

    def test_the_shell_recipe_on_hostile_and_dead_urls(self):
        forbidden = f"http://evil.test:{self.plain.port}/"
        self.plain.routes["/away"] = redirect(forbidden)
        for url, said in (
            (forbidden, b"refused\n"),
            ("--help", b"refused\n"),
            (f"{self.http}/away", b"refused\nmoved"),
            ("http://missing.test/", b"failed\n"),
        ):
            self.assertEqual(self.run_examples("docs/recipes.md", url), said)
