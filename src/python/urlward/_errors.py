from urlward._records import Finding, Hop


class Error(Exception):
    """`code` is as in docs/errors.md, and `span` holds indices of `text`.

    The message is safe to print; `text` is not, and may hold a password.
    """

    hops: tuple[Hop, ...] = ()
    """The hops of a transfer that failed."""
    status: int | None = None
    """The status that the last of them was answered with, if it was."""

    def __init__(
        self, message: str, code: str = "", span: tuple[int, int] = (0, 0), text: str = ""
    ) -> None:
        super().__init__(message)
        self.code = code
        self.span = span
        self.text = text


class InvalidURLError(Error, ValueError):
    """A URL, a base or a host cannot be parsed."""


class ArgumentError(Error, ValueError):
    """A setting or an option has a bad value."""


class RefusedError(Error):
    """The policy refuses a hop. `text` is the URL, or the Location of a redirect.

    The message names no address that a name resolved to. The reasons may.
    """

    reasons: tuple[Finding, ...] = ()
    refused_address: str | None = None
    """The address that a reason speaks of."""


class TransferError(Error):
    """A look-up or a transfer failed, by a limit too."""
