"""A URL given in the wrong place must not put its password in a log."""

import re

from cli.harness import ScratchTest, run

# What lets each command go on to judge its options. Nothing here can be looked up.
COMMANDS = {
    "check": ["--offline", "x:"],
    "fetch": ["x:"],
    "host": ["a.example"],
    "scan": ["-"],
    **{name: ["x:"] for name in ("parse", "lint", "explain", "normalize")},
}


class Passwords(ScratchTest):
    def test_no_usage_error_shows_one(self):
        refused = 0
        for command, rest in COMMANDS.items():
            options = re.findall(r"(--[a-z-]+) [A-Za-z{]", run(command, "--help").stdout.decode())
            # This one would make a file of that name, which the other options would then read.
            for option in set(options) - {"--write-baseline"}:
                for url in ("https://jo:hunter2@a.example/", "jo:hunter2,hunter2@a.example"):
                    done = run(command, f"{option}={url}", *rest, cwd=self.folder)
                    refused += done.returncode == 2
                    with self.subTest(command=command, option=option, url=url):
                        self.assertNotIn("hunter2", done.stderr.decode())
        self.assertGreater(refused, 100)
