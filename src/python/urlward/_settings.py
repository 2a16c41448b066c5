"""The fields of Linter and Policy, which are made from the library's table of settings."""

import inspect
import os
import warnings
from collections.abc import Iterable
from dataclasses import dataclass, fields, make_dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any

from urlward import _core

Path = str | os.PathLike[str]


def frozen(value: object) -> object:
    """A copy must get the same rules, even if a list is changed or a generator is spent."""
    if isinstance(value, Iterable) and not isinstance(value, str | bytes | bytearray):
        return tuple(value)
    return value


def warn(lines: str) -> None:
    """Passes on what the library has to say of a policy or a list, at the caller's own line."""
    if not lines:
        return
    ours = (__package__, "dataclasses", "functools")
    level, frame = 1, inspect.currentframe()
    while frame and frame.f_globals.get("__name__", "").partition(".")[0] in ours:
        level, frame = level + 1, frame.f_back
    warnings.warn(lines.rstrip("\n"), stacklevel=level)


@dataclass(frozen=True, kw_only=True)
class Settings:
    """Immutable, and shareable between threads. A pickle holds copies of the files that it read."""

    def __post_init__(self) -> None:
        for each in fields(self):
            object.__setattr__(self, each.name, frozen(getattr(self, each.name)))
        # An HSTS store is written to later, perhaps from another working folder.
        if (store := vars(self).get("hsts_file")) and not os.path.isabs(store):
            object.__setattr__(self, "hsts_file", os.path.join(os.getcwd(), os.fsdecode(store)))
        _ = self._built  # A bad setting is reported here, and not at its first use.

    @cached_property
    def _copies(self) -> _core.FileCopies:
        return _core.FileCopies()

    @property
    def _built(self) -> object:
        """The same settings in C++."""
        raise NotImplementedError

    def __getstate__(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name != "_built"}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        _ = self._built


def _with_fields(of_policy: bool) -> type:
    table = [(name, Any, default) for name, default in _core._defaults(of_policy).items()]
    return make_dataclass("Fields", table, bases=(Settings,), frozen=True, kw_only=True)


if TYPE_CHECKING:
    from urlward._keywords import LinterFields as LinterFields
    from urlward._keywords import PolicyFields as PolicyFields
else:
    LinterFields = _with_fields(of_policy=False)
    PolicyFields = _with_fields(of_policy=True)
