from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property

from urlward import _core
from urlward._records import Response, Verdict
from urlward._settings import Path, PolicyFields

Resolver = Callable[[str, int], Iterable[str]]
"""From a name and a port to addresses. An OSError from it is a failed look-up."""


@dataclass(frozen=True, kw_only=True)
class Policy(PolicyFields):
    """Decides what may be contacted, against SSRF. It has the options of `urlward check`."""

    @classmethod
    def from_file(cls, path: Path) -> "Policy":
        """The policy in the [policy] table of a urlward.toml."""
        return cls(**_core._read_file(path, of_policy=True))

    @cached_property
    def _built(self) -> _core.Policy:
        return _core.Policy(self)

    def check(
        self,
        url: str,
        *,
        offline: bool = False,
        timeout: float = 10,
        resolver: Resolver | None = None,
        redirected_from: str | _core.URL | None = None,
    ) -> Verdict:
        """Looks up the name, unless `offline`, and contacts nothing else.

        With `redirected_from`, `url` is the Location header that this allowed URL answered with.
        """
        return self._built.check(url, offline, timeout, resolver, redirected_from)


_default = Policy()


def fetch(
    url: str,
    *,
    policy: Policy = _default,
    method: str | None = None,
    headers: Mapping[str, str] | None = None,
    body: bytes | None = None,
    compressed: bool = False,
    fail: bool = False,
    connect_timeout: float = 10,
    max_time: float = 120,
    max_size: int = 100 << 20,
    max_redirects: int = 10,
    retries: int = 0,
    ca_file: Path | None = None,
    proxy: str | None = None,
    no_proxy: Iterable[str] = (),
    resolver: Resolver | None = None,
) -> Response:
    """Checks each hop, and goes only to the checked addresses, as `urlward fetch` does.

    Raises RefusedError or TransferError.
    """
    return policy._built.fetch(
        url,
        method=method,
        headers=list((headers or {}).items()),
        body=None if body is None else bytes(memoryview(body)),
        compressed=compressed,
        fail=fail,
        connect_timeout=connect_timeout,
        max_time=max_time,
        max_size=max_size,
        max_redirects=max_redirects,
        retries=retries,
        ca_file=ca_file,
        proxy=proxy,
        no_proxy=no_proxy,
        resolver=resolver,
    )
