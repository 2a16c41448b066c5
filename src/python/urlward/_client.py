from collections.abc import Iterable
from contextlib import AbstractContextManager
from functools import partial
from typing import TYPE_CHECKING

from urlward import _core
from urlward._policy import Policy, Resolver, _default
from urlward._records import Response
from urlward._request import completed
from urlward._settings import Path
from urlward._stream import Stream, open_stream

if TYPE_CHECKING:
    from typing_extensions import Self, Unpack

    from urlward._request import Options


class Client:
    """Fetches under a policy, and keeps its connections, CA certificates and learned HSTS hosts.

    Threads may share it. Further keywords are those of `fetch`, as defaults for each request.
    """

    def __init__(
        self,
        policy: Policy = _default,
        *,
        resolver: Resolver | None = None,
        ca_file: Path | None = None,
        proxy: str | None = None,
        no_proxy: Iterable[str] = (),
        **defaults: "Unpack[Options]",
    ) -> None:
        self._defaults = completed(defaults, {})
        _core._check_keywords(self._defaults)
        self._resolver = resolver
        self._built = _core.Client(policy._built, ca_file, proxy, no_proxy, False)

    def fetch(self, url: str, **options: "Unpack[Options]") -> Response:
        """Checks each hop, and goes only to the checked addresses.

        Raises RefusedError or TransferError.
        """
        return self._built.fetch(url, completed(options, self._defaults), self._resolver)

    def stream(self, url: str, **options: "Unpack[Options]") -> AbstractContextManager[Stream]:
        """Like `fetch`, but gives the response once its head is there. Use it in `with`.

        Leaving the block ends the transfer.
        """
        keywords = completed(options, self._defaults)
        return open_stream(partial(self._built.stream, url, keywords, self._resolver))

    def close(self) -> None:
        """Closes the connections. A later request opens new ones."""
        self._built.close()

    def __enter__(self) -> "Self":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


def fetch(
    url: str,
    *,
    policy: Policy = _default,
    resolver: Resolver | None = None,
    ca_file: Path | None = None,
    proxy: str | None = None,
    no_proxy: Iterable[str] = (),
    **options: "Unpack[Options]",
) -> Response:
    """Checks each hop, and goes only to the checked addresses, as `urlward fetch` does.

    Each call makes its own connections; a `Client` keeps them. Raises RefusedError or
    TransferError.
    """
    once = _core.Client(policy._built, ca_file, proxy, no_proxy, True)
    return once.fetch(url, completed(options, {}), resolver)
