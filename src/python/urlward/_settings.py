"""What Linter and Policy share."""

import os
from collections.abc import Iterable
from dataclasses import dataclass, fields
from typing import Any

Path = str | os.PathLike[str]


@dataclass(frozen=True, kw_only=True)
class Settings:
    """Immutable, and shareable between threads. A pickle holds the settings, and not the files."""

    data_dir: Path | None = None
    hsts_file: Path | None = None

    def __post_init__(self) -> None:
        # A copy must get the same rules, even if a list is changed or a generator is spent.
        for each in fields(self):
            value = getattr(self, each.name)
            if isinstance(value, Iterable) and not isinstance(value, str | bytes | bytearray):
                object.__setattr__(self, each.name, tuple(value))
        _ = self._built  # a bad setting is reported here, and not at first use

    @property
    def _built(self) -> object:
        """The same settings in C++."""
        raise NotImplementedError

    def __getstate__(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name != "_built"}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        _ = self._built
