"""`scan` leaves out what real git ignores, and nothing else."""

import json
import os
import random
import subprocess

from cli.harness import run
from cli.project import BAD, ProjectTest

IGNORES = {
    ".gitignore": "\ufeff# c\r\n*.log\r\n!keep.log\r\n/top\nbuild/\ndoc/*.txt\na/**/z\nall/**\n!all/in\n\\#x\nsp \n[0-9]?\n",
    "sub/.gitignore": "!*.log\n/only\n",
}
NAMES = """x.log keep.log top build/x sub/top sub/x.log sub/only only other/build doc/a.txt doc/b/a.txt
    sub/doc/a.txt a/z a/b/c/z az all/x all/in all/d/in #x sp 1a 1ab .hidden/x sub/build/y""".split()

PARTS = ["a", "b", "ab", "a b", "a ", "é", "[a", "-", "!a", "#a", "a\\", "]", "A", "z"]
GLOBS = [
    *PARTS, "a", "b", "a", "b", "*", "*", "**", "**", "**", "***", "?", "??", "a*", "*b", "*a*", ".",
    "..", "", "[ab]", "[!a]", "[^a]", "[]]", "[a-]", "[z-a]", "[--b]", "[a-b-z]", "[a/]", "[\\]]",
    "[[:alpha:]]", "[[:punct:]a]", "[![:upper:]]", "[[:nope:]]", "[[:a]", "[[.a.]]", "[[=a=]]",
    "[é]?", "\\a", "a\\ ", "a\\\\", "\\[a", "\\!a", "\\#a", "\\*", "**b", "a\0b",
]  # fmt: skip


def generated_line(draw):
    body = draw.choice(GLOBS)
    for _ in range(draw.choice((0, 0, 1, 1, 2, 3, 4))):
        body += draw.choice(("/",) * 12 + ("\\/", "//")) + draw.choice(GLOBS)
    start = draw.choice(("",) * 8 + ("!", "!", "!", "/", "/", "!/", "./", " ", "**/", "\ufeff"))
    return start + body + draw.choice(("",) * 8 + ("/", "/", "//", " ", "/ ", "\t", "\r", "\r\r"))


def generated_tree(draw, top):
    files = {}
    for _ in range(25):
        names = draw.choices(PARTS, [8, 8] + [1] * (len(PARTS) - 2), k=draw.randint(1, 6))
        path = "/".join([top, *names])
        if not any(f"{path}/".startswith(f"{old}/") or old.startswith(f"{path}/") for old in files):
            files[path] = BAD
    for folder in [top, *(path.rpartition("/")[0] for path in draw.sample(sorted(files), 1))]:
        lines = [generated_line(draw) for _ in range(draw.randint(1, 4))]
        files[f"{folder}/.gitignore"] = "\n".join(lines)
    return files


class Gitignore(ProjectTest):
    def git(self, *args):
        env = {**os.environ, "GIT_CONFIG_GLOBAL": os.devnull, "XDG_CONFIG_HOME": str(self.folder)}
        return subprocess.check_output(["git", *args], cwd=self.folder, env=env, text=True)

    def test_gitignore_is_read_as_git_reads_it(self):
        self.write(IGNORES | dict.fromkeys(NAMES, BAD))
        self.git("init", "--quiet")
        self.write({".git/x": BAD})
        listed = set(self.git("ls-files", "--others", "--exclude-standard").split()) - set(IGNORES)
        self.assertEqual(set(self.flagged()), listed)
        self.assertEqual(self.flagged(cwd="doc"), ["b/a.txt"])
        self.assertEqual(self.flagged("x.log", "build"), ["x.log", "build/x"])
        self.assertEqual(set(self.flagged("--isolated")), set(NAMES))

    def assert_same_as_git(self):
        listed = self.git("ls-files", "-z", "--others", "--exclude-standard").split("\0")[:-1]
        kept = {name for name in listed if not name.endswith(".gitignore")}
        scanned = self.urlward("scan", "--format", "jsonl").splitlines()
        self.assertEqual({json.loads(line)["source"] for line in scanned} ^ kept, set())
        return kept

    def test_generated_patterns(self):
        draw = random.Random(int(os.environ.get("URLWARD_TEST_SEED", "1")))
        files = {}
        for number in range(400):
            files |= generated_tree(draw, str(number))
        self.write(files)
        self.git("init", "--quiet")
        ignored = sum(text == BAD for text in files.values()) - len(self.assert_same_as_git())
        self.assertGreater(ignored, 400)

    def test_a_file_that_git_cannot_read_hides_nothing(self):
        self.write({"a/.gitignore": "x\ny\n".encode("utf-16"), "b/.gitignore": "x\ry\r"})
        self.write(dict.fromkeys(("a/x", "a/y", "b/x", "b/y"), BAD))
        self.git("init", "--quiet")
        self.assertEqual(len(self.assert_same_as_git()), 4)

    def test_a_repository_inside_another_has_its_own_patterns(self):
        self.write({".gitignore": "*.log", "a.log": BAD, "inner/a.log": BAD})
        self.git("init", "--quiet")
        self.git("init", "--quiet", "inner")
        self.assertEqual(self.flagged(), ["inner/a.log"])

    def test_a_tracked_file_is_read_though_it_is_ignored(self):
        names = ["a.log", "b.log", "out/d/a", "out/d/b", "out/e/a", "out.d/a", "out/é\n"]
        self.write({".gitignore": "*.log\nout*/\n!b\n", **dict.fromkeys(names, BAD)})
        self.git("init", "--quiet")
        self.git("add", "--force", "a.log", "out/d/a", "out.d")
        self.assertEqual(self.flagged(), ["a.log", "out/d/a", "out.d/a"])
        self.assertEqual(self.flagged("--exclude=*.log", self.folder / "out.d", "."), [f"{self.folder}/out.d/a", "out/d/a", "out.d/a"])  # fmt: skip
        self.git(
            "-c", "user.name=a", "-c", "user.email=a@a.example", "commit", "--quiet", "-m", "a"
        )
        self.git("add", ".gitignore")
        self.git("worktree", "add", "--quiet", "out/linked")
        self.write({"out/linked/.gitignore": "*"})
        self.assertEqual(self.flagged(cwd="out/linked"), ["a.log", "out/d/a", "out.d/a"])

    def test_nothing_of_the_repository_is_run(self):
        script = f"#!/bin/sh\ntouch {self.folder}/ran\n"
        self.write({".gitignore": "a", "a": BAD, "git": script})
        (self.folder / "git").chmod(0o755)
        self.git("init", "--quiet")
        self.git("add", "--force", "a")
        for key in ("core.fsmonitor", "core.pager", "pager.ls-files", "core.sshCommand"):
            self.git("config", key, str(self.folder / "git"))
        env = {**os.environ, "PATH": f".::{os.environ['PATH']}", "GIT_INDEX_FILE": "other"}
        self.assertIn(b"a:1:", run("scan", cwd=self.folder, env=env).stdout)
        self.assertFalse((self.folder / "ran").exists())
        self.git("ls-files")
        self.assertTrue((self.folder / "ran").exists(), "git by itself does run it")

    def test_it_is_said_when_git_cannot_answer(self):
        self.write({".gitignore": "a", "a": BAD})
        self.git("init", "--quiet")
        self.git("add", "--force", "a")
        done = run("scan", cwd=self.folder, env={**os.environ, "PATH": str(self.folder)})
        self.assertIn(b"even if it is tracked, since git is not installed", done.stderr)
        self.write({".git/index": "broken"})
        self.flagged(status=0, says="since git ended with status 128")
