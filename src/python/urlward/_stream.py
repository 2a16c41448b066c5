"""A response whose body is read while it arrives."""

import atexit
import contextvars
import io
import os
import threading
import weakref
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from urlward import _core
from urlward._records import Response

if TYPE_CHECKING:
    from concurrent.futures import Future

_LARGEST_PIECE = 256 << 10

Transfer = Callable[[Callable[[Response], None], int], None]
"""Passes the head to a function, and then writes the body to the socket with that number."""

_stopping: "weakref.WeakSet[threading.Thread]" = weakref.WeakSet()


@atexit.register
def _wait_for_stopped_transfers() -> None:
    # The TLS library frees its state at exit. A stopped transfer leaves it within a second.
    for worker in list(_stopping):
        worker.join(2)


class Stream:
    """Has the attributes of a `Response` but `body`. Iterating gives the body in pieces.

    Reading raises TransferError if the transfer fails, so a body that ends is complete.
    """

    def __init__(self, head: Response, body: io.BufferedReader, end: "Future[None]") -> None:
        self.url, self.status, self.headers = head.url, head.status, head.headers
        self.waived, self.hops = head.waived, head.hops
        self._body, self._end = body, end
        self._process = os.getpid()

    def _own_body(self) -> io.BufferedReader:
        # Whatever a forked child read would be missing from its parent's body.
        if os.getpid() != self._process:
            raise ValueError("a stream can be read only in the process that opened it")
        return self._body

    def __repr__(self) -> str:
        return f"Stream(url={_core._without_secrets(self.url)!r}, status={self.status!r})"

    def __iter__(self) -> Iterator[bytes]:
        while piece := self._own_body().read1(_LARGEST_PIECE):
            yield piece
        self._end.result()

    def read(self, size: int = -1) -> bytes:
        """Waits for that many bytes, and gives fewer only at the end. By default, it reads all."""
        data = self._own_body().read(size)
        if len(data) != size:
            self._end.result()
        return data


# libcurl pushes a body and the caller pulls it, so the transfer runs on a thread of its own.
@contextmanager
def open_stream(transfer: Transfer) -> Iterator[Stream]:
    # These two would slow down every import of urlward.
    import socket
    from concurrent.futures import Future

    head: Future[Response] = Future()
    end: Future[None] = Future()
    reader, writer = socket.socketpair()
    for each in (reader, writer):
        each.setblocking(True)  # The program may have set a default timeout.

    def work() -> None:
        with writer:
            try:
                transfer(head.set_result, writer.fileno())
                end.set_result(None)
            except BaseException as error:
                (end if head.done() else head).set_exception(error)
            # A forked child may hold these sockets too, so closing one would not be seen.
            writer.shutdown(socket.SHUT_WR)

    process = os.getpid()
    worker = threading.Thread(target=contextvars.copy_context().run, args=[work], daemon=True)
    with reader, reader.makefile("rb") as body:
        try:
            worker.start()
            yield Stream(head.result(), body, end)
        finally:
            if os.getpid() == process:
                reader.shutdown(socket.SHUT_RDWR)
                _stopping.add(worker)
