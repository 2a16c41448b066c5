"""What may follow a redirect in the adapters. The rules are those of `urlward.Client`.

They are applied to the request that the library has built after the redirect, so that nothing
depends on when that library changes a method or adds a login.
"""

from collections.abc import Container, Iterable, MutableMapping
from dataclasses import dataclass
from typing import Any

from urlward import _core
from urlward._errors import RefusedError, TransferError
from urlward._records import Finding

STATUSES = frozenset({301, 302, 303, 307, 308})

# These describe the client or the connection, and hold nothing that is meant for one origin.
_HARMLESS = frozenset(
    {
        "accept-encoding",
        "connection",
        "content-length",
        "sec-websocket-extensions",
        "sec-websocket-key",
        "sec-websocket-version",
        "upgrade",
        "user-agent",
    }
)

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

    def apply(
        self, last: Redirect, url: str, method: str, headers: Headers, cookies: Container[str]
    ) -> bool:
        """Drops what must not go to `url`, and returns whether the first origin was left.

        `cookies` has those of the jar that belong to a domain, each as "name=value".
        """
        is_changed = method != last.method or (last.has_body and not has_body(headers))
        if is_changed and last.status != 303 and not self.follow_as_get:
            error = TransferError(
                f"the server answered {last.status}, after which the {last.method} would go on as "
                f"a {method} without its body (see follow_as_get)",
                "method-changed",
                text=url,
            )
            error.status = last.status
            raise error
        origin = _core.parse(url).origin or ""
        # Nothing returns with a redirect back, since the other origin would choose its path.
        if not last.has_left_origin and origin == _core.parse(last.url).origin:
            return False
        if has_body(headers):
            message = f"the redirect would send the request's body to {origin}"
            raise refusal("cross-origin-body", message, url)
        self._drop_headers(headers, origin, cookies)
        return True

    def _drop_headers(self, headers: Headers, origin: str, cookies: Container[str]) -> None:
        pairs = (each.strip() for each in str(headers.get("Cookie", "")).split(";"))
        # A cookie that the caller gave without a domain would go to every host.
        anew = {"Cookie": "; ".join(each for each in pairs if each.replace('"', "") in cookies)}
        anew["Host"] = origin.partition("://")[2] if "Host" in headers else ""
        anew["Accept"] = "" if "accept" in self.kept_headers else "*/*"
        for name in list(headers):
            if name.lower() not in _HARMLESS and name.lower() not in self.kept_headers:
                headers.pop(name, None)
        headers.update({name: value for name, value in anew.items() if value})


def scoped_cookies(jar: Iterable[Any]) -> set[str]:
    """The cookies of an `http.cookiejar.CookieJar` that belong to a domain."""
    return {f"{each.name}={each.value}".replace('"', "") for each in jar if each.domain}
