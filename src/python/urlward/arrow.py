"""Whole columns of URLs, from pyarrow, Polars, pandas or DuckDB. See docs/data-frames.md."""

from typing import TYPE_CHECKING, Protocol

from urlward import _core, _linter
from urlward._core import URL, Column
from urlward._match_list import MatchList

if TYPE_CHECKING:
    from typing_extensions import Unpack

    from urlward._core import _Options, _OptionsButGet

__all__ = ["Column", "get", "host", "lint", "match", "normalize"]

Column.__module__ = __name__


class _Stream(Protocol):
    def __arrow_c_stream__(self) -> object: ...


class _Array(Protocol):
    def __arrow_c_array__(self) -> tuple[object, object]: ...


_Column = _Stream | _Array


def normalize(
    column: _Column,
    base: "str | URL | _Column | None" = None,
    *,
    jobs: int | None = None,
    **options: "Unpack[_Options]",
) -> Column:
    """`urlward.normalize` for each row. A null, an invalid URL or a dropped one gives a null."""
    return _core._normalize_column(column, base, jobs, options)


def get(
    column: _Column,
    template: str,
    base: "str | URL | _Column | None" = None,
    *,
    jobs: int | None = None,
    **options: "Unpack[_OptionsButGet]",
) -> Column:
    """Fills a template such as "{registrable}" for each row, after `normalize`."""
    return _core._normalize_column(column, base, jobs, dict(get=template, **options))


def lint(
    column: _Column,
    base: str | URL | None = None,
    *,
    linter: _linter.Linter | None = None,
    jobs: int | None = None,
) -> Column:
    """A list of findings for each row, with rule, severity, message, start and end."""
    return _core._lint_column(column, base, (linter or _linter._default)._built, jobs)


def host(
    column: _Column, *, linter: _linter.Linter | None = None, jobs: int | None = None
) -> Column:
    """The fields of `urlward.host` for each name. A null or an invalid name gives a null."""
    return _core._host_column(column, (linter or _linter._default)._built, jobs)


def match(column: _Column, blocklist: MatchList, *, jobs: int | None = None) -> Column:
    """Whether the list covers each URL. A null or an invalid URL gives a null."""
    if not isinstance(blocklist, MatchList):
        raise TypeError(f"the list is a urlward.MatchList, not {type(blocklist).__name__}")
    return _core._match_column(column, blocklist._built, jobs)
