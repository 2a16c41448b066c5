"""The fields of Linter and Policy, which are made from the library's table of settings."""

import os
from collections.abc import Iterable
from dataclasses import dataclass, fields, make_dataclass
from typing import TYPE_CHECKING, Any

from urlward import _core

Path = str | os.PathLike[str]


@dataclass(frozen=True, kw_only=True)
class Settings:
    """Immutable, and shareable between threads. A pickle holds the settings, and not the files."""

    def __post_init__(self) -> None:
        # A copy must get the same rules, even if a list is changed or a generator is spent.
        for each in fields(self):
            value = getattr(self, each.name)
            if isinstance(value, Iterable) and not isinstance(value, str | bytes | bytearray):
                object.__setattr__(self, each.name, tuple(value))
        _ = self._built  # A bad setting is reported here, and not at its first use.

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
        hsts_file: Path | None = None
        data_dir: Path | None = None
        allow_nets: Iterable[str] = ()
        allow_ports: Iterable[int] = ()
        allow_schemes: Iterable[str] = ()
        allow_private_hosts: Iterable[str] = ()
        allow_lookalike_hosts: Iterable[str] = ()
        only_hosts: Iterable[str] | None = None
        deny_hosts: Iterable[str] = ()
        deny_nets: Iterable[str] = ()
        deny_regexes: Iterable[str] = ()
        allow_credentials: bool = False
        allow_downgrade: bool = False

else:
    LinterFields = _with_fields(of_policy=False)
    PolicyFields = _with_fields(of_policy=True)
