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


# Type checkers cannot read the table, so they get this copy. A test holds it to the table.
if TYPE_CHECKING:

    @dataclass(frozen=True, kw_only=True)
    class LinterFields(Settings):
        select: Iterable[str] | None = None
        extend_select: Iterable[str] = ()
        ignore: Iterable[str] = ()
        all_rules: bool = False
        protect: Iterable[str] = ()
        default_protect: bool = True
        trust: Iterable[str] = ()
        hsts_file: Path | None = None
        data_dir: Path | None = None

    @dataclass(frozen=True, kw_only=True)
    class PolicyFields(Settings):
        protect: Iterable[str] = ()
        default_protect: bool = True
        trust: Iterable[str] = ()
        hsts_file: Path | None = None
        data_dir: Path | None = None
        allow_nets: Iterable[str] = ()
        allow_ports: Iterable[int | str] = ()
        allow_endpoint: Iterable[str] = ()
        allow_schemes: Iterable[str] = ()
        allow_private_hosts: Iterable[str] = ()
        allow_lookalike_hosts: Iterable[str] = ()
        only_hosts: Iterable[str] | None = None
        deny_hosts: Iterable[str] = ()
        deny_nets: Iterable[str] = ()
        deny_regexes: Iterable[str] = ()
        allow_credentials: bool = False
        allow_downgrade: bool = False
        only_list: Path | Iterable[Path] | None = None
        only_url: Iterable[str] | None = None
        https_only: bool = False
        deny_own_addresses: bool = False
        deny_list: Path | Iterable[Path] | None = None
        deny_url: Iterable[str] = ()
        deny_rule: Iterable[str] = ()
        report_only: bool = False

else:
    LinterFields = _with_fields(of_policy=False)
    PolicyFields = _with_fields(of_policy=True)
