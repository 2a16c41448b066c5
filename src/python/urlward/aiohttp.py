"""An aiohttp ClientSession that is guarded against SSRF and DNS rebinding. See docs/clients.md."""

import functools
import socket
import warnings
from collections.abc import Iterable
from contextvars import ContextVar
from dataclasses import dataclass
from typing import Any

import aiohttp
from yarl import URL

from urlward._guard import Guard, refuse_proxy, require_hooks
from urlward._policy import Policy, Resolver, _default
from urlward._redirects import STATUSES, Redirect, RedirectRules, has_body

__all__ = ["ClientSession", "TCPConnector"]


@dataclass(slots=True)
class _Call:
    """One request with its redirects. Our session starts it, or else the connector does."""

    follows: bool = True
    policy: Policy | None = None
    passed: str | None = None
    """aiohttp is fast enough that a second check of this URL would show in its time."""
    traces: object = None
    """aiohttp makes this list anew for each call, which tells those of another session apart."""
    last: Redirect | None = None
    has_left_origin: bool = False


_call: ContextVar[_Call] = ContextVar("call")


def _scoped_cookies(request: aiohttp.ClientRequest) -> set[str]:
    jar = getattr(getattr(request, "_session", None), "cookie_jar", ())
    return {f"{each.key}={each.value}" for each in jar if each["domain"]}


class _Resolver(aiohttp.abc.AbstractResolver):
    """aiohttp asks for no address that stands in a URL. Such a one is checked with the request."""

    def __init__(self, guard: Guard) -> None:
        self._guard = guard

    async def resolve(self, host: str, port: int = 0, family: int = socket.AF_UNSPEC) -> list[Any]:
        addresses = await self._guard.addresses_async(host, port)
        flags = socket.AI_NUMERICHOST | socket.AI_NUMERICSERV
        common = {"hostname": host, "port": port, "proto": 0, "flags": flags}
        kinds = {each: socket.AF_INET6 if ":" in each else socket.AF_INET for each in addresses}
        found = [
            {**common, "host": each, "family": kind}
            for each, kind in kinds.items()
            if family in (kind, socket.AF_UNSPEC)
        ]
        if not found:
            raise socket.gaierror(socket.EAI_NONAME, "it has no address of that family")
        return found

    async def close(self) -> None:
        pass


def _checking_redirects(guard: Guard, usual: Any, is_upgraded: bool) -> Any:
    """A connector sees a response only through the class that the request names for it."""
    # A middleware may send a request again, which then names such a class already.
    if vars(usual).get("__module__") == __name__:
        return usual

    async def start(self: aiohttp.ClientResponse, connection: object) -> aiohttp.ClientResponse:
        await usual.start(self, connection)
        # aiohttp follows the obsolete URI header too.
        if self.status in STATUSES and (
            location := self.headers.get("Location") or self.headers.get("URI")
        ):
            call, body = _call.get(), has_body(self.request_info.headers)
            call.last = Redirect(
                str(self.url), self.method, body, call.has_left_origin, self.status
            )
            raw = location.encode("utf-8", "surrogateescape")
            guard.check_location(raw, str(self.url))
            # The session does not know of the HSTS upgrade, and takes the scheme from its own URL.
            if is_upgraded and location.startswith("//"):
                guard.check_location(b"http:" + raw, str(self.url))
        return self

    return type(usual.__name__, (usual,), {"start": start, "__module__": __name__})


class TCPConnector(aiohttp.TCPConnector):
    """Checks each request, and connects only to checked addresses."""

    def __init__(
        self,
        policy: Policy,
        *,
        resolver: Resolver | None = None,
        keep_header: Iterable[str] = (),
        follow_as_get: bool = False,
        **options: Any,
    ) -> None:
        # As in the other adapters, each new connection is checked on a new answer.
        options.setdefault("use_dns_cache", False)
        guard = Guard(policy, resolver, RedirectRules.of(keep_header, follow_as_get))
        super().__init__(resolver=_Resolver(guard), **options)
        require_hooks(
            "aiohttp", (aiohttp.TCPConnector, "connect"), (aiohttp.ClientResponse, "start")
        )
        self._guard = guard
        self._checking: Any = functools.cache(functools.partial(_checking_redirects, self._guard))

    # This returns the coroutine of the usual method, since one of its own would cost time.
    def connect(self, req: aiohttp.ClientRequest, traces: Any, *args: Any, **options: Any) -> Any:
        if req.proxy is not None:
            raise refuse_proxy()
        call = _call.get(None)
        if call is None or (call.policy is None and call.traces is not traces):
            _call.set(call := _Call(traces=traces))
        url = str(req.url)
        if call.last is not None:
            call.has_left_origin = self._guard.follow(
                call.last, url, req.method, req.headers, _scoped_cookies(req)
            )
        host = req.headers.get("Host")
        has_passed = (
            url == call.passed
            and call.policy is self._guard.policy
            and url.startswith(f"{req.url.scheme}://{host}/")
        )
        upgraded = None if has_passed else self._guard.check_request(url, host)
        if upgraded:
            req.url = req.original_url = URL(upgraded, encoded=True)
        if call.follows:
            req.response_class = self._checking(req.response_class, upgraded is not None)
        return super().connect(req, traces, *args, **options)


with warnings.catch_warnings():
    # aiohttp discourages subclasses, but only one can see a URL as it was written.
    warnings.simplefilter("ignore", DeprecationWarning)

    class ClientSession(aiohttp.ClientSession):
        """Checks every request and redirect. A refusal raises RefusedError."""

        ATTRS = aiohttp.ClientSession.ATTRS | {"_guard", "_has_base"}
        # The finaliser reads this, even if the constructor has refused its arguments.
        _connector = None

        def __init__(
            self,
            policy: Policy = _default,
            *,
            resolver: Resolver | None = None,
            keep_header: Iterable[str] = (),
            follow_as_get: bool = False,
            **options: Any,
        ) -> None:
            require_hooks("aiohttp", (aiohttp.ClientSession, "_request"))
            self._guard = Guard(policy, resolver, RedirectRules.of(keep_header, follow_as_get))
            self._has_base = options.get("base_url") is not None
            if options.get("proxy") is not None:
                raise refuse_proxy()
            connector = options.get("connector") or TCPConnector(policy, **self._guard.keywords())
            self._guard.require_part(connector, TCPConnector)
            # Otherwise aiohttp would read the proxy variables.
            super().__init__(**{**options, "connector": connector, "trust_env": False})

        async def _request(
            self, method: str, str_or_url: Any, **options: Any
        ) -> aiohttp.ClientResponse:
            text = str(str_or_url)
            # A relative URL is joined to the base first, and the connector sees the result.
            is_whole = not self._has_base or text.startswith("//") or ":" in text.partition("/")[0]
            passed = text if is_whole and self._guard.check_written(text) else None
            token = _call.set(
                _Call(options.get("allow_redirects", True), self._guard.policy, passed)
            )
            try:
                return await super()._request(method, str_or_url, **options)
            finally:
                _call.reset(token)
