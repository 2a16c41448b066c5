"""Writes the benchmark's inputs: workloads.py FOLDER FILE...

A FILE is a list of URLs, a list of international hosts, or WPT's urltestdata.json. The rarer kinds
of URL are made from the first list of URLs, so that their hosts and paths are real ones. Each
workload becomes a file of JSON lines: its title and contenders first, then a URL and perhaps a base
on each line.
"""

import ipaddress
import json
import random
import string
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple
from urllib.parse import SplitResult, quote, urlsplit

Input = dict[str, str]
SAMPLE = 10_000
SIGNS = string.punctuation + " "


class Workload(NamedTuple):
    title: str
    # Who takes part: see contenders.cpp.
    field: str
    inputs: list[Input]


def relative(url: SplitResult, page: SplitResult) -> Input:
    tail = url.path + (url.query and "?" + url.query)
    name = tail.rpartition("/")[2]
    references = [tail, tail, name, name, "./" + name, "../" + tail[1:], "../../" + name]
    references += ["//" + url.netloc + tail, "?page=2", "#section-3"]
    return {"url": random.choice(references), "base": page.geturl()}


def with_address(url: SplitResult, _: SplitResult) -> Input:
    four = str(ipaddress.IPv4Address(random.getrandbits(32)))
    groups = [0x2001, *(random.choice([0, random.getrandbits(16)]) for _ in range(7))]
    six = f"[{ipaddress.IPv6Address(':'.join(f'{group:x}' for group in groups))}]"
    port = f":{random.choice([80, 443, 3000, 8080, random.randrange(1, 65536)])}"
    host = random.choice([four, four + port, six, six + port, url.netloc + port])
    return {"url": url._replace(netloc=host).geturl()}


def with_escapes(url: SplitResult, _: SplitResult) -> Input:
    segments = url.path.split("/")
    for _count in range(random.randint(1, 3)):
        odd = random.choice([".", "..", "x/..", "%2e%2E", "a b", "café", "%7Ejo", "{id}", "文書"])
        segments.insert(random.randint(1, len(segments)), odd)
    query = random.choice([url.query, url.query, 'q="a b"&lang=é'])
    return {"url": url._replace(path="/".join(segments), query=query).geturl()}


def with_slips(url: SplitResult, _: SplitResult) -> Input:
    """Up to three keys are added, missed, replaced or swapped, anywhere before the path."""
    text = list(url.geturl())
    end = len(url.scheme) + len("://") + len(url.netloc) + 1
    for _count in range(random.randint(1, 3)):
        at = random.randrange(max(min(end, len(text)) - 1, 1))
        key = random.choice(random.choice([string.ascii_letters + string.digits, SIGNS]))
        first, second = [*text[at : at + 2], "", ""][:2]
        slips = [[key, first, second], [second], [key, second], [second, first]]
        text[at : at + 2] = random.choice(slips)
    return {"url": "".join(text)}


def with_one_of(characters: str) -> Callable[[SplitResult, SplitResult], Input]:
    def make(url: SplitResult, _: SplitResult) -> Input:
        at = random.randint(0, len(url.netloc))
        host = url.netloc[:at] + random.choice(characters) + url.netloc[at:]
        return {"url": url._replace(netloc=host).geturl()}

    return make


def lengthened(url: SplitResult, value: Callable[[], str]) -> Input:
    query = ""
    while len(query) < 2000:
        query += f"{'&' if query else ''}u{len(query)}={value()}"
    return {"url": url._replace(query=query[:2000].rstrip("%0123456789ABCDEF")).geturl()}


def derived(lines: list[str]) -> Iterator[Workload]:
    urls = [urlsplit(line) for line in lines if "[" not in line and "]" not in line]
    for title, make in (
        ("relative references", relative),
        ("IP hosts and ports", with_address),
        ("escapes and dot segments", with_escapes),
        ("invalid hosts", with_one_of(" <>^|[]%")),
        ("a character outside ASCII in the host", with_one_of("éÜßаж中ａ。\u00ad\u0301")),
        ("an invalid one in the host", with_one_of("\u00a0\ufffd\u200d\u2028／＠⒈\u05d0\ue000")),
    ):
        yield Workload(title, "parsers", [make(*random.choices(urls, k=2)) for _ in range(SAMPLE)])
    for title, value in (
        ("2 KB URLs", lambda: quote(random.choice(lines), safe="")),
        ("2 KB URLs with bytes to escape", lambda: f'"{random.choice(urls).path} é"'),
    ):
        made = [lengthened(url, value) for url in random.choices(urls, k=SAMPLE // 10)]
        yield Workload(title, "parsers", made)
    slipped = [with_slips(url, url) for url in random.choices(urls, k=SAMPLE)]
    yield Workload("typing slips around the host", "parsers", slipped)


def in_unicode(host: str) -> str:
    return ".".join(
        label[4:].encode().decode("punycode", "replace") if label.startswith("xn--") else label
        for label in host.split(".")
    )


def wpt_inputs(text: str, only_invalid: bool = False) -> Iterator[Input]:
    for case in json.loads(text):
        if isinstance(case, dict) and (case.get("failure") or not only_invalid):
            # As a browser passes it on: a lone surrogate becomes U+FFFD.
            url = case["input"].encode("utf-16", "surrogatepass").decode("utf-16", "replace")
            yield {"url": url} | ({} if case["base"] is None else {"base": case["base"]})


def workloads(files: list[Path]) -> Iterator[Workload]:
    real: list[str] = []
    for file in files:
        text = file.read_text(encoding="utf-8-sig", errors="replace")
        lines = [line for line in text.split("\n") if line]
        if not lines:
            sys.exit(f"no URLs in {file}")
        if file.suffix == ".json":
            # Several times over, since one pass is too short to time.
            yield Workload(file.name, "parsers", 10 * list(wpt_inputs(text)))
            invalid = list(wpt_inputs(text, only_invalid=True))
            for kind, is_ascii in ("in ASCII", True), ("outside ASCII", False):
                some = [each for each in invalid if each["url"].isascii() == is_ascii]
                yield Workload(f"its invalid URLs {kind}", "parsers", 30 * some)
        elif "/" in lines[0]:
            real = real or lines
            yield Workload(file.name, "all", [{"url": line} for line in lines])
        else:
            for form, hosts in ("Unicode", map(in_unicode, lines)), ("Punycode", lines):
                urls = [{"url": f"https://{host}/"} for host in hosts]
                yield Workload(f"{file.name} in {form}", "lint", urls)
    if real:
        yield from derived(real)


if __name__ == "__main__":
    random.seed(1)
    for number, workload in enumerate(workloads([Path(name) for name in sys.argv[2:]])):
        records = [{"title": workload.title, "field": workload.field}, *workload.inputs]
        Path(sys.argv[1], f"{number:02}.jsonl").write_text("\n".join(map(json.dumps, records)))
