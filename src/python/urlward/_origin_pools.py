"""httpcore's async pool, split by origin.

httpcore visits each connection of a pool several times for every request. So a thousand that wait
on a silent server make a request to any other server four times as slow.
"""

from collections import Counter
from typing import Any

import httpcore

SETTINGS = (
    "_ssl_context",
    "_max_keepalive_connections",
    "_keepalive_expiry",
    "_http1",
    "_http2",
    "_retries",
    "_local_address",
    "_network_backend",
    "_socket_options",
)


class OriginPools(httpcore.AsyncConnectionPool):
    """Stands in for a pool without `max_connections`, the one limit that origins must share."""

    def __init__(self, usual: httpcore.AsyncConnectionPool) -> None:
        self._settings: dict[str, Any] = {name[1:]: getattr(usual, name) for name in SETTINGS}
        super().__init__(max_connections=None, **self._settings)
        # The pool that was used or visited last comes last.
        self._pools: dict[str, httpcore.AsyncConnectionPool] = {}
        self._waiting: Counter[str] = Counter()

    async def handle_async_request(self, request: httpcore.Request) -> httpcore.Response:
        # A request adds at most one pool, so visiting two keeps up.
        await self._drop_oldest_if_spare()
        await self._drop_oldest_if_spare()
        origin = str(request.url.origin)
        pool = self._pools.pop(origin, None)
        pool = pool or httpcore.AsyncConnectionPool(max_connections=None, **self._settings)
        self._pools[origin] = pool
        self._waiting[origin] += 1
        try:
            return await pool.handle_async_request(request)
        finally:
            self._waiting[origin] -= 1

    async def _drop_oldest_if_spare(self) -> None:
        if len(self._pools) < 2:
            return
        origin = next(iter(self._pools))
        pool = self._pools.pop(origin)
        is_crowded = len(self._pools) >= self._settings["max_keepalive_connections"]
        if self._waiting[origin] or not all(
            each.is_closed() or each.has_expired() or (is_crowded and each.is_idle())
            for each in pool.connections
        ):
            self._pools[origin] = pool
        else:
            del self._waiting[origin]
            await pool.aclose()

    async def aclose(self) -> None:
        while self._pools:
            await self._pools.popitem()[1].aclose()
