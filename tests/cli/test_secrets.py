"""Reports mask passwords and tokens, and output that is the data itself stays whole."""

import itertools
import json
from urllib.parse import quote

from cli.harness import records, run
from cli.project import ProjectTest
from cli.test_wrappers import LINKS

WORD = "hunter2x"
TOKEN = f"Zq8vT3{WORD}9Hn4wR7pXc2"
# Each has a finding too, so that every format prints it.
URLS = [
    f"http://jo:{WORD}@github.com/é",
    f"http://ghp_{TOKEN}@github.com/",
    f"http://github.com/a?x=1&access_token={WORD}&utm_source=b",
    f"http://github.com/a?apiKey={WORD}é&api%5Fkey={WORD}#code={WORD}",
    f"http://github.com/a?t={TOKEN}&{TOKEN}",
    f"http://github.com/a;jsessionid={WORD}?password=a;{WORD}",
    f"http://github.com/a?next=https://b.example/?sig={WORD}",
    f"http://github.com/a?next={quote(quote(f'https://jo:{WORD}@b.example/?key={WORD}', ''))}",
    f"https://hooks.slack.com/services/T0/B0/{WORD}/..%2f",
    f"http://Hooks.Slack.com.:443/triggers/T0/{WORD}/..%2f",
    f"https://canary.discord.com/api/v10/webhooks/1/{WORD}/..%2f",
    f"http://github.com/2020/https://api.telegram.org/file/bot1:{WORD}/a",
    f"http://github.com/?u={quote(f'https://a.webhook.office.com/webhookb2/{WORD}', '')}",
    f"https://jo:{WORD}/x@a.example/",
    f"http://github.com\\@jo:{WORD}@b.example/",
]


class Secrets(ProjectTest):
    def test_no_report_shows_one(self):
        self.write({"a.sh": "".join(f"curl '{url}'\n" for url in URLS), "a.txt": "\n".join(URLS)})
        formats = ("text", "concise", "jsonl", "sarif", "github")
        commands = [("lint", "--all", "-f", "a.txt", f"--format={each}") for each in formats]
        commands += [("scan", "--all", "a.sh", f"--format={each}") for each in formats]
        commands += itertools.product(("explain", "host"), ["-fa.txt"], ("--format=text", "--format=jsonl"))  # fmt: skip
        commands.append(("check", "--offline", "--only-host=x.test", "-fa.txt", "--format=jsonl"))
        for command in commands:
            with self.subTest(command):
                done = run(*command, cwd=self.folder)
                self.assertEqual(done.returncode, 1)
                self.assertNotIn(WORD, (done.stdout + done.stderr).decode())
                if command[-1].endswith(("text", "jsonl")):
                    self.assertIn(WORD, self.urlward(*command, "--show-secrets"))

    def test_no_wrapper_hides_one_from_the_mask(self):
        for service, (link, encode) in LINKS.items():
            wrapped = "https://" + link.format(encode(f"https://a.example/?token={WORD}"))
            with self.subTest(service):
                (record,) = records("lint", wrapped)
                self.assertEqual(record["target"], "https://a.example/?token=***")
                self.assertNotIn(
                    WORD, run("normalize", "--unwrap", record["input"]).stdout.decode()
                )

    def test_nor_does_a_defanged_url_or_a_line_that_is_cut(self):
        for args in (
            ("--refang", f"hxxps[://]jo:{WORD}[at]a[.]example/"),
            ("--max-url-bytes=30", f"https://jo:{WORD * 9}@a.example/"),
        ):
            self.assertIn("jo:***", records("lint", *args)[0]["input"])

    def test_spans_fit_the_masked_text(self):
        url = f"https://jo:{WORD}é@pаypal.com/?token={TOKEN}&utm_source=\udcff"
        for text in (url[:-1] + "x", url):
            (record,) = records("lint", "--all", text)
            marked = {
                each["rule"]: record["input"].encode()[each["start"] : each["end"]].decode()
                for each in record["findings"]
            }
            expected = {"credentials": "***", "mixed-script": "а", "tracking-parameter": "utm_source=x"}  # fmt: skip
            self.assertEqual(
                marked | (expected if text != url else {"invalid-url": "\ufffd"}), marked
            )

    def test_ordinary_parameters_are_shown(self):
        url = (
            "https://a.example/?keyword=a&author=b&design=c&country_code=DE&compass=n&token="
            f"&list={TOKEN}&commit={'a1' * 20}&gclid={TOKEN}#diff-{TOKEN}"
        )
        self.assertEqual(records("lint", url)[0]["input"], url)

    def test_the_data_itself_stays_whole(self):
        url = f"https://jo:{WORD}@a.example/?token={WORD}"
        self.write({"list": "a.example\n", "a.txt": url})
        check = ("check", "--offline", "--allow-credentials", url)
        for command in (
            ("normalize", url),
            ("match", "--list=list", url),
            ("scan", "--format=urls", "--fail-on=never", "a.txt"),
            ("lint", "--fix", "--fail-on=never", url),
            check,
        ):
            self.assertEqual(self.urlward(*command, status=0), url + "\n")
        for command in (("normalize", url), ("parse", url), check):
            record = json.loads(self.urlward(*command, "--format=jsonl", status=0))
            self.assertEqual(record["url"], url)
        self.assertIn(f"jo:***@a.example/?token={WORD}", self.urlward("parse", url, status=0))
