from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, fields
from functools import cached_property, reduce
from types import SimpleNamespace

from urlward import _core
from urlward._records import Verdict
from urlward._settings import Path, PolicyFields, frozen, warn

Resolver = Callable[[str, int], Iterable[str]]
"""From a name and a port to addresses. An OSError from it is a failed look-up."""


def _masked(value: object) -> object:
    if isinstance(value, tuple):
        return tuple(map(_masked, value))
    return _core._without_secrets(value) if isinstance(value, str) else value


@dataclass(frozen=True, kw_only=True)
class Policy(PolicyFields):
    """Decides what may be contacted, against SSRF. It has the options of `urlward check`."""

    _toml: str | None = field(default=None, repr=False)
    _is_pyproject: bool = field(default=False, repr=False)
    _narrowed: tuple[tuple[tuple[str, object], ...], ...] = ()
    """The keywords of each call of `narrow`."""

    def __repr__(self) -> str:
        names = (each.name for each in fields(self) if each.repr)
        members = ", ".join(f"{name}={_masked(getattr(self, name))!r}" for name in names)
        return f"{type(self).__name__}({members})"

    @classmethod
    def from_file(cls, path: Path) -> "Policy":
        """The policy in the [policy] table of a urlward.toml."""
        given = _core._read_policy_file(path, only_restrictions=False)
        narrowing_files = given.pop("narrow", ())
        return reduce(cls.narrow, narrowing_files, cls(**given))

    @cached_property
    def _narrowed_copies(self) -> tuple[_core.FileCopies, ...]:
        """Each narrowing has its own, since one path may name another file each time."""
        return tuple(_core.FileCopies() for _ in self._narrowed)

    @cached_property
    def _built(self) -> _core.Policy:
        built = _core.Policy(self, self._copies)
        for keywords, copies in zip(self._narrowed, self._narrowed_copies, strict=True):
            built = built.narrow(SimpleNamespace(**dict(keywords)), copies)
        warn(built.warnings())
        return built

    def narrow(self, file: Path | None = None, /, **restrictions: object) -> "Policy":
        """A policy in which more restrictions must hold as well. It shares this one's lists.

        They come from the [policy] table of a file, or are keywords of `Policy`. An exception, such
        as `allow_nets`, raises ArgumentError.
        """
        if unknown := sorted(restrictions.keys() - _core._defaults(of_policy=True).keys()):
            raise TypeError(f"narrow() got an unexpected keyword argument {unknown[0]!r}")
        if (file is None) == (not restrictions):
            raise TypeError("narrow() takes either a file or keywords")
        if file is not None:
            restrictions = _core._read_policy_file(file, only_restrictions=True)
        keywords = {name: frozen(value) for name, value in restrictions.items()}
        copies = _core.FileCopies()
        built = self._built.narrow(SimpleNamespace(**keywords), copies)
        warn(built.warnings().removeprefix(self._built.warnings()))
        # The constructor would read this policy's lists again.
        made = object.__new__(type(self))
        layers = (*self._narrowed, tuple(keywords.items()))
        vars(made).update(vars(self), _narrowed=layers, _built=built)
        vars(made)["_narrowed_copies"] = (*self._narrowed_copies, copies)
        return made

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
