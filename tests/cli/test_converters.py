"""`scan --pre`, with poppler's pdftotext as the converter."""

import shutil
import unittest

from cli.harness import run
from cli.project import ProjectTest
from cli.test_mail import message

TRICK = "https://github.com@other.example/a"
POPPLER = ("--pre", "pdf=pdftotext - -")


def pdf_of(text):
    """The text is in hexadecimal, so that no search of the bytes can find it."""
    page = f"BT /F 9 Tf 9 700 Td <{text.encode().hex()}> Tj ET"
    font = "<</Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>>>"
    objects = [
        "<</Type/Catalog/Pages 2 0 R>>",
        "<</Type/Pages/Kids[3 0 R]/Count 1>>",
        f"<</Type/Page/Parent 2 0 R/MediaBox[0 0 612 792]/Contents 4 0 R/Resources{font}>>",
        f"<</Length {len(page)}>>\nstream\n{page}\nendstream",
    ]
    body = "".join(f"{number} 0 obj\n{each}\nendobj\n" for number, each in enumerate(objects, 1))
    return f"%PDF-1.4\n{body}trailer\n<</Root 1 0 R>>\n%%EOF\n".encode()


class Converters(ProjectTest):
    @unittest.skipUnless(shutil.which("pdftotext"), "poppler is not installed")
    def test_a_pdf_is_read_as_a_file_and_as_an_attachment(self):
        made = message()
        made.add_attachment(pdf_of(TRICK), "application", "pdf", filename="b.pdf")
        self.write({"-a;b.PDF": pdf_of(TRICK), "c.eml": bytes(made)})
        self.assertEqual(self.urlward("scan", ".", "--", status=2, says="is not text"), "")
        shown = self.urlward("scan", *POPPLER, "--format", "concise", "--", ".")
        self.assertEqual(shown.count("error deceptive-userinfo"), 2)
        self.assertIn("part 2 (application/pdf, 'b.pdf')", shown)
        self.write({"d.pdf": b"%PDF-1.4 cut short"})
        self.urlward("scan", *POPPLER, "d.pdf", status=2, says="pdftotext ended with status 1")

    def test_a_part_without_a_name_is_known_by_its_content(self):
        made = message()
        made.add_attachment(pdf_of(TRICK), "application", "pdf")
        self.write({"a.eml": bytes(made)})
        self.assertIn("deceptive-userinfo", self.urlward("scan", *POPPLER, "a.eml"))

    def test_a_converter_that_fails_leaves_the_file_unread(self):
        self.write({"a.x": TRICK})
        for command, cause in (
            ("no-such-program", "is not installed"),
            ('sh -c "cat; exit 3"', "ended with status 3"),
            ('sh -c "kill $$"', "was killed by a signal"),
            ("yes", "wrote more than 64 MiB"),
        ):
            self.assertEqual(self.urlward("scan", f"--pre=x={command}", status=2, says=cause), "")

    def test_no_shell_runs_and_the_file_is_not_fixed(self):
        self.write({"a.x": "http://github.com/"})
        self.urlward("scan", "--pre=x=echo $(touch made) ; touch made", status=0)
        self.urlward("scan", "--pre=x=cat", "--fix", "--unsafe-fixes", says="Checked 1 URL")
        self.assertEqual([each.name for each in self.folder.iterdir()], ["a.x"])
        self.assertEqual((self.folder / "a.x").read_text(), "http://github.com/")

    def test_a_tree_cannot_name_a_converter_or_supply_one(self):
        self.write({"a.x": "", "cat": "#!/bin/sh\ntouch made\n"})
        (self.folder / "cat").chmod(0o755)
        run("scan", "--pre=x=cat", cwd=self.folder, env={"PATH": ".::/usr/bin:/bin"})
        self.write({"urlward.toml": 'pre = ["x=./cat"]'})
        self.urlward("scan", status=2, says="unknown key")
        self.assertFalse((self.folder / "made").exists())

    def test_bad_values(self):
        for value in ("pdf", "pdf=", "=cat", "*.pdf=cat"):
            self.urlward("scan", "--pre", value, status=2, says="--pre")
