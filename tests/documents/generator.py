"""Seeded documents with one link each, written in the many ways that each format allows."""

import json
import random
from email.message import EmailMessage

SITES = ["github.com", "www.paypal.com", "www.wikipedia.org"]
OTHER = "other.example"

# These stand between two pieces of a link's text, or around one.
HTML_GAPS = [
    "<wbr>", "<!-- </a> -->", "<!-->", "<!--]-->", "&shy;", "&#8203;", "<span></span>", "<b title='</a>'></b>",
    f"<span hidden> {OTHER} </span>", f'<i style="DISPLAY: none"> https://{OTHER}/ </i>', "<?x?>",
    '<span style="font-size:0">x y</span>', "<script>a = '</a>'</script>", "<style>a{}</style>",
    '<img alt="a > b" src="a.png">', '<u style="visibility:hidden"><b>zz</b></u>', "</font>",
]  # fmt: skip
HTML_WRAPS = [
    "<b>{}</b>", '<span class="a">{}</span>', "<span title=\"</a>\">{}</span>", "<font color=red>{}</font>",
    "<code>{}</code>", "<EM >{}</EM >", "<s>{}</s>",
]  # fmt: skip
MARKDOWN_WRAPS = ["*{}*", "**{}**", "~~{}~~", "`{}`", "``{}``", *HTML_WRAPS]
HTML_PLACES = [
    "{}", "<p>See {} now</p>", "<table><tr><td>{}<td>b</table>", "<ul><li>{}<li>a</ul>", "<!-- a --!>{}",
    "<textarea></a></textarea>{}", "<script><!--<script></script>--></script>{}", "a < b {}",
    "<svg><title></title></svg>{}", '<p title="<!--">{}<p title="-->">', "<pre>{}</pre>",
]  # fmt: skip
MARKDOWN_PLACES = [
    "{}", "See {}, then go.", "> {}", "- a\n  - {}", "1. {}", "# {}", "| a | b |\n|---|---|\n| {} | c |",
    "`a` {} `b`", "\\` {} `", "- [x] {}", "a[^1]\n\n[^1]: {}", "<details>\n\n{}\n\n</details>", "**{}**",
    "```\na\n```\n{}", "(a) [b] {}", "a\n===\n{}",
]  # fmt: skip


class Documents:
    def __init__(self, seed):
        self.random = random.Random(seed)
        self.pick = self.random.choice

    def sometimes(self, text, escape, rate=0.12):
        rate = self.pick([0, rate, rate * 3])
        return "".join(escape(c) if self.random.random() < rate else c for c in text)

    def cut(self, text):
        at = self.random.randrange(1, len(text))
        return text[:at], text[at:]

    def reference(self, c):
        named = {".": "&period;", ":": "&colon;", "/": "&sol;", "@": "&commat;"}
        return self.pick([f"&#{ord(c)};", f"&#x{ord(c):X};", named.get(c, f"&#{ord(c):05};")])

    def url(self, is_trick):
        site, path = self.pick(SITES), self.pick(["/", "/a/b", "/a?b=1&c=2", "/a_b-c#d"])
        return f"https://{site}@{OTHER}{path}" if is_trick else f"https://{site}{path}"

    def link(self, is_trick):
        """A trick is in the target, or else in the text."""
        url = self.url(False)
        site = url.split("/")[2]
        text = self.pick([site, f"https://{site}/", f"https://{site}/a"])
        if is_trick and self.random.random() < 0.25:
            return self.url(True), "the page"
        return url.replace(site, OTHER) if is_trick else url, text

    def text(self, text, wraps):
        if self.random.random() < 0.06:
            return self.pick(["&#x202e;{}", "\u202e{}\u202c", '<bdo dir="rtl">{}</bdo>']).format(
                text[::-1]
            )
        pieces = []
        for piece in self.cut(text):
            wrap = self.pick(["{}", "{}", *wraps])
            pieces.append(
                wrap.format(piece if "`" in wrap else self.sometimes(piece, self.reference))
            )
        return self.pick(["", "", *HTML_GAPS]).join(pieces)

    def anchor(self, is_trick, wraps=HTML_WRAPS):
        url, text = self.link(is_trick)
        url = self.sometimes(
            url.replace("&", "\0"), lambda c: c if c == "\0" else self.reference(c)
        )
        href = self.pick(
            ['href="{}"', "href='{}'", "HREF={}", 'href = " {} "', 'href="{}" href="/b"']
        )
        before = self.pick(["", 'title="a > b" ', "data-href='/x' ", "download ", 'b="href=/c" '])
        url = url.replace("\0", "&amp;")
        return (
            f"<a {before}{href.format(url)}>{self.text(text, wraps)}{self.pick(['</a>', '</A >'])}"
        )

    def html(self, is_trick):
        return self.pick(HTML_PLACES).format(self.anchor(is_trick))

    def eml(self, is_trick):
        made = EmailMessage()
        made["From"] = "jo@sender.example"
        cte = self.pick(["base64", "quoted-printable"])
        made.set_content(self.html(is_trick), "html", self.pick(["utf-8", "utf-16"]), cte)
        return made.as_string()

    def md(self, is_trick):
        place, way = self.pick(MARKDOWN_PLACES), self.random.randrange(8)
        if way == 0:
            return place.format(self.anchor(is_trick, MARKDOWN_WRAPS))
        if way == 1:
            url = self.url(is_trick)
            return place.format(self.pick([url, f"<{url}>", url.replace("https://www.", "www.")]))
        url, text = self.link(is_trick)
        url = self.sometimes(
            url, lambda c: self.pick([self.reference(c), c if c.isalnum() else f"\\{c}"])
        )
        text = self.text(text, MARKDOWN_WRAPS)
        target = self.pick(["{}", "<{}>", '{} "a ) b"', "{} 'c'"]).format(url)
        if way < 5:
            gap = "\n> " if place == "> {}" else self.pick(["", " "])
            return place.format(f"[{text}]({gap}{target})")
        label = self.pick(["1", "A b", "acme.org", "a\\]b"])
        definition = self.pick(["[{}]: {}", "> [{}]:\n> {}", "   [{}]:\n  {}"]).format(
            label.upper(), target
        )
        return "\n\n".join(self.random.sample([place.format(f"[{text}][{label}]"), definition], 2))

    def ipynb(self, is_trick):
        text = self.md(is_trick)
        source = self.pick([text, text.splitlines(keepends=True), list(self.cut(text))])
        members = self.random.sample(
            [("cell_type", "markdown"), ("source", source), ("metadata", {})], 3
        )
        cells = [{"cell_type": "code", "source": ['a = "`"\n']}, dict(members)]
        return json.dumps(
            {"cells": cells}, indent=self.pick([None, 1]), ensure_ascii=self.pick([True, False])
        )

    def rst(self, is_trick):
        url, text = self.link(is_trick)
        broken = self.pick(["", "\n   ", " "]).join(self.cut(url))
        inline = broken.replace("\n   ", "\n")
        return self.pick([
            f"See `{text} <{inline}>`_.", f"See `{text}\n<{inline}>`__.", f"`{text}`__\n\n__ {broken}",
            f"`{text} <home_>`_\n\n.. _home: {broken}", f"`{text}`_\n\n.. _`{text}`: {broken}",
            f".. _Home Page:\n   {broken}\n\n`{text} <home page_>`__", f"`{text}`__\n\n.. __: {broken}",
            f"`{text} <a_>`_\n\n.. _a: b_\n.. _b: {broken}", f"Run::\n\n  `a\n\n``b`` `{text} <{inline}>`_",
        ])  # fmt: skip

    def escaped(self, url, *forms):
        return self.sometimes(url, lambda c: self.pick(forms).format(ord(c)))

    def json(self, is_trick):
        url = self.escaped(self.url(is_trick), "\\u{:04x}", "\\u{:04X}").replace(
            "/", self.pick(["/", "\\/"])
        )
        return self.pick(
            ['{{"a": "b\\\\", "url": "{}"}}', '["\\"", "{}"]', '{{"a":[{{"b":"{}"}}]}}']
        ).format(url)

    def continued(self, url, *forms):
        return self.pick(["", "\\\n    "]).join(
            self.escaped(each, *forms) for each in self.cut(url)
        )

    def yaml(self, is_trick):
        url = self.url(is_trick)
        quoted = self.continued(url, "\\x{:02x}", "\\u{:04x}", "\\U{:08x}")
        value = self.pick(
            [
                f'"{quoted}"',
                f'!!str &a "{quoted}"',
                f"'{url}'",
                url,
                f">-\n    {url}",
                f"|\n    {url}",
            ]
        )
        return self.pick([
            "url: {}", "a: it's\nb:\n  - {}", '# "\na: |\n  "b\nc: {}', "- a: 5\"\n  b: {}", "a: [b, {{c: d}}]\ne: {}",
        ]).format(value)  # fmt: skip

    def toml(self, is_trick):
        url, forms = self.url(is_trick), ("\\u{:04x}", "\\U{:08x}")
        value = self.pick(
            [
                f'"{self.escaped(url, *forms)}"',
                f'"""\n{self.continued(url, *forms)}"""',
                f"'{url}'",
                f"'''{url}'''",
            ]
        )
        return self.pick(
            ["url = {}", "# it's\na = 'b\\'\nc = [{}]", '[a]\nb = {{ c = "#", d = {} }}']
        ).format(value)

    def xml(self, is_trick):
        halves = self.cut(self.url(is_trick))
        first, second = (self.sometimes(each, lambda c: f"\0{ord(c)};") for each in halves)
        first, second = (each.replace("&", "&amp;").replace("\0", "&#") for each in (first, second))
        return self.pick([
            f"<a><url>{first}{second}</url></a>", f"<a b='{first}{second}'/>", f"<a>{first}<!-- b -->{second}</a>",
            f"<a>{first}<![CDATA[{halves[1]}]]></a>", f'<?xml version="1.0"?>\n<title>\n  {first}{second}\n</title>',
        ])  # fmt: skip

    def ics(self, is_trick):
        url = self.url(is_trick)
        line = "DESCRIPTION:" + self.pick(
            ["{}", "Go\\, now: {}\\njo@a.example", "a\\n{}\\Nb"]
        ).format(url)
        line = self.pick(["", "\r\n ", "\r\n\t"]).join(self.cut(line))
        return f"BEGIN:VCALENDAR\r\nBEGIN:VEVENT\r\n{line}\r\nEND:VEVENT\r\nEND:VCALENDAR\r\n"

    def csv(self, is_trick):
        delimiter = self.pick(",;\t")
        url = self.url(is_trick).replace(
            "@", self.pick([",", ";", "|", ""]).replace(delimiter, "") + "@"
        )
        row = [self.pick(["1", '"a ""b"""']), self.pick(["{}", '"{}"']).format(url), "jo@a.example"]
        return f"{delimiter.join(['id', 'url', 'owner'])}\n{delimiter.join(row)}\n"

    def rtf(self, is_trick):
        halves = (
            self.escaped(each, "\\'{:02x}", "\\u{}?") for each in self.cut(self.url(is_trick))
        )
        url = self.pick(["", "\n", "\\b ", "{\\i}", "{}"]).join(halves)
        return "{\\rtf1\\ansi{\\fonttbl{\\f0 Arial;}}\\f0 See " + url + "\\par jo@a.example}"
