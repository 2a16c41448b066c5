from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, overload

from urlward import _core
from urlward._records import Finding, FoundURL, Host, PatternRule
from urlward._settings import LinterFields, Path


@dataclass(frozen=True, kw_only=True)
class Linter(LinterFields):
    """The settings are like the options of `urlward lint`. Only `from_file` reads a file."""

    rules: Iterable[PatternRule] = ()
    """Your own rules, which run after the built-in ones."""
    _toml: str | None = field(default=None, repr=False)
    _is_pyproject: bool = field(default=False, repr=False)

    @classmethod
    def from_file(cls, path: Path) -> "Linter":
        """The linter that a urlward.toml describes, with its severities and its own rules."""
        return cls(**_core._read_linter_file(path))

    @cached_property
    def _built(self) -> _core.Linter:
        return _core.Linter(self, self._copies)

    def lint(self, url: str, base: str | _core.URL | None = None) -> list[Finding]:
        """The findings for a URL as it is written. An invalid one breaks the rule invalid-url."""
        return self._built.lint(url, base)

    @overload
    def lint_many(
        self, urls: Iterable[str], base: str | _core.URL | None = None
    ) -> list[list[Finding]]: ...
    @overload
    def lint_many(
        self, urls: Iterable[str | None], base: str | _core.URL | None = None
    ) -> list[list[Finding] | None]: ...
    def lint_many(
        self, urls: Iterable[str | None], base: str | _core.URL | None = None
    ) -> list[Any]:
        """`lint` for each, without the GIL. A missing URL gives None."""
        return self._built.lint_many(urls, base)

    def lint_link(self, url: str, text: str) -> list[Finding]:
        """`lint` for the target of a link that a reader sees as `text`."""
        return self._built.lint_link(url, text)

    def scan(self, text: str | bytes, filename: Path | None = None) -> list[FoundURL]:
        """The URLs in a text or a message that have findings. The file name tells the format."""
        return self._built.scan(text, filename)

    def host(self, name: str) -> Host:
        """What is known of a bare host. Raises InvalidURLError."""
        return self._built.host(name)


_default = Linter()
lint = _default.lint
lint_many = _default.lint_many
lint_link = _default.lint_link
scan = _default.scan
host = _default.host
