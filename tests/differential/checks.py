"""What must hold for a batch of URLs. Each check yields a line for every violation."""

import json
import unicodedata
from concurrent.futures import ThreadPoolExecutor

from cli.harness import records, records_for

from differential.parsers import DEFAULT_PORTS, URIPARSER, WHATWG_URL, endpoint, read_answer

NEWER_THAN_JULY_2026 = {"IPv4-non-ASCII-input"}
BASES = ["http://u@b.example:81/c/d?e#f", "file://h/C:/d/e", "x://h/c/d?e", "x:/c", "x:c?d"]
# These letters are the promise's one exception, which spec/portable-url.md states.
UNSPLIT_BY_PERL = set("\u0587\u0675\u0676\u0677\u0678\u0e33\u0eb3\u0edc\u0edd")


def is_promised(record):
    return record["scheme"] in DEFAULT_PORTS and not any(
        found["severity"] == "error" or found["rule"] == "idna-deviation"
        for found in record["findings"]
    )


def in_unicode(host):
    return ".".join(
        label[4:].encode().decode("punycode") if label.startswith("xn--") else label
        for label in host.split(".")
    )


def is_the_exception(others, ours):
    """Perl alone differs, and only in that it leaves one of the listed letters whole."""
    if others.keys() != {"Perl URI"}:
        return False
    host, port = others["Perl URI"]
    split = (
        unicodedata.normalize("NFKC", c) if c in UNSPLIT_BY_PERL else c for c in in_unicode(host)
    )
    return host.isascii() and ("".join(split), port) == (in_unicode(ours[0]), ours[1])


def check_promise(urls, parsers, tally):
    """Only the profile's rules run, so that no other error can shield a URL from the check."""
    rules = "invalid-url,ambiguous-host,disguised-host,invalid-punycode,idna-deviation"
    linted = records_for(urls, "lint", "--select", rules)
    with ThreadPoolExecutor(2) as pool:
        answers = list(pool.map(lambda parser: parser.answers(urls), parsers))
    for record, row in zip(linted, zip(*answers, strict=True), strict=True):
        scheme = record["scheme"]
        if scheme not in DEFAULT_PORTS:
            continue
        readings = {read_answer(answer, scheme) for answer in set(row)} - {None}
        tally["read differently by two parsers"] += len(readings) > 1
        if not is_promised(record):
            continue
        tally["covered by the promise"] += 1
        ours = endpoint(record["host"], record["port"], scheme)
        if readings - {ours}:
            theirs = {p.name: read_answer(a, scheme) for p, a in zip(parsers, row, strict=True)}
            others = {name: read for name, read in theirs.items() if read not in (None, ours)}
            if is_the_exception(others, ours):
                tally["read differently by Perl URI alone, as the exception says"] += 1
            else:
                yield f"{record['input']!a} is {ours}, but {others!a}"


def check_whatwg(urls, tally):
    """Every fourth URL loses its start, and is resolved against a base."""
    cases = [
        {"url": url[i // 4 % 11 :], "base": BASES[i % len(BASES)]} if i % 4 == 0 else {"url": url}
        for i, url in enumerate(urls)
    ]
    cases += [{"url": url} for url in urls[::4]]
    stdin = "".join(json.dumps(case) + "\n" for case in cases).encode()
    _, answers = WHATWG_URL.ask([" ".join(v.encode().hex() for v in c.values()) for c in cases])
    for case, record, answer in zip(
        cases, records("parse", "--input", "jsonl", stdin=stdin), answers, strict=True
    ):
        href, names = json.loads(answer)
        ours = {error["code"] for error in record["errors"]}
        if (record["url"], ours) == (href, set(names) - NEWER_THAN_JULY_2026):
            continue
        if any("too new for the linked ICU" in error["message"] for error in record["errors"]):
            tally["refused as too new for the linked ICU"] += 1
        else:
            yield f"{case!a} is {record['url']} {sorted(ours)}, but to whatwg-url {href} {names}"


def check_rfc3986(urls):
    parsed = records_for(urls, "parse", "--standard", "rfc3986", "--reference")
    for record, answer in zip(parsed, URIPARSER.answers(urls), strict=True):
        userinfo = record["username"]
        if record["password"] is not None:
            userinfo += ":" + record["password"]
        host = record["host"] and record["host"].strip("[]")
        parts = (
            record["scheme"],
            userinfo,
            host,
            record["port"],
            record["query"],
            record["fragment"],
        )
        ours = "".join("-," if part is None else part.encode().hex() + "," for part in parts)
        if answer != (ours if record["ok"] else "refused"):
            yield f"{record['input']!a} is {parts}, but to uriparser {answer}"
