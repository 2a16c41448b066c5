from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from urlward import _core
from urlward._records import Finding, Host
from urlward._settings import Settings


@dataclass(frozen=True, kw_only=True)
class Linter(Settings):
    """The settings are like the options of `urlward lint`. No urlward.toml is read."""

    select: Iterable[str] | None = None
    extend_select: Iterable[str] = ()
    ignore: Iterable[str] = ()
    all_rules: bool = False
    protect: Iterable[str] = ()
    default_protect: bool = True
    trust: Iterable[str] = ()

    @cached_property
    def _built(self) -> _core.Linter:
        return _core.Linter(self)

    def lint(self, url: str, base: str | _core.URL | None = None) -> list[Finding]:
        """The findings for a URL as it is written. An invalid one breaks the rule invalid-url."""
        return self._built.lint(url, base)

    def lint_many(
        self, urls: Iterable[str], base: str | _core.URL | None = None
    ) -> list[list[Finding]]:
        """`lint` for each, without the GIL."""
        return self._built.lint_many(urls, base)

    def host(self, name: str) -> Host:
        """What is known of a bare host. Raises InvalidURLError."""
        return self._built.host(name)


_default = Linter()
lint = _default.lint
lint_many = _default.lint_many
host = _default.host
