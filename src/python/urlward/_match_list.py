import os
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property

from urlward import _core
from urlward._settings import Path, Settings, warn


@dataclass(frozen=True)
class MatchList(Settings):
    """A blocklist, as `urlward match` reads it. Lines that are not understood give a warning."""

    lines: Iterable[str] = field(repr=False)
    _path: Path | None = field(default=None, kw_only=True)

    @classmethod
    def from_file(cls, path: Path) -> "MatchList":
        """The list in a file: names, networks and URLs, a hosts file or an Adblock list."""
        return cls((), _path=os.fspath(path))

    @cached_property
    def _built(self) -> _core.MatchList:
        if self._path is not None:
            built = _core.MatchList.from_file(self._path, self._copies)
        elif isinstance(self.lines, tuple):
            built = _core.MatchList.from_text("\n".join(each.rstrip("\r\n") for each in self.lines))
        else:
            raise TypeError("MatchList takes a list of lines; for a path, use MatchList.from_file")
        warn(built.warnings())
        return built

    def matches(self, url: str | _core.URL) -> bool:
        """Whether an entry covers the URL, however it is spelled. Raises InvalidURLError."""
        return self._built.matches(url)

    __contains__ = matches
