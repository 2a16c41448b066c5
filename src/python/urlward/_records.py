"""Results, which the extension makes."""

from dataclasses import dataclass, field
from typing import Literal

from urlward import _core


def _repr_without_password(record: "Fix | FoundURL | Verdict") -> str:
    shown = {**vars(record), "url": record.url and _core._without_passwords(record.url)}
    members = ", ".join(f"{name}={value!r}" for name, value in shown.items())
    return f"{type(record).__name__}({members})"


@dataclass(frozen=True, kw_only=True)
class Fix:
    url: str
    safe: bool
    """It changes nothing for any client."""

    __repr__ = _repr_without_password


@dataclass(frozen=True, kw_only=True)
class Finding:
    rule: str
    severity: Literal["note", "warning", "error"]
    message: str
    """For people, and safe to print. The wording may change between releases."""
    span: tuple[int, int]
    """Indices of the text that was given, as for a slice."""
    fix: Fix | None


@dataclass(frozen=True, kw_only=True)
class FoundURL:
    url: str
    """The URL with the text's own escapes undone. It need not be valid."""
    span: tuple[int, int]
    """Indices of the text, as for a slice."""
    findings: tuple[Finding, ...]
    """Only `scan` gives any. Their spans are indices of the text too."""

    __repr__ = _repr_without_password


@dataclass(frozen=True, kw_only=True)
class Host:
    kind: Literal["domain", "ipv4", "ipv6"]
    ascii: str
    unicode: str
    """It may be deceptive; `display` is the form to show."""
    display: str
    suffix: str | None
    registrable: str | None
    idna2008: bool
    hsts: bool
    findings: tuple[Finding, ...]
    imitates: str | None = None
    """The name that the host imitates, in ASCII form."""


@dataclass(frozen=True, kw_only=True)
class Verdict:
    """True only if the URL is allowed."""

    allowed: bool
    url: str | None
    """The URL to use; None unless allowed."""
    host: str | None
    port: int | None
    resolved: bool
    addresses: tuple[str, ...]
    """Connect to these and no others: a second look-up may answer otherwise."""
    reasons: tuple[Finding, ...]
    waived: tuple[Finding, ...] = ()
    """What the restrictions would have refused, were the policy not `report_only`."""
    refused_address: str | None = None
    """The address that a reason speaks of, or else the one that a waived reason does."""

    __repr__ = _repr_without_password

    def __bool__(self) -> bool:
        return self.allowed


@dataclass(frozen=True, kw_only=True)
class Response:
    url: str
    """The URL that answered, without credentials."""
    status: int
    headers: tuple[tuple[str, str], ...] = field(repr=False)
    """Names and values as they were sent, read as Latin-1."""
    body: bytes = field(repr=False)
    waived: tuple[Finding, ...] = field(default=(), repr=False)
    """What the restrictions would have refused on any hop, were the policy not `report_only`."""
