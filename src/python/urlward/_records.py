"""Plain records, most of which the extension makes."""

from dataclasses import dataclass, field
from typing import Literal, SupportsIndex, TypeVar, overload

from urlward import _core

_Default = TypeVar("_Default")


def _repr_without_secrets(record: "Fix | FoundURL | Hop | Verdict") -> str:
    shown = {**vars(record), "url": record.url and _core._without_secrets(record.url)}
    members = ", ".join(f"{name}={value!r}" for name, value in shown.items())
    return f"{type(record).__name__}({members})"


@dataclass(frozen=True, kw_only=True)
class Fix:
    url: str
    safe: bool
    """It changes nothing for any client."""

    __repr__ = _repr_without_secrets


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
class Rule:
    """A built-in rule's manual page."""

    name: str
    severity: Literal["note", "warning", "error"]
    summary: str
    explanation: str = field(repr=False)
    bad_example: str = field(repr=False)
    good_example: str = field(repr=False)


@dataclass(frozen=True)
class PatternRule:
    """A rule of your own. The pattern is in RE2's syntax."""

    name: str
    pattern: str
    message: str
    severity: Literal["note", "warning", "error"] = "warning"


@dataclass(frozen=True, kw_only=True)
class OddCharacter:
    """A character that is not printable ASCII, a space, a backslash, or an escape in the host."""

    code_point: int
    name: str
    span: tuple[int, int]
    part: str | None
    """None for a character between the parts."""
    becomes: str | None
    """Empty if the character is dropped, and None if it is not allowed there."""


@dataclass(frozen=True, kw_only=True)
class Explanation:
    host: str | None
    """With `port`, what would be contacted."""
    port: int | None
    portable: str | None = field(repr=False)
    """A portable URL with the same reading, if there is one. It may hold a password."""
    parts: dict[str, tuple[int, int]]
    """Where each part stands in the text, as for a slice."""
    characters: tuple[OddCharacter, ...]


@dataclass(frozen=True, kw_only=True)
class FoundURL:
    url: str
    """The URL with the text's own escapes undone. It need not be valid."""
    span: tuple[int, int]
    """Indices of the text, as for a slice."""
    findings: tuple[Finding, ...]
    """Only `scan` gives any. Their spans are indices of the text too."""

    __repr__ = _repr_without_secrets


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

    __repr__ = _repr_without_secrets

    def __bool__(self) -> bool:
        return self.allowed


class Headers(tuple[tuple[str, str], ...]):
    """Pairs of a name and a value. A name, in any case, gives the value of its first header."""

    __slots__ = ()

    def items(self) -> tuple[tuple[str, str], ...]:
        return self

    def get_all(self, name: str) -> list[str]:
        lower = name.lower()
        return [value for each, value in self if each.lower() == lower]

    @overload
    def get(self, name: str) -> str | None: ...
    @overload
    def get(self, name: str, default: _Default) -> str | _Default: ...
    def get(self, name: str, default: object = None) -> object:
        return next(iter(self.get_all(name)), default)

    @overload
    def __getitem__(self, key: str, /) -> str: ...
    @overload
    def __getitem__(self, key: SupportsIndex, /) -> tuple[str, str]: ...
    @overload
    def __getitem__(self, key: slice, /) -> tuple[tuple[str, str], ...]: ...
    def __getitem__(self, key: str | SupportsIndex | slice, /) -> object:
        if not isinstance(key, str):
            return super().__getitem__(key)
        if (value := self.get(key)) is None:
            raise KeyError(key)
        return value

    def __contains__(self, key: object, /) -> bool:
        return bool(self.get_all(key)) if isinstance(key, str) else super().__contains__(key)


@dataclass(frozen=True, kw_only=True)
class Hop:
    """The first request of a transfer, or one that follows a redirect."""

    method: str
    url: str
    """The URL without credentials. For a refused hop, it is the text as it was written."""
    status: int | None
    """None if the server did not answer."""
    addresses: tuple[str, ...]
    """The checked addresses, one of which was contacted. A refused hop has none."""

    __repr__ = _repr_without_secrets


@dataclass(frozen=True, kw_only=True)
class Response:
    url: str
    """The URL that answered, without credentials."""
    status: int
    headers: Headers = field(repr=False)
    """Names and values as they were sent, read as Latin-1."""
    body: bytes = field(repr=False)
    waived: tuple[Finding, ...] = field(default=(), repr=False)
    """What the restrictions would have refused on any hop, were the policy not `report_only`."""
    hops: tuple[Hop, ...] = field(default=(), repr=False, compare=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "headers", Headers(self.headers))

    def __repr__(self) -> str:
        return f"Response(url={_core._without_secrets(self.url)!r}, status={self.status!r})"
