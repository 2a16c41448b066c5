"""What people see."""

import re
import shutil
import subprocess

from cli.harness import URLWARD, ScratchTest, run
from cli.terminal import moves_or_reorders, on_terminal, width

HOSTILE = "\x1b[2J\r\u009b\u202e\u2067\u05d0\u0627\u2028"
COMMANDS = (
    ["lint", "--all"],
    ["lint", "--format", "concise"],
    ["parse"],
    ["explain"],
    ["host"],
    ["check", "--offline"],
)


class Output(ScratchTest):
    def test_input_cannot_move_the_cursor_or_reorder_text(self):
        file = self.folder / HOSTILE
        file.write_text("http://0x1/\nnope\n")
        urls = [f"http://{HOSTILE}/", f"http://a/{HOSTILE}", f"x://{HOSTILE}@\u05d0/", HOSTILE]
        for command in COMMANDS:
            for rest in (urls, ["-f", file], ["-f", f"{file}x"], [f"--{HOSTILE}"]):
                done = run(*command, *rest)
                self.assertEqual(moves_or_reorders((done.stdout + done.stderr).decode()), [])

    def test_json_is_harmless_on_a_terminal(self):
        done = run("parse", "--format", "jsonl", "http://a/\x1b\x7f\u009b\u202e\u2028\U000e0041")
        self.assertEqual(moves_or_reorders(done.stdout.decode()), [])

    def test_passwords_are_masked(self):
        urls = [
            "http://jo:hunter2@0x1/",
            "jo:hunter2@a",
            "http://jo:hunter2/x@a",
            "x://:hunter2 @a",
        ]
        for command in COMMANDS:
            for rest in (urls, ["-f", urls[0]], ["--input", urls[0]], [f"-{urls[0]}"]):
                done = run(*command, *rest)
                self.assertNotIn(b"hunter2", done.stdout + done.stderr)

    def test_marks_line_up_and_fit(self):
        for before in ("", "日本語", "e\u0301\u05d0", "x" * 500, "語" * 500):
            for after in ("", "y" * 500):
                url = f"https://a.example/{before}\u200b{after}"
                _, shown, marks, *_ = on_terminal("lint", url, NO_COLOR="1").split("\n")
                self.assertEqual(marks, " " * width(shown[: shown.index("<U+200B>")]) + "^~~~~~~~")
                self.assertLessEqual(width(shown), 80)

    def test_colour_only_on_a_terminal_and_never_under_no_color(self):
        self.assertIn("\x1b[", on_terminal("lint", "http://0x1/"))
        self.assertNotIn("\x1b", on_terminal("lint", "http://0x1/", NO_COLOR="1"))
        self.assertNotIn(b"\x1b", run("lint", "http://0x1/").stdout)

    def test_each_command_has_help_with_examples_that_fits(self):
        overview = run("--help").stdout.decode()
        commands = re.findall(r"^  (\w+)  ", overview, re.MULTILINE)
        self.assertIn("lint", commands)
        for command in commands:
            done = run(command, "--help")
            self.assertEqual(done.returncode, 0)
            self.assertRegex(done.stdout.decode(), rf"Examples:\n  urlward {command}\b")
            self.assertLessEqual(max(map(len, done.stdout.splitlines())), 80)

    def test_version_names_unicode_and_each_dependency(self):
        text = run("--version").stdout.decode()
        self.assertEqual(
            " ".join(re.findall(r"^(\S+) (?:\d+\.|libre2\.so\.)\d", text, re.MULTILINE)),
            "urlward Unicode ICU libidn2 libpsl RE2 libcurl CLI11 nlohmann-json simdjson toml++",
        )
        self.assertEqual(run("-V").stdout.decode(), text)

    def test_version_works_without_the_transfer_program(self):
        alone = shutil.copy(URLWARD, self.folder)
        text = subprocess.run([alone, "-V"], capture_output=True, check=True).stdout
        self.assertEqual(text, re.sub(rb"libcurl .*\n", b"", run("-V").stdout))

    def test_the_help_command_equals_the_option(self):
        for words in ([], ["lint"], ["check"], ["fetch"], ["data"], ["data", "update"]):
            done = run("help", *words)
            self.assertEqual((done.returncode, done.stdout), (0, run(*words, "--help").stdout))
        self.assertEqual(run("help", "help").stdout, run("--help").stdout)
        self.assertEqual(run("help", "scan", "--exclude").stdout, run("scan", "-h").stdout)
        self.assertIn(b"urlward: ignore[", run("help", "scan").stdout)

    def test_a_file_name_in_place_of_a_url_gets_a_hint(self):
        (self.folder / "README.md").touch()
        for args, is_hinted in (
            (["lint", "README.md"], True),
            (["lint", "."], True),
            (["normalize", "https://example.com/", "README.md"], True),
            (["lint", "missing.md"], False),
            (["lint", "--", "README.md"], False),
            (["parse", "--base", "https://example.com/", "README.md"], False),
        ):
            said = run(*args, cwd=self.folder).stderr
            self.assertEqual(b"'urlward scan'" in said and b" -f " in said, is_hinted, args)
