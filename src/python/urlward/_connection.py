"""A guarded TCP connection, for any protocol."""

import socket
from typing import Any

from urlward._policy import Policy, Resolver, _default
from urlward._redirects import RedirectRules, refusal

_SOCKETS_OWN: Any = vars(socket)["_GLOBAL_DEFAULT_TIMEOUT"]


def create_connection(
    address: tuple[str, int | str],
    timeout: float | None = _SOCKETS_OWN,
    source_address: tuple[str, int] | None = None,
    *,
    policy: Policy = _default,
    resolver: Resolver | None = None,
) -> socket.socket:
    """`socket.create_connection`, to the checked addresses alone. A refusal raises RefusedError."""
    # That module imports asyncio, which would slow every program's start.
    from urlward._guard import Guard, connect_in_turn

    host, port = address[0], int(address[1])
    if not isinstance(host, str):
        raise TypeError(f"the host is a str, not {type(host).__name__}")
    if not 0 <= port <= 65535:
        raise refusal("invalid-url", "a port is a number from 0 to 65535", host)
    limit = socket.getdefaulttimeout() if timeout is _SOCKETS_OWN else timeout
    addresses = Guard(policy, resolver, RedirectRules()).addresses(host, port, limit, True)
    return connect_in_turn(socket.create_connection, addresses, port, limit, source_address)
