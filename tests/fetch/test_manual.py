"""The manual's shell examples that connect, with a server on loopback for their URLs."""

import re
import subprocess

from cli.harness import ROOT, URLWARD

from fetch.harness import NetworkTest


class Manual(NetworkTest):
    def run_examples(self, page):
        blocks = re.findall(r"```sh\n(.*?)```", (ROOT / page).read_text("utf-8"), re.DOTALL)
        with_policy = f'urlward() {{ "$0" "$1" {" ".join(self.policy)} "${{@:2}}"; }}\n'
        environment = self.environment(url=f"{self.http}/page", hook=f"{self.http}/hook")
        script = ["bash", "-ec", with_policy + "".join(blocks), URLWARD]
        return subprocess.run(
            script, env=environment, cwd=self.folder, capture_output=True, check=True
        ).stdout

    def test_fetch(self):
        self.run_examples("docs/fetch.md")
        self.assertEqual((self.folder / "page.html").read_bytes(), b"hello")
        self.assertEqual(self.plain.requests[1].body, b'{"ok": true}')

    def test_check_and_curl(self):
        self.assertEqual(self.run_examples("docs/policy.md"), b"hello")
        self.assertEqual(self.lookups(), ["a.test"])
