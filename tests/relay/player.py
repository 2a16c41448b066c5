"""A server that plays scripts. The path /PLAY/INDEX asks for one exchange of a play."""

import contextlib
import itertools
import socket
import time
from dataclasses import dataclass, field
from pathlib import Path

from fetch.servers import Handler, Server, reply
from proxy.sockets import reset, wait_until_delivered

# A client that takes a surplus for its next answer neither finishes that upload nor reads the real
# answer. The server then stays busy for as long as the connection is open.
MAX_SETTLE_SECONDS = 5
MAX_BUSY_SECONDS = 30


def wait_until_asleep(pid):
    """On loopback, sending wakes the receiver. So a thread that sleeps has handled what was sent."""
    deadline = time.monotonic() + MAX_BUSY_SECONDS
    for thread in Path(f"/proc/{pid}/task").iterdir():
        with contextlib.suppress(FileNotFoundError, ProcessLookupError):  # The thread has ended.
            while (thread / "stat").read_text().rpartition(") ")[2][0] not in "SZ":
                assert time.monotonic() < deadline, "the proxy never sleeps"
                time.sleep(0.001)


@dataclass
class Play:
    number: int
    script: list
    settle_url: str
    """A request for this is answered once the server has settled."""
    proxy_pid: int | None
    uploads: dict = field(default_factory=dict)
    busy: set = field(default_factory=set)

    def settle(self):
        """Waits until the server has done all that it does after an answer, such as closing.

        A client that takes a surplus for its answer is done before the server has seen the request.
        So the server counts as settled only if it is still idle after all in flight has arrived.
        """
        deadline = time.monotonic() + MAX_SETTLE_SECONDS
        while time.monotonic() < deadline:
            before = (bool(self.busy), len(self.uploads))
            self.let_bytes_arrive()
            if not self.busy and before == (False, len(self.uploads)):
                return

    def let_bytes_arrive(self):
        """A proxy's delay must not decide what arrives together, or whether a connection is reused."""
        if self.proxy_pid:
            wait_until_asleep(self.proxy_pid)
        time.sleep(0.005)


class Scripted(Handler):
    def handle_expect_100(self):
        self.wfile.write(b"HTTP/1.1 100 Continue\r\n\r\n")
        return True

    def answer(self):
        _, number, index = self.path.split("/")
        play = self.server.plays.get(int(number))
        if play is None:
            # The client took a surplus for this answer, and is done.
            self.close_connection = True
            return
        play.busy.add(self)
        try:
            play.uploads[int(index)] = self.read_body()
            exchange = play.script[int(index)]
            self.play(exchange, play)
        finally:
            play.busy.discard(self)
        if exchange.ending == "half-close":
            while socket.socket.recv(self.connection, 65536):
                pass
        elif exchange.ending == "close":
            # A further request would make a closed socket drop what it has not sent. The sizes of
            # the buffers on the way would then decide how much arrives.
            wait_until_delivered(self.connection)

    def play(self, exchange, play):
        pieces = [exchange.interim, *exchange.pieces]
        if not exchange.is_surplus_late:
            pieces[-1] += exchange.surplus
        for piece in filter(None, pieces):
            time.sleep(exchange.pause)
            self.connection.sendall(piece)
        if exchange.surplus and exchange.is_surplus_late:
            play.let_bytes_arrive()
            time.sleep(0.015)
            self.connection.sendall(exchange.surplus)
        self.close_connection = exchange.ending != "keep"
        if exchange.ending == "reset":
            self.rfile.close()
            reset(self.connection)
        elif self.close_connection:
            # This leaves TLS without its closing alert, as many servers do.
            socket.socket.shutdown(self.connection, socket.SHUT_WR)


class Player(Server):
    request_queue_size = 1024

    def __init__(self, identity=None):
        super().__init__(identity=identity)
        self.RequestHandlerClass = Scripted
        self.plays = {}
        self.numbers = itertools.count()
        self.waiter = Server()

    def __exit__(self, *_):
        self.waiter.__exit__()
        super().__exit__()

    @contextlib.contextmanager
    def playing(self, script, proxy_pid):
        number = next(self.numbers)
        play = Play(number, script, f"http://127.0.0.1:{self.waiter.port}/{number}", proxy_pid)
        self.plays[number] = play
        self.waiter.routes[f"/{number}"] = lambda handler: (play.settle(), reply(200)(handler))
        yield play
        play.settle()
        del self.plays[number], self.waiter.routes[f"/{number}"]
