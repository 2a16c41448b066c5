"""Lints the links in a message, with Python's own MIME parser."""

import email.policy
from collections.abc import Iterator

import urlward

LINTER = urlward.Linter(protect=["example.com"])


def scan_message(raw: bytes) -> Iterator[tuple[str, urlward.FoundURL | None]]:
    """Yields a part's type with each URL that has findings, or with None if it was not read."""
    for part in email.message_from_bytes(raw, policy=email.policy.default).walk():
        kind = part.get_content_type()
        if part.defects:
            yield kind, None
        payload = part.get_payload(decode=True)
        if not isinstance(payload, bytes):  # It only holds other parts.
            continue
        try:
            text = payload.decode(part.get_content_charset("utf-8"), "replace")
        except (LookupError, ValueError):  # The character set is unknown.
            text = None
        if text is None or part.get_content_maintype() != "text":
            yield kind, None
            continue
        for found in LINTER.scan(text, "part.html" if kind == "text/html" else "part.txt"):
            yield kind, found
