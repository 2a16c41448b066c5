"""What a file keeps when --fix replaces it, and what is left when the command is killed."""

import errno
import os
import subprocess

from cli.harness import URLWARD
from cli.project import BAD, ProjectTest

OLD, NEW = "http://github.com/\n", "https://github.com/\n"
FIX = ("scan", "--fix", "--unsafe-fixes")


class Rewriting(ProjectTest):
    def setUp(self):
        super().setUp()
        self.write({"a.txt": OLD})
        self.file = self.folder / "a.txt"

    def tool(self, *command):
        return subprocess.run(command, cwd=self.folder, capture_output=True, check=False)

    def require_attributes(self):
        try:
            os.setxattr(self.file, "user.origin", b"\0mine")
        except OSError as fault:
            if fault.errno != errno.ENOTSUP:
                raise
            self.skipTest("the temporary folder has no extended attributes")

    def test_a_closed_stream_never_becomes_a_file(self):
        names = [f"{n}.txt" for n in range(600)]
        for closed in (">&-", "2>&-", "<&- >&- 2>&-"):
            self.write(dict.fromkeys(names, OLD + BAD * 3))
            self.tool("sh", "-c", f'"$@" {closed}', "sh", URLWARD, *FIX, "--jobs", "4")
            contents = {(self.folder / name).read_text() for name in names}
            self.assertLessEqual(contents, {OLD + BAD * 3, NEW + BAD * 3})
            self.assertIn(NEW + BAD * 3, contents)

    def test_the_acl_and_extended_attributes_are_kept(self):
        self.require_attributes()
        self.file.chmod(0o600)
        self.tool("setfacl", "-m", "u:12345:rw", "a.txt").check_returncode()
        before = self.tool("getfacl", "a.txt").stdout
        self.urlward(*FIX, status=0)
        self.assertEqual(self.file.read_text(), NEW)
        self.assertEqual(self.tool("getfacl", "a.txt").stdout, before)
        self.assertEqual(os.getxattr(self.file, "user.origin"), b"\0mine")

    def test_the_folders_default_acl_is_not_inherited(self):
        self.require_attributes()
        self.tool("setfacl", "-d", "-m", "u:12345:rw", ".").check_returncode()
        self.urlward(*FIX, status=0, says="Fixed 1")
        self.assertNotIn(b"12345", self.tool("getfacl", "a.txt").stdout)

    def test_a_file_with_hard_links_is_refused(self):
        os.link(self.file, self.folder / "b.txt")
        self.urlward(*FIX, status=2, says="a.txt: it would lose its hard links")
        self.assertEqual((self.file.read_text(), self.file.stat().st_nlink), (OLD, 2))

    def test_a_kill_leaves_nothing_that_a_scan_reports(self):
        for calls, leftovers in (("write", 0), ("fsync", 0), ("/^rename", 1)):
            kill = ("strace", "-f", "-o", os.devnull, "-e", f"inject={calls}:signal=KILL")
            done = self.tool(*kill, URLWARD, *FIX, "--jobs", "1")
            self.assertEqual(done.returncode, -9, done.stderr)
            self.assertEqual(self.file.read_text(), OLD)
            self.assertEqual(len([*self.folder.iterdir()]), 1 + leftovers)
        listed = self.urlward("scan", "--format", "jsonl", says="left by a killed urlward: 1")
        self.assertEqual(len(listed.splitlines()), 1)

    def test_a_name_like_that_of_a_draft_hides_nothing(self):
        self.write({".urlward-1": BAD})
        self.assertEqual(self.flagged(), [".urlward-1", "a.txt"])
