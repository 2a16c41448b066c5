"""urlward says where a URL really goes, before anything fetches it."""

import copyreg as _copyreg
import importlib as _importlib
import typing as _typing

from urlward import arrow as arrow
from urlward._client import Client, fetch
from urlward._connection import create_connection
from urlward._core import (
    URL,
    __version__,
    explain,
    extract,
    is_portable,
    normalize,
    normalize_many,
    parse,
    parse_many,
    rules,
    safe_browsing_expressions,
    safe_redirect,
    unwrap,
    validate,
)
from urlward._errors import ArgumentError, Error, InvalidURLError, RefusedError, TransferError
from urlward._linter import Linter, host, lint, lint_link, lint_many, scan
from urlward._match_list import MatchList
from urlward._policy import Policy
from urlward._records import (
    Explanation,
    Finding,
    Fix,
    FoundURL,
    Headers,
    Hop,
    Host,
    OddCharacter,
    PatternRule,
    Response,
    Rule,
    Verdict,
)
from urlward._stream import Stream

__all__ = [
    "URL",
    "ArgumentError",
    "Client",
    "Error",
    "Explanation",
    "Finding",
    "Fix",
    "FoundURL",
    "Headers",
    "Hop",
    "Host",
    "InvalidURLError",
    "Linter",
    "MatchList",
    "OddCharacter",
    "PatternRule",
    "Policy",
    "RefusedError",
    "Response",
    "Rule",
    "Stream",
    "TransferError",
    "Verdict",
    "__version__",
    "create_connection",
    "explain",
    "extract",
    "fetch",
    "host",
    "is_portable",
    "lint",
    "lint_link",
    "lint_many",
    "normalize",
    "normalize_many",
    "parse",
    "parse_many",
    "rules",
    "safe_browsing_expressions",
    "safe_redirect",
    "scan",
    "unwrap",
    "validate",
]

# Pickles and tracebacks then name no private module.
for _name in __all__:
    if isinstance(_public := globals()[_name], type):
        _public.__module__ = __name__

# As for any other function, by name: a process pool needs that.
_copyreg.pickle(type(parse), lambda function: function.__name__)

# The adapters need their libraries, and so are imported only when they are used. A type checker
# that saw this function would accept any misspelt name.
if not _typing.TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name not in ("aiohttp", "httpx", "requests", "urllib"):
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return _importlib.import_module(f"{__name__}.{name}")
