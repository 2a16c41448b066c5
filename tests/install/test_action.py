"""Runs the shell steps of action.yml as GitHub's runner would, with the command in $URLWARD.

With $URLWARD_BUILD_IN_ACTION set, one test lets the action build its own, which takes minutes.
"""

import json
import os
import re
import subprocess
import unittest

import yaml
from cli.harness import ROOT, URLWARD, ScratchTest

ACTION = yaml.safe_load((ROOT / "action.yml").read_text("utf-8"))
SCRIPTS = {step["id"]: step for step in ACTION["runs"]["steps"] if "run" in step}
BASH = ["bash", "--noprofile", "--norc", "-eo", "pipefail", "-c"]


class Action(ScratchTest):
    def setUp(self):
        super().setUp()
        self.tree, self.temporary = self.folder / "tree", self.folder / "temporary"
        (self.tree / "my docs").mkdir(parents=True)
        self.temporary.mkdir()
        (self.tree / "good.md").write_text("https://example.com/\n")
        (self.tree / "my docs/bad.md").write_text("https://pаypal.com/\n", "utf-8")

    def step(self, name, **given):
        inputs = {key: each["default"] for key, each in ACTION["inputs"].items()}
        inputs |= {"command": URLWARD} | given
        environment = os.environ | {
            "GITHUB_ACTION_PATH": str(ROOT),
            "GITHUB_OUTPUT": str(self.folder / "output"),
            "RUNNER_TEMP": str(self.temporary),
        }
        for variable, value in SCRIPTS[name].get("env", {}).items():
            environment[variable] = inputs[re.fullmatch(r"\$\{\{ inputs\.(\w+) }}", value)[1]]
        command = [*BASH, SCRIPTS[name]["run"]]
        return subprocess.run(
            command, cwd=self.tree, env=environment, capture_output=True, text=True, check=False
        )

    def test_the_scripts_pass_shellcheck_and_hold_no_expression(self):
        for step in SCRIPTS.values():
            self.assertNotIn("${{", step["run"])
            script = f"set -eo pipefail\n{step['run']}".encode()
            subprocess.run(["shellcheck", "-s", "bash", "-"], input=script, check=True)

    def test_annotations(self):
        done = self.step("scan")
        self.assertEqual(done.returncode, 1)
        self.assertIn("::error file=my docs/bad.md,line=1,", done.stdout)

    def test_arguments_are_split_and_never_run(self):
        for args, status in (
            ("good.md", 0),
            ("'my docs'", 1),
            ('--exclude "my docs/"\n.', 0),
            ("$(touch ran) ; touch ran", 2),
            ("good.md 'my docs", 2),
        ):
            with self.subTest(args):
                self.assertEqual(self.step("scan", args=args).returncode, status)
        self.assertFalse((self.tree / "ran").exists())

    def test_sarif(self):
        self.assertEqual(self.step("scan", sarif="out/a.sarif", args="--no-such").returncode, 2)
        self.assertFalse((self.tree / "out").exists())
        done, again = (self.step("scan", sarif="out/a.sarif") for _ in range(2))
        self.assertEqual((done.returncode, done.stdout, done.stderr), (1, "", again.stderr))
        (run,) = json.loads((self.tree / "out/a.sarif").read_text("utf-8"))["runs"]
        self.assertEqual({x["ruleId"] for x in run["results"]}, {"lookalike-host", "mixed-script"})

    def test_the_cache_key_is_steady(self):
        self.assertEqual([self.step("source").returncode for _ in range(2)], [0, 0])
        first, second = (self.folder / "output").read_text().splitlines()
        self.assertRegex(first, r"^key=urlward-[\w-]+-[0-9a-f]{64}$")
        self.assertEqual(first, second)

    @unittest.skipUnless("URLWARD_BUILD_IN_ACTION" in os.environ, "it is left to .ci/full")
    def test_it_builds_its_own_command(self):
        built = self.step("build")
        self.assertEqual(built.returncode, 0, built.stderr)
        self.assertIn("::error file=my docs/bad.md", self.step("scan", command="").stdout)
