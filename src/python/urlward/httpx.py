"""httpx clients that are guarded against SSRF and DNS rebinding. See docs/clients.md."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from typing import Any

import anyio
import httpcore
import httpx

from urlward._guard import (
    Guard,
    UnguardedError,
    follows_redirects,
    refuse_proxy,
    require_hooks,
)
from urlward._origin_pools import SETTINGS, OriginPools
from urlward._policy import Policy, Resolver, _default
from urlward._redirects import STATUSES, Redirect, RedirectRules, has_body, refusal, scoped_cookies

__all__ = ["AsyncClient", "AsyncHTTPTransport", "Client", "HTTPTransport"]

_CONNECT_ERRORS = (httpcore.ConnectError, httpcore.ConnectTimeout)

_MARK = "urlward.redirect"
"""httpx copies a request's extensions into the one that follows its redirect."""

_jar: ContextVar[Iterable[Any]] = ContextVar("jar", default=())
"""Our clients set this during a request. In another client, no cookie leaves the first origin."""


@contextmanager
def _as_httpcore_errors() -> Iterator[None]:
    try:
        yield
    except TimeoutError as error:
        raise httpcore.ConnectTimeout(error) from error
    except OSError as error:
        raise httpcore.ConnectError(error) from error


# httpcore starts TLS afterwards, with the URL's host for SNI and the certificate.
class _Backend(httpcore.NetworkBackend):
    def __init__(self, guard: Guard, usual: httpcore.NetworkBackend) -> None:
        self._guard, self._usual = guard, usual

    def connect_tcp(
        self, host: str, port: int, timeout: float | None = None, *args: Any, **options: Any
    ) -> httpcore.NetworkStream:
        with _as_httpcore_errors():
            *others, last = self._guard.addresses(host, port, timeout)
        for address in others:
            with suppress(*_CONNECT_ERRORS):
                return self._usual.connect_tcp(address, port, timeout, *args, **options)
        return self._usual.connect_tcp(last, port, timeout, *args, **options)


class _AsyncBackend(httpcore.AsyncNetworkBackend):
    def __init__(self, guard: Guard, usual: httpcore.AsyncNetworkBackend) -> None:
        self._guard, self._usual = guard, usual

    async def connect_tcp(
        self, host: str, port: int, timeout: float | None = None, *args: Any, **options: Any
    ) -> httpcore.AsyncNetworkStream:
        with _as_httpcore_errors(), anyio.fail_after(timeout):
            *others, last = await self._guard.addresses_async(host, port)
        for address in others:
            with suppress(*_CONNECT_ERRORS):
                return await self._usual.connect_tcp(address, port, timeout, *args, **options)
        return await self._usual.connect_tcp(last, port, timeout, *args, **options)

    async def sleep(self, seconds: float) -> None:
        await self._usual.sleep(seconds)


class _Transport:
    """The checks that both transports share."""

    _pool: Any

    def _set_up(self, guard: Guard, backend: type, options: dict[str, Any]) -> None:
        if options.get("proxy") is not None:
            raise refuse_proxy()
        if options.get("uds") is not None:
            raise UnguardedError("a Unix socket has no address that could be checked")
        super().__init__(**options)
        require_hooks("httpx", (self, "_pool"))
        require_hooks("httpcore", (self._pool, "_network_backend"))
        self._pool._network_backend = backend(guard, self._pool._network_backend)
        self._guard = guard
        self._has_certificate = bool(options.get("cert"))

    def _check_request(self, request: httpx.Request) -> bool:
        """Returns whether a redirect has left the first origin."""
        last = request.extensions.get(_MARK)
        has_left_origin = last is not None and self._guard.follow(
            last, str(request.url), request.method, request.headers, scoped_cookies(_jar.get())
        )
        if upgraded := self._guard.check_request(str(request.url), request.headers.get("Host")):
            request.url = httpx.URL(upgraded)
        if (target := request.extensions.get("target", b"*")) != b"*":
            # httpcore sends this in place of the path.
            origin = f"{request.url.scheme}://{request.url.netloc.decode()}"
            whole = origin + target.decode() if target.startswith(b"/") else target.decode()
            self._guard.check_written(whole, "with this request target, ")
        # httpx has one TLS context for all servers, and so cannot hold the certificate back.
        if has_left_origin and self._has_certificate and request.url.scheme == "https":
            message = "the redirect would offer the client certificate to another origin"
            raise refusal("credentials", message, str(request.url))
        return has_left_origin

    def _check_response(
        self, request: httpx.Request, response: httpx.Response, has_left_origin: bool
    ) -> None:
        status = response.status_code
        if status not in STATUSES:
            return
        mark = Redirect(
            str(request.url), request.method, has_body(request.headers), has_left_origin, status
        )
        request.extensions = {**request.extensions, _MARK: mark}
        if follows_redirects.get(True):
            location = response.headers.get("Location", "")
            self._guard.check_location(location.encode(response.headers.encoding), str(request.url))


class HTTPTransport(_Transport, httpx.HTTPTransport):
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
        require_hooks("httpx", (httpx.HTTPTransport, "handle_request"))
        guard = Guard(policy, resolver, RedirectRules.of(keep_header, follow_as_get))
        self._set_up(guard, _Backend, options)

    def handle_request(self, request: httpx.Request) -> httpx.Response:
        has_left_origin = self._check_request(request)
        response = super().handle_request(request)
        try:
            self._check_response(request, response, has_left_origin)
        except BaseException:
            response.close()
            raise
        return response


class AsyncHTTPTransport(_Transport, httpx.AsyncHTTPTransport):
    """HTTPTransport for an AsyncClient."""

    def __init__(
        self,
        policy: Policy,
        *,
        resolver: Resolver | None = None,
        keep_header: Iterable[str] = (),
        follow_as_get: bool = False,
        **options: Any,
    ) -> None:
        require_hooks("httpx", (httpx.AsyncHTTPTransport, "handle_async_request"))
        guard = Guard(policy, resolver, RedirectRules.of(keep_header, follow_as_get))
        self._set_up(guard, _AsyncBackend, options)
        if "limits" in options and options["limits"].max_connections is None:
            require_hooks("httpcore", *((self._pool, name) for name in SETTINGS))
            self._pool = OriginPools(self._pool)

    async def handle_async_request(self, request: httpx.Request) -> httpx.Response:
        has_left_origin = self._check_request(request)
        response = await super().handle_async_request(request)
        try:
            self._check_response(request, response, has_left_origin)
        except BaseException:
            await response.aclose()
            raise
        return response


class _Client(httpx._client.BaseClient):
    """What both clients share."""

    def _with_transport(self, guard: Guard, kind: type, options: dict[str, Any]) -> dict[str, Any]:
        """A client that is given its transport reads no proxy variables."""
        self._guard = guard
        if options.get("proxy") or options.get("proxies"):
            raise refuse_proxy()
        for part in (options.get("transport"), *(options.get("mounts") or {}).values()):
            if part is not None:
                guard.require_part(part, kind)
        shared = ("verify", "cert", "trust_env", "http1", "http2", "limits")
        own = {name: options[name] for name in shared if name in options}
        transport = options.get("transport") or kind(guard.policy, **guard.keywords(), **own)
        return {**options, "transport": transport}

    def build_request(self, method: str, url: httpx.URL | str, **options: Any) -> httpx.Request:
        text = str(url)
        # httpx joins a relative URL to its base in its own way. The transport sees the result.
        if ":" in text.partition("/")[0] or not self.base_url.host:
            self._guard.check_written(text)
        return super().build_request(method, url, **options)

    @contextmanager
    def _sending(self, options: dict[str, Any]) -> Iterator[None]:
        chosen = options.get("follow_redirects", httpx.USE_CLIENT_DEFAULT)
        follows = self.follow_redirects if chosen is httpx.USE_CLIENT_DEFAULT else chosen
        follows_token, jar_token = follows_redirects.set(bool(follows)), _jar.set(self.cookies.jar)
        try:
            yield
        finally:
            follows_redirects.reset(follows_token)
            _jar.reset(jar_token)


class Client(_Client, httpx.Client):
    """A Client whose every request and redirect is checked. A refusal raises RefusedError."""

    def __init__(
        self,
        policy: Policy = _default,
        *,
        resolver: Resolver | None = None,
        keep_header: Iterable[str] = (),
        follow_as_get: bool = False,
        **options: Any,
    ) -> None:
        guard = Guard(policy, resolver, RedirectRules.of(keep_header, follow_as_get))
        super().__init__(**self._with_transport(guard, HTTPTransport, options))

    def send(self, request: httpx.Request, **options: Any) -> httpx.Response:
        with self._sending(options):
            return super().send(request, **options)


class AsyncClient(_Client, httpx.AsyncClient):
    """An AsyncClient whose every request and redirect is checked. A refusal raises RefusedError."""

    def __init__(
        self,
        policy: Policy = _default,
        *,
        resolver: Resolver | None = None,
        keep_header: Iterable[str] = (),
        follow_as_get: bool = False,
        **options: Any,
    ) -> None:
        guard = Guard(policy, resolver, RedirectRules.of(keep_header, follow_as_get))
        super().__init__(**self._with_transport(guard, AsyncHTTPTransport, options))

    async def send(self, request: httpx.Request, **options: Any) -> httpx.Response:
        with self._sending(options):
            return await super().send(request, **options)
