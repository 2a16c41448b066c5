"""A requests Session that is guarded against SSRF and DNS rebinding. See docs/clients.md."""

import copy
import socket
import sys
from collections.abc import Iterable, Mapping
from typing import Any

import requests
import urllib3
from urllib3.exceptions import ConnectTimeoutError, NewConnectionError
from urllib3.util.connection import create_connection

from urlward._guard import (
    Guard,
    UnguardedError,
    connect_in_turn,
    follows_redirects,
    refuse_proxy,
    require_hooks,
)
from urlward._policy import Policy, Resolver, _default
from urlward._redirects import Redirect, RedirectRules, has_body, scoped_cookies

__all__ = ["HTTPAdapter", "Session"]


def _open_socket(guard: Guard, connection: urllib3.connection.HTTPConnection) -> socket.socket:
    """The connection keeps its host, and so uses that for SNI, the certificate and Host."""
    timeout = connection.timeout if isinstance(connection.timeout, int | float) else None
    # The attribute `host` has lost a trailing dot, which keeps a name out of the search domains.
    host = getattr(connection, "_dns_host", connection.host)
    try:
        settings = (connection.timeout, connection.source_address, connection.socket_options)
        addresses = guard.addresses(host, connection.port, timeout)
        return connect_in_turn(create_connection, addresses, connection.port, *settings)
    except TimeoutError as error:
        raise ConnectTimeoutError(connection, f"Connection to {host} timed out") from error
    except OSError as error:
        raise NewConnectionError(
            connection, f"Failed to establish a connection: {error}"
        ) from error


def _guarded_pool(guard: Guard, pool: Any) -> type:
    def new_conn(connection: urllib3.connection.HTTPConnection) -> socket.socket:
        sys.audit("http.client.connect", connection, connection.host, connection.port)
        return _open_socket(guard, connection)

    require_hooks("urllib3", (pool, "ConnectionCls"))
    require_hooks("urllib3", (pool.ConnectionCls, "_new_conn"))
    connection = type(pool.ConnectionCls.__name__, (pool.ConnectionCls,), {"_new_conn": new_conn})
    return type(pool.__name__, (pool,), {"ConnectionCls": connection, "_guard": guard})


class _Mark(Redirect):
    """A hook that does nothing. requests copies it into the request that follows a redirect."""

    def __call__(self, *_: object, **__: object) -> None:
        pass


def _login_from_url(request: requests.PreparedRequest) -> requests.PreparedRequest:
    request.prepare_auth(None)
    return request


class HTTPAdapter(requests.adapters.HTTPAdapter):
    """Checks each request, and connects only to checked addresses. Mount it for http:// and https://."""

    __attrs__ = [*requests.adapters.HTTPAdapter.__attrs__, "_guard"]  # noqa: RUF012

    def __init__(
        self,
        policy: Policy,
        *,
        resolver: Resolver | None = None,
        keep_header: Iterable[str] = (),
        follow_as_get: bool = False,
        **options: Any,
    ) -> None:
        require_hooks("requests", (requests.adapters.HTTPAdapter, "cert_verify"))
        self._guard = Guard(policy, resolver, RedirectRules.of(keep_header, follow_as_get))
        super().__init__(**options)

    # A subclass that sets up TLS often makes its own manager, so whichever is set gets the guard.
    @property
    def poolmanager(self) -> urllib3.PoolManager:
        return self._manager

    @poolmanager.setter
    def poolmanager(self, manager: urllib3.PoolManager) -> None:
        if isinstance(manager, urllib3.ProxyManager) or hasattr(manager, "proxy_url"):
            raise refuse_proxy()
        require_hooks("urllib3", (manager, "pool_classes_by_scheme"))
        manager.pool_classes_by_scheme = {
            scheme: _guarded_pool(self._guard, pool)
            for scheme, pool in manager.pool_classes_by_scheme.items()
        }
        self._manager = manager

    def cert_verify(self, conn: Any, *args: Any, **options: Any) -> None:
        """requests shows us each pool here, also one that a subclass got elsewhere."""
        if getattr(conn, "_guard", None) is not self._guard:
            raise UnguardedError("this connection pool does not come from the adapter's manager")
        super().cert_verify(conn, *args, **options)

    def proxy_manager_for(self, proxy: str, **options: Any) -> Any:
        raise refuse_proxy()

    def send(
        self,
        request: requests.PreparedRequest,
        stream: bool = False,
        timeout: Any = None,
        verify: Any = True,
        cert: Any = None,
        proxies: Any = None,
    ) -> requests.Response:
        url, method, headers = request.url or "", request.method or "", request.headers
        hooks = request.hooks.get("response", [])
        last = next((each for each in hooks if isinstance(each, _Mark)), None)
        has_left_origin = last is not None and self._guard.follow(
            last, url, method, headers, scoped_cookies(request._cookies or ())
        )
        host = headers.get("Host")
        request.url = url = self._guard.check_request(url, _as_text(host) if host else None) or url
        if proxies and requests.utils.select_proxy(url, proxies):
            raise refuse_proxy()
        cert = None if has_left_origin else cert
        response = super().send(request, stream, timeout, verify, cert, proxies)
        if response.is_redirect:
            mark = _Mark(url, method, has_body(headers), has_left_origin, response.status_code)
            others = [each for each in hooks if each is not last]
            request.hooks = {**request.hooks, "response": [*others, mark]}
        if response.is_redirect and follows_redirects.get(True):
            try:
                self._guard.check_location(response.headers["Location"].encode("latin-1"), url)
            except BaseException:
                response.close()
                raise
        return response


def _as_text(value: object) -> str:
    return value.decode("utf-8", "surrogateescape") if isinstance(value, bytes) else str(value)


class Session(requests.Session):
    """A Session whose every request and redirect is checked. A refusal raises RefusedError."""

    __attrs__ = [*requests.Session.__attrs__, "_guard"]  # noqa: RUF012

    def __init__(
        self,
        policy: Policy = _default,
        *,
        resolver: Resolver | None = None,
        keep_header: Iterable[str] = (),
        follow_as_get: bool = False,
        **options: Any,
    ) -> None:
        """The other keywords, such as `max_retries`, are those of requests' HTTPAdapter."""
        super().__init__()
        self._guard = Guard(policy, resolver, RedirectRules.of(keep_header, follow_as_get))
        for prefix in ("https://", "http://"):
            self.mount(prefix, HTTPAdapter(policy, **self._guard.keywords(), **options))

    def prepare_request(self, request: requests.Request) -> requests.PreparedRequest:
        self._guard.check_written(_as_text(request.url))
        # Without any `auth`, requests would send the login in .netrc, even its default one.
        if not request.auth and not self.auth:
            request = copy.copy(request)
            request.auth = _login_from_url
        return super().prepare_request(request)

    def rebuild_auth(
        self, prepared_request: requests.PreparedRequest, response: requests.Response
    ) -> None:
        if self.should_strip_auth(response.url, prepared_request.url or ""):
            prepared_request.headers.pop("Authorization", None)

    def get_adapter(self, url: str) -> requests.adapters.BaseAdapter:
        adapter = super().get_adapter(url)
        self._guard.require_part(adapter, HTTPAdapter)
        return adapter

    def send(self, request: requests.PreparedRequest, **options: Any) -> requests.Response:
        # requests sends each later hop with allow_redirects=False, from inside the first call.
        follows = follows_redirects.get(False) or options.get("allow_redirects", True)
        token = follows_redirects.set(follows)
        try:
            return super().send(request, **{"proxies": self.proxies, **options})
        finally:
            follows_redirects.reset(token)

    # These two leave out the environment's proxies, and keep what else `trust_env` stands for.

    def merge_environment_settings(self, url: Any, proxies: Any, *args: Any, **options: Any) -> Any:
        settings = super().merge_environment_settings(url, {}, *args, **options)
        settings["proxies"] = {**self.proxies, **(proxies or {})}
        return settings

    def rebuild_proxies(
        self, prepared_request: requests.PreparedRequest, proxies: Mapping[str, str] | None
    ) -> dict[str, str]:
        prepared_request.headers.pop("Proxy-Authorization", None)
        return dict(proxies or {})
