"""{surt} equals the key that the package surt makes of the same normal form."""

import random
import unittest

import surt
import urlward
from cli.harness import ROOT

ID = "0123456789abcdef0123456789ABCDEF"
SHORT_ID = "4hqa0555fwsecu455xqckv45"
PIECES = (
    ["http://", "https://", "ftp://", "http://jo:pw@", "wss://"],
    ["", "", "www.", "WWW12.", "www.www.", "wwwx."],
    ["a.example", "b.a.co.uk.", "bücher.example", "a..example", "com", "a_b.example"],
    ["", "", ":80", ":443", ":21", ":0", ":8443"],
)
SEGMENTS = ["", "A", "b;c", "é", "%2F", "%2541", "%25", "%", "..%2f", "%2f.", "a b", "%23", "%3F", "%0a", "p.aspx", f"(S({SHORT_ID}))", f"({SHORT_ID})"]  # fmt: skip
PAIRS = ["", "a", "a=", "A=1", "a-b=1", "=1", "z=%26y%3D", "b=%2523", "q=a+b%20é", f"jsessionid={ID}", f"PHPSESSID={ID}", f"sid={ID}", f"usid={ID}", f"sid={ID}0", "CFID=1&CFTOKEN=2", "ASPSESSIONIDAQBSDSRT=EOHBLBDDPFCLHKPGGKLILNAM"]  # fmt: skip


def generated(count):
    choose = random.Random(1)
    for _ in range(count):
        path = "/".join(choose.choices(SEGMENTS, k=choose.randrange(5)))
        query = "&".join(choose.choices(PAIRS, k=choose.randrange(4)))
        yield f"{''.join(map(choose.choice, PIECES))}/{path}?{query}#f"


class Surt(unittest.TestCase):
    def compare(self, texts):
        urls = [url for url in urlward.normalize_many(texts, level="standard") if url]
        keys = zip(urls, urlward.normalize_many(urls, get="{surt}"), strict=True)
        wrong = [(url, key, surt.surt(url)) for url, key in keys if key != surt.surt(url)]
        self.assertEqual(wrong[:3], [])
        self.assertGreater(len(urls), 0)

    def test_generated_urls(self):
        self.compare(generated(20_000))

    def test_addresses_and_urls_without_a_host(self):
        self.compare(["http://1.2.3.4:81/a", "http://[2001:db8::1]/", "mailto:Jo@a.example", "dns:A.example", "file:///a/B/", "git+ssh://git@A.example/x/"])  # fmt: skip

    def test_real_urls(self):
        lists = sorted((ROOT.parent / "shared/corpora").glob("*-*k.txt"))
        if not lists:
            self.skipTest("the outside lists are missing")
        self.compare([x for each in lists for x in each.read_text("utf-8", "replace").split("\n")])
