"""The keywords of one request."""

import os
from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any, TypeAlias

Content: TypeAlias = "str | bytes | os.PathLike[str]"
Part: TypeAlias = "Content | tuple[str | None, Content] | tuple[str | None, Content, str]"

if TYPE_CHECKING:
    from urlward._keywords import FetchKeywords

    class Options(FetchKeywords, total=False):
        headers: Mapping[str, str] | Iterable[tuple[str, str]] | None
        body: bytes | None
        data_binary: os.PathLike[str] | None
        form: Mapping[str, Part] | Iterable[tuple[str, Part]] | None


def _pairs(given: Any) -> list[tuple[Any, Any]]:
    pairs = given.items() if hasattr(given, "items") else given or ()
    return [(name, value) for name, value in pairs]


def _file(path: os.PathLike[str]) -> str:
    """The library would take "-" for standard input."""
    return "./-" if os.fspath(path) == "-" else os.fspath(path)


def _form_part(name: str, part: Part) -> tuple[object, ...]:
    """Returns the name, the bytes, a path, a file name and a content type."""
    if isinstance(part, os.PathLike):
        part = (os.path.basename(part), part)
    filename, content, content_type = (
        (*part, None)[:3] if isinstance(part, tuple) else (None, part, None)
    )
    if isinstance(content, os.PathLike):
        return name, b"", _file(content), filename, content_type
    if not isinstance(content, str | bytes):
        raise TypeError(f"form takes str, bytes or a pathlib.Path, not {type(content).__name__}")
    data = content.encode() if isinstance(content, str) else content
    return name, data, None, filename, content_type


def completed(options: "Options", defaults: dict[str, Any]) -> dict[str, Any]:
    """Joins a client's keywords and a request's, in the form that the extension reads."""
    made = {**defaults, **options}
    if "headers" in options:
        given = _pairs(options["headers"])
        names = {str(name).lower() for name, _ in given}
        made["headers"] = [
            p for p in defaults.get("headers", ()) if p[0].lower() not in names
        ] + given
    if "form" in options:
        made["form"] = [_form_part(name, part) for name, part in _pairs(options["form"])]
    if "keep_header" in options:
        if isinstance(made["keep_header"], str):
            raise TypeError("keep_header takes a list of names, not one str")
        made["keep_header"] = tuple(made["keep_header"])
    if (body := options.get("body")) is not None and type(body) is not bytes:
        if isinstance(body, str):
            raise TypeError("body takes bytes; encode the text first")
        made["body"] = bytes(memoryview(body))
    if "cert" in options:
        made["key"] = options.get("key")  # The client's key belongs to the client's certificate.
    # A text is never taken for a path, so that a stranger's text cannot name a file to send.
    if (path := options.get("data_binary")) is not None:
        if not isinstance(path, os.PathLike):
            raise TypeError("data_binary takes a pathlib.Path; pass bytes as body")
        made["data_binary"] = _file(path)
    return made
