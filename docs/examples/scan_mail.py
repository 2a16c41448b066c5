"""Lints the links in a message, with Python's own MIME parser."""

import email.policy
from collections.abc import Iterator

import urlward

LINTER = urlward.Linter(protect=["example.com"])


def scan_message(raw: bytes) -> Iterator[tuple[str, urlward.FoundURL | None]]:
    """Yields a part's type with each URL that has findings, or with None if it was not read."""
    for part in email.message_from_bytes(raw, policy=email.policy.default).walk():
        kind = part.get_content_type()
        if part.is_multipart():
            continue
        try:
            text = part.get_content() if part.get_content_maintype() == "text" else None
        except LookupError:  # The character set is unknown.
            text = None
        if text is None:
            yield kind, None
            continue
        for found in LINTER.scan(text, "part.html" if kind == "text/html" else "part.txt"):
            yield kind, found
