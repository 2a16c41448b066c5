"""Whole columns of URLs, from pyarrow, Polars, pandas or DuckDB. See docs/data-frames.md."""

from typing import TYPE_CHECKING, Protocol

from urlward import _core, _linter
from urlward._core import URL, Column

if TYPE_CHECKING:
    from typing_extensions import Unpack

    from urlward._core import _Options, _OptionsButGet

__all__ = ["Column", "get", "lint", "normalize"]

Column.__module__ = __name__


class _Stream(Protocol):
    def __arrow_c_stream__(self) -> object: ...


class _Array(Protocol):
    def __arrow_c_array__(self) -> tuple[object, object]: ...


def normalize(
    column: _Stream | _Array, base: str | URL | None = None, **options: "Unpack[_Options]"
) -> Column:
    """`urlward.normalize` for each row. A null or an invalid URL gives a null."""
    return _core._normalize_column(column, base, options)


def get(
    column: _Stream | _Array,
    template: str,
    base: str | URL | None = None,
    **options: "Unpack[_OptionsButGet]",
) -> Column:
    """Fills a template such as "{registrable}" for each row, after `normalize`."""
    return _core._normalize_column(column, base, dict(get=template, **options))


def lint(
    column: _Stream | _Array,
    base: str | URL | None = None,
    *,
    linter: _linter.Linter | None = None,
) -> Column:
    """A list of findings for each row, with rule, severity, message, start and end."""
    return _core._lint_column(column, base, (linter or _linter._default)._built)
