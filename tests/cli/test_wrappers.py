"""Link wrappers, and other URLs inside a URL."""

import base64
import configparser
import re
import unittest
from urllib.parse import quote

from cli.harness import ROOT, records, records_for, run

GOOD = "https://my-shop.example/a_b?q=1&r=%2F"
BAD = "https://xn--pypal-4ve.com/login"
SAFE_LINKS = "https://eur02.safelinks.protection.outlook.com/?url="


def escaped(url):
    return quote(url, safe="")


def version_2(url):
    return quote(url).replace("-", "%2D").replace("_", "%5F").translate(str.maketrans("%/", "-_"))


def version_3(url):
    def stars(run):
        return b"*" if len(run[0]) == 1 else b"**" + bytes([ord("A") + len(run[0]) - 2])

    runs = re.compile(rb"[%#;*\x80-\xff]+")
    replaced = b"".join(runs.findall(url.encode()))
    kept = runs.sub(stars, url.encode()).decode()
    return f"__{kept}__;{base64.urlsafe_b64encode(replaced).decode().rstrip('=')}!!Org!Sig$"


def after_scheme(url):
    return url.removeprefix("https://")


# A link for each section of the list, with the function that encodes its target.
LINKS = {
    "Microsoft Safe Links": ("usg01.safelinks.protection.office365.us/ap/t-59584e83/?url={}&data=05", escaped),
    "Microsoft Safe Links, in Teams": ("statics.teams.cdn.office.net/evergreen-assets/safelinks/1/atp-safelinks.html?url={}", escaped),
    "Microsoft Safe Links, in Outlook on the web": ("outlook.office.com/mail/safelink.html?url={}&corid=1", escaped),
    "Proofpoint URL Defense, version 1": ("urldefense.proofpoint.com/v1/url?u={}&amp;k=AAA", escaped),
    "Proofpoint URL Defense, version 2": ("urldefense.us/v2/url?u={}&d=Dw&e=", version_2),
    "Proofpoint URL Defense, version 3": ("urldefense.com/v3/{}", version_3),
    "Barracuda Link Protection": ("linkprotect.cudasvc.com/url?a={}&c=E,1,Ab,&typo=1", escaped),
    "Cisco Secure Email": ("secure-web.cisco.com/1AbC-dEf/{}", escaped),
    "Sophos Email": ("eu-west-1.protection.sophos.com?d=a.example&u={}&i=x", lambda url: base64.b64encode(url.encode()).decode()),
    "Symantec Click-time": ("clicktime.symantec.com/3MnsciF?u={}", escaped),
    "Trend Micro Time-of-Click": ("cas5-0-urlprotect.trendmicro.com:443/wis/clicktime/v1/query?url={}&umid=1", escaped),
    "FireEye Email Security": ("protect2.fireeye.com/v1/url?k=1&amp;q=1&amp;u={}", escaped),
    "Check Point": ("protect.checkpoint.com/v2/r01/___{}___.YzJ1OmV4", str),
    "AppRiver": ("link.edgepilot.com/s/0a1b2c3d/AbCdEf?u={}", escaped),
    "Postmark": ("click.pstmrk.it/2sm/{}/Zz9/QW1/aa", lambda url: escaped(after_scheme(url))),
    "GovDelivery": ("links-2.govdelivery.com/CL0/{}/1/0101/Qc=452", escaped),
    "Amazon SES": ("ab.r.us-east-1.awstrack.me/L0/{}/1/0100/Qc=298", escaped),
    "Google": ("www.google.co.uk/url?q=other.example&url={}", escaped),
    "Google AMP Viewer": ("google.com.br/amp/s/{}", lambda url: quote(after_scheme(url))),
    "Google AMP Cache": ("x-example.cdn.ampproject.org/v/s/{}", after_scheme),
    "Google Ads": ("www.googleadservices.com/pagead/aclk?sa=L&adurl={}", escaped),
    "Bing": ("www.bing.com/ck/a?!&&p=1&u=a1{}&ntb=1", lambda url: base64.urlsafe_b64encode(url.encode()).decode().rstrip("=")),
    "YouTube": ("www.youtube.com/redirect?event=a&q={}", escaped),
    "Facebook": ("lm.facebook.com./l.php?u={}&h=AT0", escaped),
    "Instagram": ("l.instagram.com/?u={}", escaped),
    "LinkedIn": ("www.linkedin.com/redir/redirect?url={}&urlhash=a", escaped),
    "Reddit": ("out.reddit.com/t3_abc?url={}&token=a", escaped),
    "Slack": ("slack-redir.net/link?url={}", escaped),
    "Steam": ("steamcommunity.com/linkfilter/?u={}", escaped),
    "Tumblr": ("t.umblr.com/redirect?z={}&t=Zj", escaped),
    "Zhihu": ("link.zhihu.com/?target={}", escaped),
    "Juejin": ("link.juejin.cn?target={}", escaped),
    "Jianshu": ("links.jianshu.com/go?to={}", escaped),
    "HelloGitHub": ("hellogithub.com/en/periodical/statistics/click?target={}", escaped),
}  # fmt: skip


def wrap(url, times=1):
    return wrap(SAFE_LINKS + escaped(url), times - 1) if times else url


def all_wrappers(url):
    return ["https://" + link.format(encode(url)) for link, encode in LINKS.values()]


def rules_of(record):
    return [each["rule"] for each in record["findings"]]


def link_rules(target, text):
    page = f'<html><a href="{target.replace("&", "&amp;")}">{text}</a>'
    return rules_of(records("scan", "-", stdin=page.encode())[0])


class Wrappers(unittest.TestCase):
    maxDiff = None

    def test_every_form_has_a_link_here(self):
        forms = configparser.ConfigParser()
        forms.read(ROOT / "corpus/lists/link-wrappers.ini")
        self.assertCountEqual(forms.sections(), [*LINKS, "Mimecast"])

    def test_an_honest_target_is_given_and_stays_honest(self):
        for record in records_for(all_wrappers(GOOD), "lint"):
            with self.subTest(record["input"]):
                self.assertEqual((record["target"], record["findings"]), (GOOD, []))
                self.assertEqual(link_rules(record["input"], "www.my-shop.example"), [])
                self.assertEqual(link_rules(record["input"], record["input"]), [])
                self.assertEqual(link_rules(record["input"], "paypal.com"), ["misleading-link"])

    def test_a_homograph_is_found_in_any_two_wrappers(self):
        twice = [
            outer for inner in all_wrappers("https://pаypal.com/") for outer in all_wrappers(inner)
        ]
        for record in records_for(twice, "lint"):
            with self.subTest(record["input"]):
                self.assertEqual(record["target"], "https://xn--pypal-4ve.com/")
                self.assertEqual(rules_of(record).count("lookalike-host"), 1)

    def test_a_stated_site_is_judged_but_is_no_target(self):
        for host in ("protect-eu.mimecast.com", "url.uk.m.mimecastprotect.com"):
            link = f"https://{host}/s/AbCd?domain="
            self.assertEqual(link_rules(link + "my-shop.example", "www.my-shop.example"), [])
            self.assertEqual(link_rules(link + "other.example", "paypal.com"), ["misleading-link"])
            self.assertEqual(link_rules(wrap(link + "paypa1.com"), "here"), ["ascii-lookalike"])
            (record,) = records("lint", link + "my-shop.example")
            self.assertIsNone(record["target"])
            self.assertEqual(
                run("normalize", "--unwrap", record["input"]).stdout.decode().strip(),
                record["input"],
            )

    def test_a_finding_marks_the_target_and_offers_no_fix(self):
        link = "HTTP://www.google.com/url?q=" + escaped(BAD)
        found = records("lint", "--all", link)[0]["findings"]
        (homograph,) = (each for each in found if each["rule"] == "lookalike-host")
        self.assertEqual(link[homograph["start"] : homograph["end"]], "xn--pypal-4ve.com")
        self.assertTrue(homograph["message"].startswith("in the stated target, this imitates"))
        self.assertEqual([each for each in found if each["fix"]], [])

    def test_odd_spellings(self):
        for link, target in {
            "https://urldefense.com/v3/__https:/a.example/*2B**A__;JcOp!!O!S$": "https://a.example/%2B%C3%A9",
            "https://urldefense.com/v3/__https://a.example/cut*": "https://a.example/cut*",
            "https://WWW.google.com/x/../%75rl?%71=https://a.example/b+c": "https://a.example/b+c",
            "https://www.google.com/url?q=amp/a.example/x": "http://a.example/x",
            SAFE_LINKS + "www.a.example/x": "https://www.a.example/x",
            SAFE_LINKS + "https://a.example/%E9": "https://a.example/%E9",
            SAFE_LINKS + "https://a.example/&URL=https://a.example/": "https://a.example/",
        }.items():  # fmt: skip
            self.assertEqual(records("lint", link)[0]["target"], target, link)

    def test_only_the_service_itself_is_unwrapped(self):
        query = "?q=https://a.example/"
        for link in (
            "https://www.google.com.other.example/url" + query,
            "https://sites.google.com/url" + query,
            "https://notgoogle.com/url" + query,
            "https://www.google.com@other.example/url" + query,
            "https://www.google.com:8443/url" + query,
            "ftp://www.google.com/url" + query,
            "https://www.google.com/url/x" + query,
            "https://www.google.com/search" + query,
            "https://www.google.com/url?q=two+words",
            "https://www.google.com/url#" + query,
            "https://xsafelinks.protection.outlook.com/?url=https://a.example/",
        ):
            self.assertEqual(run("normalize", "--unwrap", link).stdout.decode(), link + "\n")

    def test_a_wrapper_with_several_targets_clears_nothing(self):
        for link in (
            f"{SAFE_LINKS}https://bank.example/&url={BAD}",
            f"{SAFE_LINKS}xn--pypal-4ve.com&url=https://bank.example/",
            f"https://www.google.com/url?q={BAD}&url=https://bank.example/",
            "https://urldefense.com/v3/__https://xn--pypal-4ve.com/__;!!a$/__;!!b$x__;",
        ):
            with self.subTest(link):
                self.assertLessEqual(
                    {"lookalike-host", "misleading-link"},
                    set(link_rules(link, "https://bank.example/")),
                )
                self.assertIsNone(records("lint", link)[0]["target"])
                self.assertEqual(
                    records("normalize", "--unwrap", link)[0]["errors"][0]["code"],
                    "invalid-wrapper",
                )
                self.assertEqual(run("check", "--offline", "--unwrap", link).returncode, 1)

    def test_a_second_target_does_not_make_the_wrapper_the_destination(self):
        link = "https://www.google.com/url?q=https://other.example/a&q=https://other.example/b"
        self.assertIn("misleading-link", link_rules(link, "https://docs.google.com/"))

    def test_a_placeholder_hides_no_target(self):
        link = "https://urldefense.com/v3/" + version_3("https://other.example/$x")
        self.assertEqual(link_rules(link, "https://bank.example/"), ["misleading-link"])

    def test_depth(self):
        self.assertEqual(records("lint", wrap(GOOD, 8))[0]["target"], GOOD)
        (record,) = records("lint", "--select", "credentials", wrap(GOOD, 9))
        self.assertEqual((record["target"], rules_of(record)), (None, ["invalid-url"]))
        for command in (["normalize"], ["check", "--offline"]):
            done = run(*command, "--unwrap", wrap(GOOD, 9))
            self.assertEqual((done.returncode, done.stdout), (1, b""))
            self.assertIn(b"more than 8 deep", done.stderr)

    def test_edits_and_options_apply_to_the_target(self):
        link = wrap("https://Bücher.example/?utm_source=a&b")
        done = run("normalize", "--unwrap", "--strip-tracking", "--unicode", link)
        self.assertEqual(done.stdout.decode(), "https://bücher.example/?b\n")
        done = run("normalize", "--unwrap", "--standard", "rfc3986", wrap(GOOD))
        self.assertEqual(done.stdout.decode(), GOOD + "\n")
        done = run("normalize", "--unwrap", "--idna", "idna2008", wrap("https://☃.example/"))
        self.assertIn(b"in the stated target", done.stderr)

    def test_check_requires_every_step_to_pass(self):
        def check(link, *options):
            return records("check", "--offline", *options, link)[0]

        passed = check(wrap(GOOD), "--unwrap")
        self.assertEqual((passed["url"], passed["target"]), (wrap(GOOD), GOOD))
        inner = wrap("https://slack-redir.net/link?url=" + escaped(GOOD))
        for link, options, rule in (
            (wrap("http://127.0.0.1/"), [], "private-address"),
            (wrap("https://a.example\\@b.example/"), [], "ambiguous-host"),
            (inner, ["--deny-host", "slack-redir.net"], "denied-host"),
            (wrap(GOOD), ["--resolve", "my-shop.example:443:127.0.0.1"], "private-address"),
            (wrap("https://paypa1.com/"), ["--deny-rule", "ascii-lookalike"], "ascii-lookalike"),
        ):
            self.assertTrue(check(link, *options)["allowed"], link)
            refused = check(link, "--unwrap", *options)
            self.assertEqual((refused["url"], refused["reasons"][0]["rule"]), (None, rule))
        self.assertFalse(check(wrap(GOOD), "--unwrap", "--deny-host", ".outlook.com")["allowed"])
        waived = check(wrap(GOOD), "--unwrap", "--report-only", "--deny-host", "my-shop.example")
        self.assertEqual((waived["allowed"], len(waived["waived"])), (True, 1))

    def test_explain_shows_the_chain(self):
        inner = "https://slack-redir.net/link?url=" + escaped("https://ａ.example")
        (record,) = records("explain", wrap(inner))
        self.assertEqual(
            [(each["service"], each["target"]) for each in record["wrappers"]],
            [("Microsoft Safe Links", inner), ("Slack", "https://ａ.example")],
        )
        self.assertEqual((record["target"], record["portable"]), ("https://a.example/", True))
        self.assertIn(b"Slack states the target", run("explain", wrap(inner)).stdout)

    def test_a_url_in_any_query_is_linted_for_deception_alone(self):
        for query, rules in {
            "next=" + escaped("https://paypal.com@other.example/"): ["deceptive-userinfo"],
            "a&b=//paypa1.com": ["ascii-lookalike"],
            "next=/%5Cother.example": ["ambiguous-host"],
            "next=%20ht%09tps://paypa1.com/": ["ambiguous-host", "hidden-character", "ascii-lookalike"],
            "next=" + escaped(escaped("https://paypa1.com/")): ["ascii-lookalike"],
            "https://paypa1.com/": ["ascii-lookalike"],
            "u=" + escaped(wrap("https://paypa1.com/")): ["ascii-lookalike"],
            "next=javascript:alert(1)": ["dangerous-scheme"],
            "u=http://github.com/a/..;/b&v=https://jo:pw@a.example&w=https://a..b:x/": [],
            "q=https://github.com+is+down.example&q=javascript:+a+guide&q=/%5C.x/&q=//0": [],
        }.items():  # fmt: skip
            (record,) = records("lint", "https://shop.example/?" + query)
            self.assertEqual((rules_of(record), record["target"]), (rules, None), query)

    def test_ten_findings_for_each_rule_at_most(self):
        (record,) = records("lint", "https://a.example/?" + "u=//paypa1.com&" * 50)
        self.assertEqual(rules_of(record), ["ascii-lookalike"] * 10)
