"""A urllib opener that is guarded against SSRF and DNS rebinding. See docs/clients.md."""

import http.client
import socket
import ssl
import urllib.request
from collections.abc import Iterable
from contextvars import ContextVar
from typing import Any

from urlward._errors import Error
from urlward._guard import Guard, UnguardedError, connect_in_turn, refuse_proxy, require_hooks
from urlward._policy import Policy, Resolver, _default
from urlward._redirects import STATUSES, Redirect, RedirectRules, scoped_cookies

__all__ = ["build_opener"]

_redirect: ContextVar[tuple[object, Redirect, bytes] | None] = ContextVar("redirect", default=None)
"""urllib follows a redirect from within the call that met it. This has its opener and Location."""


class _Transport(urllib.request.AbstractHTTPHandler):
    """Opens http and https URLs, once every other handler has prepared the request."""

    parent: "_Opener"

    def __init__(self, guard: Guard, context: ssl.SSLContext | None) -> None:
        super().__init__()
        self._guard, self._context = guard, context
        require_hooks("Python", (http.client.HTTPConnection("a"), "_create_connection"))

    def http_request(self, request: urllib.request.Request) -> urllib.request.Request:
        return self.do_request_(request)

    def http_open(self, request: urllib.request.Request) -> http.client.HTTPResponse:
        if request.has_proxy() or vars(request).get("_tunnel_host"):
            raise refuse_proxy()
        has_left_origin = self._follow(request)
        # A handler may have changed these parts without the whole URL.
        url = f"{request.type}://{request.host}{request.selector}"
        if upgraded := self._guard.check_request(url, request.get_header("Host")):
            request.full_url = upgraded
        response = self.do_open(self._connection_for(request.type), request)
        vars(response)["_has_left_origin"] = has_left_origin
        return response

    https_request, https_open = http_request, http_open

    def _follow(self, request: urllib.request.Request) -> bool:
        """Drops what must not follow a redirect. Returns whether the origin was left."""
        if not (met := self.parent.redirect_being_followed()):
            return False
        headers = {name.title(): value for name, value in request.header_items()}
        cookies = self.parent.cookies()
        if not self._guard.follow(met[0], request.full_url, request.get_method(), headers, cookies):
            return False
        kept = {name.capitalize(): value for name, value in headers.items()}
        lasting = (kept.keys() & request.headers.keys()) - {"Cookie", "Host"}
        request.headers = {name: kept.pop(name) for name in lasting}
        request.unredirected_hdrs = kept
        return True

    def _connection_for(self, scheme: str) -> Any:
        def make(host: str, **options: Any) -> http.client.HTTPConnection:
            if scheme == "https":
                # Making a context takes longer than most requests.
                self._context = self._context or ssl.create_default_context()
                made: Any = http.client.HTTPSConnection(host, context=self._context, **options)
            else:
                made = http.client.HTTPConnection(host, **options)
            # The connection keeps its host, and so uses that for SNI and the certificate.
            made._create_connection = self._connect
            return made  # type: ignore[no-any-return]

        return make

    def _connect(self, server: tuple[str, int], timeout: object, source: object) -> socket.socket:
        limit = timeout if isinstance(timeout, int | float) else None
        addresses = self._guard.addresses(*server, limit)
        return connect_in_turn(socket.create_connection, addresses, server[1], timeout, source)


class _Opener(urllib.request.OpenerDirector):
    handlers: list[urllib.request.BaseHandler]

    def __init__(self, guard: Guard) -> None:
        super().__init__()
        self._guard = guard

    def add_handler(self, handler: urllib.request.BaseHandler) -> None:
        opens = any(each.endswith("_open") and each not in _NOT_OPENERS for each in dir(handler))
        if opens and not isinstance(handler, _Transport):
            raise UnguardedError(f"{type(handler).__name__} would open URLs past the guard")
        super().add_handler(handler)

    def cookies(self) -> set[str]:
        kind = urllib.request.HTTPCookieProcessor
        jars = [each.cookiejar for each in self.handlers if isinstance(each, kind)]
        return scoped_cookies(cookie for jar in jars for cookie in jar)

    def redirect_being_followed(self) -> tuple[Redirect, bytes] | None:
        met = _redirect.get()
        return met[1:] if met and met[0] is self else None

    def open(self, fullurl: Any, *args: Any, **options: Any) -> Any:
        if met := self.redirect_being_followed():
            self._guard.check_location(met[1], met[0].url)
        else:
            self._guard.check_written(fullurl if isinstance(fullurl, str) else fullurl.full_url)
        return super().open(fullurl, *args, **options)

    def error(self, proto: str, *args: Any) -> Any:
        request, response, status, _, headers = args
        location = headers.get("Location", headers.get("URI"))
        if status not in STATUSES or location is None:
            return super().error(proto, *args)
        has_left_origin = vars(response).get("_has_left_origin", True)
        has_body = request.data is not None
        last = Redirect(request.full_url, request.get_method(), has_body, has_left_origin, status)
        raw = location.encode("latin-1")
        token = _redirect.set((self, last, raw))
        try:
            # This handler follows every redirect, but has errors of its own for some bad ones.
            if any(type(each) is urllib.request.HTTPRedirectHandler for each in self.handlers):
                self._guard.check_location(raw, last.url)
            return super().error(proto, *args)
        except Error:
            response.close()
            raise
        finally:
            _redirect.reset(token)


_NOT_OPENERS = frozenset({"do_open", "proxy_open", "unknown_open"})


def build_opener(
    policy: Policy = _default,
    *handlers: Any,
    context: ssl.SSLContext | None = None,
    resolver: Resolver | None = None,
    keep_header: Iterable[str] = (),
    follow_as_get: bool = False,
) -> urllib.request.OpenerDirector:
    """An opener whose every request and redirect is checked. A refusal raises RefusedError.

    The handlers are as for `urllib.request.build_opener`, but none may open URLs itself.
    """
    guard = Guard(policy, resolver, RedirectRules.of(keep_header, follow_as_get))
    given = [each() if isinstance(each, type) else each for each in handlers]
    usual = (
        urllib.request.UnknownHandler,
        urllib.request.HTTPDefaultErrorHandler,
        urllib.request.HTTPRedirectHandler,
        urllib.request.HTTPErrorProcessor,
    )
    given += [kind() for kind in usual if not any(isinstance(each, kind) for each in given)]
    opener = _Opener(guard)
    for each in given:
        # This is how programs give urllib their context.
        if type(each) is urllib.request.HTTPSHandler:
            context = context or vars(each)["_context"]
        else:
            opener.add_handler(each)
    opener.add_handler(_Transport(guard, context))
    return opener
