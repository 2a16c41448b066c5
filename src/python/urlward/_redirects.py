"""What may follow a redirect in the adapters. The rules are those of `urlward.Client`.

They are applied to the request that the library has built after the redirect, so that nothing
depends on when that library changes a method or adds a login.
"""

from collections.abc import Container, Iterable, MutableMapping
from dataclasses import dataclass
from typing import Any

from urlward import _core
from urlward._errors import RefusedError
from urlward._records import Finding

STATUSES = frozenset({301, 302, 303, 307, 308})

Headers = MutableMapping[str, Any]


@dataclass(frozen=True)
class Redirect:
    """A request that was answered with a redirect."""

    url: str
    method: str
    has_body: bool
    has_left_origin: bool
    status: int


def has_body(headers: Any) -> bool:
    return "Transfer-Encoding" in headers or str(headers.get("Content-Length", 0)) != "0"


def refusal(rule: str, message: str, url: str) -> RefusedError:
    error = RefusedError(message, "refused", (0, 0), url)
    error.reasons = (Finding(rule=rule, severity="error", message=message, span=(0, 0), fix=None),)
    return error


@dataclass(frozen=True)
class RedirectRules:
    kept_headers: frozenset[str] = frozenset()
    follow_as_get: bool = False

    @classmethod
    def of(cls, keep_header: Iterable[str], follow_as_get: bool) -> "RedirectRules":
        if isinstance(keep_header, str):
            raise TypeError("keep_header takes a list, not str")
        names = frozenset(name.lower() for name in keep_header)
        for name in names:
            _core._require_keepable(name)
        return cls(names, follow_as_get)

    def drop_headers(self, headers: Headers, url: str, cookies: Container[str]) -> None:
        """Drops what is meant for the first origin."""
        origin = _core.parse(url).origin or ""
        pairs = (each.strip() for each in str(headers.get("Cookie", "")).split(";"))
        # A cookie that the caller gave without a domain would go to every host.
        anew = {"Cookie": "; ".join(each for each in pairs if each.replace('"', "") in cookies)}
        anew["Host"] = origin.partition("://")[2] if "Host" in headers else ""
        anew["Accept"] = "" if "accept" in self.kept_headers else "*/*"
        for name in list(headers):
            if not _core._may_leave_origin(name) and name.lower() not in self.kept_headers:
                headers.pop(name, None)
        headers.update({name: value for name, value in anew.items() if value})


def scoped_cookies(jar: Iterable[Any]) -> set[str]:
    """The cookies of an `http.cookiejar.CookieJar` that belong to a domain."""
    return {f"{each.name}={each.value}".replace('"', "") for each in jar if each.domain}
