"""`scan` on messages and mailboxes, which Python's email package writes."""

import base64
import email.policy
import itertools
import json
import mailbox
from email.message import EmailMessage
from email.mime.text import MIMEText

from cli.harness import ScratchTest, records, run

BAD = "https://xn--pypal-4ve.com/login"
TEXT = f"""{{word}} https://a.example/{{word}}?a=1&b=2 and {"x" * 50}
https://www.paypal.com.{"account-check." * 6}example/login, https://{{host}}/
From here on, https://bank.example/<https://other.example/>
"""
HTML = """<p>{word}</p><a href="https://other.example/?a=1&amp;b">https://bank.example/</a>
<a title="{word}" href="https://{host}/{word}">Sign in</a>
"""
# A word and a host that each character set can write.
CHARSETS = {
    "us-ascii": ("word", "paypa1.com"),
    "utf-8": ("слово😀", "pаypal.com"),
    "utf-7": ("слово", "pаypal.com"),
    "iso-8859-1": ("grüße", "gíthub.com"),
    "iso-8859-2": ("żółć", "gíthub.com"),
    "iso-8859-7": ("λέξη", "gοogle.com"),
    "iso-8859-15": ("œuvre", "gíthub.com"),
    "windows-1251": ("слово", "pаypal.com"),
    "windows-1252": ("œuvre", "gíthub.com"),
    "windows-1256": ("كلمة", "paypa1.com"),
    "koi8-r": ("слово", "pаypal.com"),
    "tis-620": ("คำ", "paypa1.com"),
    "shift_jis": ("表示", "pаypal.com"),
    "euc-jp": ("表示", "pаypal.com"),
    "iso-2022-jp": ("表示", "pаypal.com"),
    "euc-kr": ("낱말", "pаypal.com"),
    "gb2312": ("单词", "pаypal.com"),
    "gb18030": ("单词", "pаypal.com"),
    "big5": ("單詞", "gοogle.com"),
}


def message(body="Hello.", **options):
    made = EmailMessage()
    made["From"] = "a@sender.example"
    made["Message-ID"] = "<1@sender.example>"
    made.set_content(body, **options)
    return made


def judgements(found):
    return [(each["input"], each["host"], each["findings"]) for each in found]


class Mail(ScratchTest):
    def save(self, content, name="a.eml"):
        (self.folder / name).write_bytes(bytes(content))
        return self.folder / name

    def scan(self, content, name="a.eml", is_whole=True):
        done = run("scan", "--format", "jsonl", self.save(content, name))
        self.assertIn(done.returncode, (0, 1) if is_whole else (2,), done.stderr)
        return [json.loads(line) for line in done.stdout.splitlines()]

    def parts(self, content, name="a.eml", **options):
        found = self.scan(content, name, **options)
        return [(each["mail"]["part"], each["input"]) for each in found]

    def skipped(self, content):
        """What --fail-on-skip says, less the file's name."""
        done = run("scan", "--fail-on-skip", self.save(content).name, cwd=self.folder)
        self.assertEqual(done.returncode, 2, done)
        return done.stderr.decode().replace("urlward: a.eml:", "")

    def test_every_encoding_gives_the_findings_of_the_plain_body(self):
        for (charset, (word, host)), (subtype, name, template) in itertools.product(
            CHARSETS.items(), (("plain", "a.txt", TEXT), ("html", "a.html", HTML))
        ):
            body = template.format(word=word, host=host)
            expected = judgements(self.scan(body.encode(), name))
            self.assertGreaterEqual(sum(bool(findings) for _, _, findings in expected), 2)
            written = {"MIMEText": MIMEText(body, subtype, charset).as_bytes()}
            for cte, policy in itertools.product(
                ("8bit", "base64", "quoted-printable"), (email.policy.default, email.policy.SMTP)
            ):
                made = message(body, subtype=subtype, charset=charset, cte=cte)
                written[cte, policy.linesep] = made.as_bytes(policy=policy)
            for way, content in written.items():
                with self.subTest(charset=charset, subtype=subtype, way=way):
                    self.assertEqual(judgements(self.scan(content)), expected)

    def test_attachments_in_utf_16_and_utf_32(self):
        for charset, declared in (
            *itertools.product(("utf-16", "utf-32"), (0, 1)),
            ("utf-16-be", 1),
        ):
            made = message()
            made.add_attachment(
                "see https://pаypal.com/".encode(charset),
                *("text", "plain"),
                params={"charset": charset} if declared else {},
            )
            with self.subTest(charset, declared=declared):
                self.assertEqual(self.parts(made), [("2", "https://pаypal.com/")])

    def test_a_wrong_declaration_loses_no_bytes(self):
        head = b"From: a@b.example\nContent-Type: text/plain; charset=%s\n\n"
        for charset in (b"us-ascii", b"utf-16", b"x-unknown"):
            content = head % charset + "https://pаypal.com/".encode()
            self.assertEqual(self.parts(content), [("1", "https://pаypal.com/")])
        self.assertIn(
            "part 1 (text/plain) has an unknown or wrong character set", self.skipped(content)
        )

    def test_a_finding_names_the_message_and_the_part(self):
        inner = message("Hello.")
        inner["Subject"] = "Grüße von pаypal.com"
        inner.add_alternative(f'<a href="{BAD}">x</a>', subtype="html", cte="base64")
        made = message(f"First\nand {BAD}", cte="8bit")
        made.add_attachment(inner)
        made.add_attachment(inner.as_bytes(), "application", "octet-stream", filename="b.eml")
        page = b"<a href='https://a&#46;example/'>"
        made.add_attachment(page, "application", "octet-stream", filename="é\x1b.html")
        found = self.scan(made)
        self.assertEqual(
            [each["mail"]["part"] for each in found],
            ["1", "2.header", "2.2", "3.header", "3.2", "4"],
        )
        self.assertEqual(
            found[-1]["mail"],
            {
                "message": 1,
                "message_id": "<1@sender.example>",
                "part": "4",
                "type": "application/octet-stream",
                "filename": "é\x1b.html",
            },
        )
        lines = (self.folder / "a.eml").read_text().splitlines()
        self.assertEqual(lines[found[0]["line"] - 1][found[0]["column"] - 1 :], BAD)
        self.assertTrue(lines[found[1]["line"] - 1].startswith("Subject:"))
        self.assertIn(BAD.encode()[:20], base64.b64decode(lines[found[2]["line"] - 1]))
        shown = run("scan", self.folder / "a.eml").stdout.decode()
        self.assertIn("; in message 1, part 2.2 (text/html)\n", shown)

    def test_a_mailbox(self):
        box = mailbox.mbox(self.folder / "Inbox")
        for number in range(3000):
            cte = ("base64", "quoted-printable", "8bit")[number % 3]
            box.add(message(f"From me at 1:00\n{'x ' * number}https://a.example/{number}", cte=cte))
        box.close()
        content = (self.folder / "Inbox").read_bytes()
        expected = [(number + 1, f"https://a.example/{number}") for number in range(3000)]
        for found in (
            records("scan", self.folder),
            records("scan", "-", stdin=content),
            records("scan", "-", stdin=content.replace(b">From", b"From").replace(b"\n", b"\r\n")),
        ):
            self.assertEqual([(each["mail"]["message"], each["input"]) for each in found], expected)
            self.assertTrue(content.splitlines()[found[-1]["line"] - 1].endswith(b"/2999"))

    def test_mail_is_known_without_its_extension_and_however_it_was_saved(self):
        text = message(BAD, cte="base64").as_string()
        for name, content in {
            "1700000000.M1.host:2,S": text.encode(),
            "1700000000.M2.mx.example.pl": text.encode(),
            "pasted.txt": b"\n" + text.encode(),
            "1.emlx": f"{len(text)}    \n{text}<?xml?><!DOCTYPE a 'http://a.example/'>".encode(),
            "original.txt": text.encode("utf-8-sig"),
            "utf16.eml": text.encode("utf-16"),
            "mac.eml": text.replace("\n", "\r").encode(),
            "padded.eml": b"\r\n" + text.encode(),
            "envelope.eml": b"From nobody\n" + text.encode(),
        }.items():
            with self.subTest(name):
                self.assertEqual(self.parts(content, name), [("1", BAD)])

    def test_other_files_with_fields_are_no_mail(self):
        text = b"From: a\nContent-Type: text/plain\n\nhttps://a.example/"
        for name, content in (("a.patch", text), ("a.yml", text), ("NOTES", text[8:])):
            self.assertEqual([each["mail"] for each in self.scan(content, name)], [None], name)

    def test_lines_that_a_reader_joins(self):
        whole = "https://www.paypal.com.bad.example/"
        for kind, body in (
            ("plain; format=flowed; delsp=yes", "> https://www.paypal.com \n> .bad.example/\nx"),
            ("calendar", "URL:ht\r\n tps://www.paypal.com\r\n .bad.example/\r\nEND:VEVENT"),
        ):
            content = f"Content-Type: text/{kind}\n\n{body}".encode()
            self.assertEqual(self.parts(content), [("1", whole)])

    def test_spaces_after_a_soft_line_break(self):
        head = b"Content-Transfer-Encoding: quoted-printable\n\n"
        found = self.parts(head + b"https://www.paypal.com.= \t\r\nbad.example/")
        self.assertEqual(found, [("1", "https://www.paypal.com.bad.example/")])

    def test_a_mailbox_without_dates(self):
        entry = b"From nobody\n" + bytes(message(BAD, cte="base64"))
        self.assertEqual(self.parts(entry * 2, "a.mbox"), [("1", BAD)] * 2)

    def test_a_long_line_does_not_end_a_multipart(self):
        content = f"Content-Type: multipart/mixed; boundary=b\n\n--b\n\n{'x' * 20_000}\n"
        self.assertEqual(self.parts(f"{content}--b\n\n{BAD}\n--b--\n".encode()), [("2", BAD)])

    def test_pictures_and_signatures_are_only_counted(self):
        made = message()
        made.add_attachment(b"\x89PNG\0", "image", "png")
        made.add_attachment(b"\xff\xd8\xff", "application", "octet-stream", filename="a.JPG")
        made.add_attachment(b"\x89PNG\0", "image", "png", filename="a.png@01DA2B3C.4D5E6F70")
        made.add_attachment(b"0\x82\0", "application", "pkcs7-signature", filename="smime.p7s")
        made.add_attachment(b"-----BEGIN", "application", "pgp-signature")
        done = run("scan", self.save(made))
        self.assertEqual(done.returncode, 0)
        self.assertIn(b"skipped 5 mail parts (pictures and signatures: 5)", done.stderr)
        self.assertIn("part 2 (image/png) is a picture or a signature", self.skipped(made))

    def test_a_document_or_an_archive_is_not_clean_under_any_label(self):
        for content, kind, name in (
            (b"%PDF-1.4", "application/pdf", "a.pdf"),
            (b"%PDF-1.4", "image/png", "a.png"),
            (b"%PDF-1.4", "text/plain", "a.pdf"),
            (b"PK\3\4\0", "application/pgp-signature", None),
            (b"\xd0\xcf\x11\xe0\0", "text/plain", "a.doc"),
            (b"\x89PNG\0", "image/png", "a.iso"),
            (b"0\x82\0", "application/pkcs7-mime", "smime.p7m"),
        ):
            made = message()
            made.add_attachment(content, *kind.split("/"), filename=name)
            self.save(made)
            done = run("scan", self.folder)
            with self.subTest(kind, name=name):
                self.assertEqual(done.returncode, 2)
                self.assertIn(b"is not text, and was not scanned", done.stderr)

    def test_malformed_mail_is_searched_and_counted(self):
        multipart = "From: a\nContent-Type: multipart/mixed; boundary=b\n\n"
        encoded = base64.b64encode(BAD.encode()).decode()
        for text in (
            f"No header at all, only {BAD}\n",
            f"{multipart}--b\n{'A' * 10_000}: b\n\n--b\n\n{BAD}\n--b--\n",
            f"{multipart}--b\nContent-Transfer-Encoding: base64\n\n{encoded}\n--b\nContent-Ty",
            f"{multipart}--wrong\n\n{BAD}\n",
            f"Content-Transfer-Encoding: base64\nContent-Transfer-Encoding: 8bit\nA: {BAD}\n\n",
        ):
            with self.subTest(text):
                self.assertEqual(
                    [url for _, url in self.parts(text.encode(), is_whole=False)], [BAD]
                )
                self.assertIn("is malformed", self.skipped(text.encode()))

    def test_a_stray_line_in_a_header_is_searched_and_only_counted(self):
        content = f"From: a\nNo blank line before {BAD}\n\n".encode()
        self.assertEqual([url for _, url in self.parts(content)], [BAD])
        self.assertIn("a line in its header that is no field", self.skipped(content))

    def test_a_part_that_readers_decode_differently_is_counted(self):
        for encoding, body in (('"base64"', "YQ=="), ("base64", "YQ==\nYQ=="), ("base64", BAD)):
            content = f"Content-Transfer-Encoding: {encoding}\n\n{body}\n".encode()
            self.assertIn("part 1 (text/plain) is malformed", self.skipped(content))

    def test_the_senders_domain_is_linted(self):
        made = message("paypa1.com is only mentioned here.")
        made["Reply-To"] = "PayPal <service@paypa1.com>"
        made["To"] = "jo@paypa1.com"
        (found,) = self.scan(made)
        self.assertEqual(
            (found["host"], found["findings"][0]["rule"]), ("paypa1.com", "ascii-lookalike")
        )

    def test_a_senders_name_that_shows_another_site(self):
        def rules(field):
            found = self.scan(f"From: {field}\nMessage-ID: <1@a.example>\n\nHello\n".encode())
            return [finding["rule"] for each in found for finding in each["findings"]]

        for name in (
            '"service@paypal.com"',
            "PayPal.com",
            "=?utf-8?q?service=40paypal.com?=",
            '"Jo <jo@bank.example>"',
        ):
            self.assertEqual(rules(f"{name} <x@other.example>"), ["misleading-link"], name)
        for field in (
            '"jo@a.example" <jo@mail.a.example>',
            "Jo.Li <jo@a.example>",
            "Amazon.com <a@amazon.de>",
            "x@a.example",
            '"jo@gmail.com via Dev" <dev@a.example>',
        ):
            self.assertEqual(rules(field), [], field)

    def test_text_outside_the_parts_is_searched(self):
        multipart = "From: a\nContent-Type: multipart/mixed; boundary=b\n\n"
        content = f"{multipart}{BAD}1\n--b\n{BAD}2\n\nx\n--b--\n{BAD}3\n".encode()
        self.assertEqual([url[-1] for _, url in self.parts(content)], ["1", "2", "3"])

    def test_limits(self):
        body = message(BAD, cte="base64").as_bytes()
        forward = b"Content-Type: message/rfc822\n\n"
        self.assertEqual([url for _, url in self.parts(forward * 32 + body)], [BAD])
        multipart = b"Content-Type: multipart/mixed; boundary=%d\n\n--%d\n"
        for why, content in {
            "forwarded": forward * 33 + body,
            "nested": b"".join(multipart % (i, i) for i in range(2000)) + body,
            "parts": multipart % (0, 0) + b"\n--0\n" * 20_000 + body,
            "fields": b"A: b\n" * 20_000 + body,
            "encoded words": b"Subject: " + b"=?a?q?a" * 100_000 + b"\n" + body,
            "decoded size": forward * 8 + body + b"AAAA\n" * 10_000_000,
        }.items():
            with self.subTest(why):
                self.assertIn("is too large or too complex", self.skipped(content))

    def test_the_message_after_one_that_is_too_large_is_read(self):
        entry = b"From a Sat Jan  3 01:05:34 2026\nFrom: a\n\n%s\n" % BAD.encode()
        content = entry + (b"x" * 999 + b"\n") * 140_000 + entry
        found = self.scan(content, is_whole=False)
        self.assertEqual([(e["mail"]["message"], e["line"]) for e in found], [(1, 4), (2, 140_008)])
        self.assertIn("2: message 1 is too large", self.skipped(content))

    def test_mail_is_never_rewritten_and_cannot_excuse_itself(self):
        content = message("curl http://github.com/ urlward: ignore[hsts-downgrade]").as_bytes()
        for name in ("a.eml", "message"):
            done = run("scan", "--fix", "--unsafe-fixes", self.save(content, name))
            self.assertIn(b"hsts-downgrade", done.stdout)
            self.assertEqual((self.folder / name).read_bytes(), content)

    def test_gmime_is_loaded_only_for_mail(self):
        def loads_gmime(*args):
            return b"libgmime" in run(*args, env={"LD_DEBUG": "files"}).stderr

        self.assertFalse(loads_gmime("scan", self.save(BAD.encode(), "a.txt")))
        self.assertTrue(loads_gmime("scan", self.save(message())))

    def test_without_gmime_mail_is_not_called_clean(self):
        self.save(b"", "libgmime-3.0.so.0")
        broken = {"LD_LIBRARY_PATH": str(self.folder)}
        done = run("scan", self.save(message(BAD)), env=broken)
        self.assertEqual(done.returncode, 2)
        self.assertIn(b"mail needs GMime 3", done.stderr)
        self.assertIn(b"(mail, which needs GMime: 1)", run("scan", self.folder, env=broken).stderr)
