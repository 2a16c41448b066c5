"""The manual's examples, built outside the checkout as its pages say."""

import os
import shutil
import subprocess
from pathlib import Path

from cli.harness import ROOT
from fetch.harness import NetworkTest
from fetch.servers import redirect


def check_example(test, *command, **options):
    """The program takes a policy's file and a URL."""
    policy = test.folder / "urlward.toml"
    policy.write_text(f'[policy]\nallow-endpoint = ["127.0.0.1:{test.plain.port}"]\n')
    test.plain.routes["/out"] = redirect(f"http://127.0.0.2:{test.plain.port}/")
    for path, status, says in (("/", 0, "200 hello"), ("/out", 1, "refused: port-not-allowed")):
        whole = [*command, policy, f"http://127.0.0.1:{test.plain.port}{path}"]
        done = subprocess.run(whole, capture_output=True, text=True, check=False, **options)
        test.assertEqual((done.returncode, done.stdout.strip()), (status, says), done.stderr)


class Manual(NetworkTest):
    def test_go_shared_and_static(self):
        shutil.copy(ROOT / "docs/examples/go/main.go", self.folder)
        for words in (
            "mod init example",
            f"mod edit -require urlward@v0.0.0 -replace urlward={ROOT}/src/go",
            "build -o shared",
            "build -o static -tags urlward_static",
        ):
            done = subprocess.run(
                ["go", *words.split(" ", 5)], cwd=self.folder, capture_output=True, check=False
            )
            self.assertEqual(done.returncode, 0, done.stderr.decode())
        check_example(self, self.folder / "shared")
        check_example(self, self.folder / "static")
        headers = subprocess.check_output(["readelf", "-l", self.folder / "static"])
        self.assertNotIn(b"INTERP", headers)

    def test_node(self):
        work = Path(os.environ["URLWARD_NODE_DRIVER"]).parent
        check_example(self, "node", shutil.copy(ROOT / "docs/examples/guarded_fetch.mjs", work))
