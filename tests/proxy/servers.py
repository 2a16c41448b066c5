"""Servers for other protocols than HTTP, and TLS hellos to send."""

import contextlib
import socket
import socketserver
import ssl
import threading


class Echo(socketserver.ThreadingTCPServer):
    """Sends its greeting, and then whatever it gets."""

    daemon_threads = True

    def __init__(self, greeting=b"", address="127.0.0.1"):
        self.address_family = socket.AF_INET6 if ":" in address else socket.AF_INET
        super().__init__((address, 0), None)
        self.port, self.greeting, self.received = self.server_address[1], greeting, b""
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()

    def finish_request(self, request, _):
        with contextlib.suppress(OSError):
            request.sendall(self.greeting)
            while piece := request.recv(1 << 16):
                self.received += piece
                request.sendall(piece)


def client_hello(name, protocols=()):
    """OpenSSL's hello, without the header of its record."""
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.check_hostname = False
    context.set_alpn_protocols(protocols or ["http/1.1"])
    sent = ssl.MemoryBIO()
    with contextlib.suppress(ssl.SSLWantReadError):
        context.wrap_bio(ssl.MemoryBIO(), sent, server_hostname=name).do_handshake()
    hello = b""
    while header := sent.read(5):
        hello += sent.read(int.from_bytes(header[3:]))
    return hello


def in_records(message, size=1 << 14, start=b"\x16\3\1"):
    pieces = (message[at : at + size] for at in range(0, len(message), size))
    return b"".join(start + len(each).to_bytes(2) + each for each in pieces)
