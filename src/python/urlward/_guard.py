"""What the adapters for requests, httpx, aiohttp and urllib share.

A request is checked three times. The client checks the URL as it was written. The transport checks
the URL that the library has made of it, and then each Location. A new connection checks the
addresses, so a request on a pooled connection needs no look-up.
"""

import asyncio
import contextlib
import logging
import socket
import sys
import time
from collections.abc import Callable, Container, Sequence
from contextvars import ContextVar
from dataclasses import dataclass
from typing import Any

from urlward._errors import ArgumentError, Error, RefusedError, TransferError
from urlward._policy import Policy, Resolver
from urlward._records import Finding, Verdict
from urlward._redirects import Headers, Redirect, RedirectRules, has_body

follows_redirects: ContextVar[bool] = ContextVar("follows_redirects")
"""Our clients set this during a request. In another client, a transport must assume it."""

_log = logging.getLogger("urlward")


class UnguardedError(RefusedError, ArgumentError):
    """An argument would let requests go past the guard."""

    def __init__(
        self, message: str, code: str = "refused", span: tuple[int, int] = (0, 0), text: str = ""
    ) -> None:
        super().__init__(message, code, span, text)
        self.reasons = (
            Finding(rule="unguarded", severity="error", message=message, span=span, fix=None),
        )


def refuse_proxy() -> UnguardedError:
    return UnguardedError("a proxy would look the name up itself, and so go past the guard")


def require_hooks(library: str, *hooks: tuple[object, str]) -> None:
    """Without one of these, the library would connect without asking us."""
    for owner, name in hooks:
        if not hasattr(owner, name):
            message = f"this version of {library} has no {name}, and so cannot be guarded"
            raise Error(message, "internal-error")


def _refusal(verdict: Verdict, text: str, message: str) -> RefusedError:
    error = RefusedError(message, "refused", verdict.reasons[0].span, text)
    error.reasons, error.refused_address = verdict.reasons, verdict.refused_address
    return error


def _report(verdict: Verdict) -> None:
    for each in verdict.waived:
        _log.warning("would refuse %s: %s: %s", verdict.host, each.rule, each.message)


@dataclass(frozen=True)
class Guard:
    policy: Policy
    resolver: Resolver | None
    redirects: RedirectRules

    def __post_init__(self) -> None:
        if not isinstance(self.policy, Policy):
            raise TypeError(f"the policy is a urlward.Policy, not {type(self.policy).__name__}")
        if self.resolver is not None and not callable(self.resolver):
            raise TypeError("resolver takes a function from a name and a port to addresses")

    def require_part(self, part: object, kind: type) -> None:
        """Only the part sees addresses, so under another policy it would undo half of this one."""
        if not isinstance(part, kind):
            raise UnguardedError(
                f"{type(part).__name__} is not guarded; use {kind.__module__}.{kind.__name__}"
            )
        theirs = vars(part)["_guard"]
        if theirs.policy is not self.policy and theirs.policy != self.policy:
            raise UnguardedError(f"the {kind.__name__} and its client need the same policy")
        if self.redirects not in (theirs.redirects, RedirectRules()):
            message = (
                f"give keep_header and follow_as_get to the {kind.__name__}, which applies them"
            )
            raise ArgumentError(message, "invalid-argument")

    def keywords(self) -> dict[str, Any]:
        """These make a part with the same guard."""
        return {
            "resolver": self.resolver,
            "keep_header": self.redirects.kept_headers,
            "follow_as_get": self.redirects.follow_as_get,
        }

    def check_written(self, text: str, where: str = "") -> bool:
        """Returns whether the URL is to be sent just as it is, with nothing to report."""
        found = self.policy._built.check_outgoing(text, None)
        if found is not None and not found:
            raise _refusal(found, text, where + found.reasons[0].message)
        return found is None

    def check_location(self, raw: bytes, redirected_from: str) -> None:
        try:
            text = raw.decode()
        except UnicodeDecodeError:
            # httpx reads it so. However a library reads it, the URL that it makes is checked too.
            text = raw.decode("latin-1")
        if not (found := self.policy._built.check_location(text, redirected_from)):
            raise _refusal(found, text, "in a redirect, " + found.reasons[0].message)

    def follow(
        self, last: Redirect, url: str, method: str, headers: Headers, cookies: Container[str]
    ) -> bool:
        """Drops what must not go to `url`, and returns whether the first origin was left.

        `cookies` has those of the jar that belong to a domain, each as "name=value".
        """
        verdict, has_left_origin = self.policy._built.follow_redirect(
            last, url, method, has_body(headers), bool(self.redirects.follow_as_get)
        )
        if verdict.url is None:
            reason = verdict.reasons[0]
            if reason.rule != "method-changed":
                raise _refusal(verdict, url, reason.message)
            error = TransferError(f"{reason.message} (see follow_as_get)", reason.rule, text=url)
            error.status = last.status
            raise error
        if has_left_origin:
            self.redirects.drop_headers(headers, verdict.url, cookies)
        return has_left_origin

    def check_request(self, url: str, host_header: str | None) -> str | None:
        """Checks what is about to be sent. Returns another URL to use if HSTS upgrades it."""
        found = self.policy._built.check_outgoing(url, host_header)
        if found is None:
            return None
        _report(found)
        if found.url is None:
            raise _refusal(found, url, found.reasons[0].message)
        return None if url.startswith(found.url[: found.url.index(":") + 1]) else found.url

    def addresses(
        self, host: str, port: int, timeout: float | None, is_tunnel: bool = False
    ) -> tuple[str, ...]:
        """Looks the host up, and blocks meanwhile. A failure is an OSError, as for the library."""
        limit, start = min(timeout or 30, 1e6), time.monotonic()
        verdict, message = self.policy._built.check_addresses(
            host, port, limit, self.resolver, is_tunnel
        )
        try:
            return _addresses_in(verdict, message, host, is_tunnel)
        except socket.gaierror:
            if time.monotonic() - start < limit:
                raise
        raise TimeoutError(verdict.reasons[0].message)

    async def addresses_async(self, host: str, port: int) -> tuple[str, ...]:
        """`addresses` for asyncio or Trio. It takes no thread of theirs, and may be cancelled."""
        answered, wake = _event_for_threads()
        lookup = self.policy._built.start_lookup(host, port, self.resolver, wake)
        try:
            if lookup is not None:
                await answered.wait()
            return _addresses_in(*self.policy._built.check_lookup(host, port, lookup), host)
        finally:
            # A traceback would keep this, and so the request's share in the look-up.
            del lookup


def connect_in_turn(
    connect: Callable[..., socket.socket], addresses: Sequence[str], port: int, *settings: object
) -> socket.socket:
    """`connect` is like `socket.create_connection`. The last address's error is raised."""
    *others, last = addresses
    for address in others:
        with contextlib.suppress(OSError):
            return connect((address, port), *settings)
    return connect((last, port), *settings)


def _addresses_in(
    verdict: Verdict, message: str, host: str, is_first: bool = False
) -> tuple[str, ...]:
    # What was waived of an address in the URL was reported with the request.
    if is_first or host.strip("[]") not in verdict.addresses:
        _report(verdict)
    if verdict:
        return verdict.addresses
    if verdict.reasons[0].rule != "no-answer":
        raise _refusal(verdict, host, message)
    raise socket.gaierror(socket.EAI_NONAME, verdict.reasons[0].message)


def _event_for_threads() -> tuple[Any, Callable[[], None]]:
    """An event of the running loop, and a function with which any thread may set it."""
    trio = sys.modules.get("trio")
    event: Any
    schedule: Callable[..., object]
    try:
        schedule, event = asyncio.get_running_loop().call_soon_threadsafe, asyncio.Event()
    except RuntimeError:
        if trio is None:
            raise
        schedule, event = trio.lowlevel.current_trio_token().run_sync_soon, trio.Event()

    def wake() -> None:
        # The loop may have ended meanwhile.
        with contextlib.suppress(RuntimeError):
            schedule(event.set)

    return event, wake
