from cli.harness import ScratchTest, records, run


def rules_of(record):
    return [finding["rule"] for finding in record["findings"]]


class Host(ScratchTest):
    def test_forms_of_a_name(self):
        (record,) = records("host", "WWW.Faß.co.uk")
        self.assertEqual(
            [record[key] for key in ("ascii", "unicode", "display", "suffix", "registrable")],
            ["www.xn--fa-hia.co.uk", *["www.faß.co.uk"] * 2, "co.uk", "xn--fa-hia.co.uk"],
        )
        self.assertEqual(record["conversions"]["idna2003"], "www.fass.co.uk")
        self.assertEqual((record["idna2008"], rules_of(record)), (True, ["idna-deviation"]))

    def test_a_suspect_name_is_displayed_in_punycode(self):
        (record,) = records("host", "xn--80ak6aa92e.com")
        self.assertEqual((record["unicode"], record["display"]), ("аррӏе.com", record["ascii"]))
        self.assertIn("lookalike-host", rules_of(record))

    def test_the_imitated_name(self):
        targets = {
            "www.gíthub.com": "github.com",
            "paypa1.com": "paypal.com",
            "our-bnak.example": "our-bank.example",
            "our-bank-login.example": "our-bank.example",
            "paypal.com.a.example": "paypal.com",
            "büchereı.example": "xn--bcherei-n2a.example",
            "rnicrosoft.com": None,
            "github.com": None,
            "192.0.2.7": None,
            "a b": None,
        }
        own = ("--protect", "our-bank.example,bücherei.example", "--trust", "rnicrosoft.com")
        found = records("host", *own, "--select", "credentials", *targets)
        self.assertEqual({record["input"]: record["imitates"] for record in found}, targets)

    def test_the_closest_of_several_names_is_the_imitated_one(self):
        own = ["zephyrpay.com", "zephyrbay.com", "zephyrpay.de"]
        targets = {
            "zephyrbay.net": "zephyrbay.com",
            "zephyrpya.de": "zephyrpay.de",
            "zephyrpya.com": "zephyrpay.com",
        }
        for names in (own, own[::-1]):
            found = records("host", "--protect", ",".join(names), *targets)
            self.assertEqual({record["input"]: record["imitates"] for record in found}, targets)

    def test_the_profile_decides_what_is_valid(self):
        for profile, valid in (("uts46", [1, 1]), ("uts46-strict", [1, 0]), ("idna2008", [0, 1])):
            names = ["☕.example", "a_b.example"]
            found = records("host", "--idna", profile, "--select", "typosquat", *names)
            self.assertEqual([record["ok"] for record in found], valid)
            self.assertEqual([not record["findings"] for record in found], valid)
            found = records("parse", "--idna", profile, *(f"http://{name}" for name in names))
            self.assertEqual([record["ok"] for record in found], valid)

    def test_parse_gives_the_suffix_of_the_mapped_host(self):
        for options, site in (([], "jo.github.io"), (["--icann-only"], "github.io")):
            for standard in ("whatwg", "rfc3986"):
                (record,) = records("parse", "--standard", standard, *options, "x://A.jo.GitHub.io")
                self.assertEqual(record["registrable"], site)

    def test_a_file_of_protected_names_as_people_save_it(self):
        file = self.folder / "own.txt"
        file.write_text("# ours\r\n\r\n *.Our-Bank.example \r\nwww.bücherei.example", "utf-16")
        names = ["our-bnak.example", "büchereı.example", "our-bank.example"]
        found = records("host", "--protect-file", file, *names)
        self.assertEqual(list(map(rules_of, found)), [["typosquat"], ["lookalike-host"], []])

    def test_a_file_of_trusted_names(self):
        file = self.folder / "known.txt"
        file.write_text("# ours\r\nmy-sẹcurewallẹt.com\r\n*.gíthub.com\r\n", "utf-8-sig")
        names = ["www.my-sẹcurewallẹt.com", "gíthub.com", "my-sẹcurewallẹt.net"]
        found = records("host", "--trust-file", file, *names)
        self.assertEqual(list(map(rules_of, found)), [[], [], ["unlikely-spelling"]])
        self.assertTrue(found[2]["display"].startswith("xn--"))
        file.write_text("good.example\nbank\n")
        done = run("lint", "--trust-file", file, "https://example.com/")
        self.assertEqual(done.returncode, 2)
        self.assertIn("known.txt:2: cannot trust", done.stderr.decode())

    def test_only_a_rule_that_is_denied_refuses_an_unlikely_spelling(self):
        url = "https://my-sẹcurewallẹt.com/"
        self.assertEqual(run("check", "--offline", url).returncode, 0)
        self.assertEqual(
            run("check", "--offline", "--deny-rule=unlikely-spelling", url).returncode, 1
        )

    def test_a_bad_protected_name_stops_the_run(self):
        file = self.folder / "own.txt"
        for bad in ("bank", "https://bank.example/", "192.0.2.7", "a.example,b.example", "a..b"):
            file.write_text(f"good.example\n{bad}\n")
            done = run("lint", "--protect-file", file, "https://example.com/")
            self.assertEqual(done.returncode, 2)
            self.assertIn("own.txt:2: cannot protect", done.stderr.decode())

    def test_the_default_list_can_be_dropped(self):
        self.assertEqual(run("lint", "https://opéra.com/").returncode, 1)
        self.assertEqual(run("lint", "--no-default-protect", "https://opéra.com/").returncode, 0)
