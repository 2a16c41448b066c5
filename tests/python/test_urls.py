"""parse and normalize."""

import contextlib
import multiprocessing
import pickle
import subprocess
import sys
import unittest
from concurrent.futures import ProcessPoolExecutor

import urlward
from cli.harness import records_for

from python.support import case_urls, copied, releases_the_gil

PARTS = "scheme username password host path query fragment host_kind origin".split()


class Urls(unittest.TestCase):
    def failure(self, call, *args, **options):
        with self.assertRaises(urlward.Error) as caught:
            call(*args, **options)
        return caught.exception

    def test_parse_agrees_with_the_command(self):
        urls = case_urls()
        for standard in ("whatwg", "rfc3986"):
            records = records_for(urls, "parse", "--standard", standard)
            batch = urlward.parse_many(iter(urls), standard=standard)
            for text, record, url in zip(urls, records, batch, strict=True):
                with self.subTest(text=text, standard=standard):
                    if not record["ok"]:
                        self.assertIsNone(url)
                        told, error = (
                            record["errors"][-1],
                            self.failure(urlward.parse, text, standard=standard),
                        )
                        self.assertEqual(
                            (error.code, str(error)),
                            (told["code"], told["message"].partition(" (see --")[0]),
                        )
                        self.assertEqual(
                            text[slice(*error.span)].encode(),
                            text.encode()[told["start"] : told["end"]],
                        )
                        continue
                    record["origin"] = None if record["origin"] == "null" else record["origin"]
                    self.assertEqual(
                        [getattr(url, part) for part in PARTS], [record[part] for part in PARTS]
                    )
                    self.assertEqual((url.href, str(url)), (record["url"],) * 2)
                    self.assertEqual(url.port, int(record["port"]) if record["port"] else None)
                    self.assertEqual({url, copied(url)}, {urlward.parse(text, standard=standard)})

    def test_normalize_agrees_with_the_command(self):
        urls = [*case_urls(), "localhost:3000"]
        for options in (
            {},
            {"level": "key"},
            {"level": "standard"},
            {"standard": "rfc3986"},
            {"base": "http://a/b/c"},
        ):
            flags = [f"--{name}={value}" for name, value in options.items()]
            expected = [record["url"] for record in records_for(urls, "normalize", *flags)]
            self.assertEqual(urlward.normalize_many(urls * 20, **options), expected * 20)
            for text, normal in zip(urls, expected, strict=True):
                if normal is None:
                    self.failure(urlward.normalize, text, **options)
                else:
                    self.assertEqual(urlward.normalize(text, **options), normal)

    def test_a_base_is_text_or_a_url(self):
        base = urlward.parse("https://example.com/a/b")
        self.assertEqual(urlward.parse("../c", base), urlward.parse("/c", base.href))
        self.assertEqual(urlward.parse_many(["c"], base)[0].path, "/a/c")
        error = self.failure(urlward.parse_many, [], "http://é:x")
        self.assertEqual((error.code, error.text[slice(*error.span)]), ("invalid-base", "x"))
        self.assertEqual(
            self.failure(urlward.normalize_many, ["c"], base, standard="rfc3986").code,
            "invalid-base",
        )

    def test_spans_are_indices_of_the_str(self):
        for text, culprit in (
            ("http://😀é.example:8x/", "8x"),
            ("http://é/😀\udcff/", "\udcff"),
            ("http://a\0b", "\0"),
        ):
            error = copied(self.failure(urlward.parse, text))
            self.assertIsInstance(error, urlward.InvalidURLError)
            self.assertIsInstance(error, ValueError)
            self.assertEqual(error.text[slice(*error.span)], culprit)
            self.assertTrue(str(error).isprintable())

    def test_what_pickles_must_keep(self):
        relative = urlward.parse("../A?", standard="rfc3986", reference=True)
        swollen = urlward.parse("http://a/" + "é" * 1_000_000)
        self.assertEqual(copied([relative, swollen]), [relative, swollen])
        self.assertNotEqual(urlward.parse("x:a"), urlward.parse("x:a", standard="rfc3986"))
        self.assertNotEqual(urlward.parse("x:a"), "x:a")
        self.assertEqual(pickle.loads(pickle.dumps(relative, 0)), relative)

    def test_no_password_is_shown(self):
        self.assertEqual(
            repr(urlward.parse("https://jo:secret@a/")), "<urlward.URL https://jo:***@a/>"
        )
        self.assertNotIn("secret", repr(self.failure(urlward.parse, "https://jo:secret@a:x/")))

        url = "http://jo:secret@github.com/"
        results = urlward.lint(url), urlward.Policy(allow_credentials=True).check(url, offline=True)
        self.assertEqual(repr(results).count("'https://jo:***@github.com/'"), 2)
        self.assertNotIn("secret", repr(results))
        hook = "https://hooks.slack.com/services/T0/B0/hunter2"
        policy = urlward.Policy(deny_url=[hook])
        self.assertIn("hooks.slack.com", repr(policy))
        self.assertNotIn("hunter2", repr(policy))
        self.assertNotIn("hunter2", repr(urlward.Policy().narrow(deny_url=[hook])))

    def test_a_process_pool(self):
        with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
            for call in (urlward.parse, urlward.normalize, urlward.lint):
                self.assertEqual(pool.submit(call, "ftp://0x7f.1").result(), call("ftp://0x7f.1"))

    def test_a_port_of_any_size(self):
        self.assertEqual(urlward.parse(f"x://a:{'0' * 5000}99999", standard="rfc3986").port, 99999)
        huge = urlward.parse(f"x://a:{'1' * 5000}", standard="rfc3986")
        self.assertEqual(self.failure(getattr, huge, "port").code, "port-out-of-range")

    def test_a_daemon_thread_does_not_spoil_the_exit(self):
        for work in (
            "normalize_many(['http://a/x'] * 2000)",
            "lint_many(f'http://0x7f.{n}/' for n in range(200))",
            "Policy().check('http://a.test/', resolver=lambda *_: time.sleep(0.001) or [])",
        ):
            script = (
                f"import threading, time, urlward\ndef work():\n while True: urlward.{work}\n"
                "for _ in range(4): threading.Thread(target=work, daemon=True).start()\ntime.sleep(0.1)"
            )
            done = subprocess.run([sys.executable, "-c", script], capture_output=True, check=False)
            self.assertEqual((done.returncode, done.stderr), (0, b""), work)

    def test_unwrap(self):
        google = "https://www.google.com/url?q="
        self.assertEqual(urlward.unwrap(f"{google}{google}https://bücher.example"), "https://xn--bcher-kva.example/")  # fmt: skip
        for text, code in (
            ("localhost:3000", "missing-scheme"),
            (google + "https://a:x/", "port-invalid"),
            (google * 9 + "https://a.example/", "invalid-wrapper"),
        ):
            self.assertEqual(self.failure(urlward.unwrap, text).code, code)

    def test_bad_arguments(self):
        for call, args in ((urlward.parse, [b"x:"]), (urlward.normalize, [None]), (urlward.parse, ["x:", 1]), (urlward.normalize_many, ["x:"]), (urlward.parse_many, [["x:", 1]]), (urlward.URL, [])):  # fmt: skip
            self.assertRaises(TypeError, call, *args)
        for call, options in ((urlward.parse, {"standard": "rfc"}), (urlward.parse, {"reference": True}), (urlward.normalize, {"level": "all"})):  # fmt: skip
            self.assertIsInstance(self.failure(call, "x:", **options), urlward.ArgumentError)
        with contextlib.suppress(AttributeError):
            (url := urlward.parse("http://a/")).host = "b"
        self.assertEqual(url.host, "a")

    def test_an_iterators_own_exception_passes(self):
        self.assertRaises(ZeroDivisionError, urlward.normalize_many, (f"x:{1 / n}" for n in (1, 0)))

    def test_batches_release_the_gil(self):
        urls = ["https://bücher.example/"] * 5000
        self.assertFalse(releases_the_gil(lambda: urlward.parse(urls[0])))
        for batch in (urlward.parse_many, urlward.normalize_many, urlward.lint_many):
            self.assertTrue(releases_the_gil(lambda batch=batch: batch(urls)), batch)
