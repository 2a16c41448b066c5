"""Answers GET /N with N zero bytes, and POST with the number of bytes that it got.

It listens on loopback, at the port that it prints: zero_server.py [CERTIFICATE KEY].
"""

import http.server
import ssl
import sys

BLOCK = memoryview(bytes(2**20))


class Zeros(http.server.BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    wbufsize = -1  # A small response then leaves in one piece.

    def send_head(self, size: int) -> None:
        self.send_response_only(200)
        self.send_header("Content-Length", str(size))
        self.end_headers()

    def do_GET(self) -> None:
        size = int(self.path[1:])
        self.send_head(size)
        for sent in range(0, size, len(BLOCK)):
            self.wfile.write(BLOCK[: size - sent])

    def do_POST(self) -> None:
        size = int(self.headers["Content-Length"])
        steps = range(0, size, len(BLOCK))
        got = b"%d" % sum(len(self.rfile.read(min(len(BLOCK), size - done))) for done in steps)
        self.send_head(len(got))
        self.wfile.write(got)


with http.server.ThreadingHTTPServer(("127.0.0.1", 0), Zeros) as server:
    if sys.argv[1:]:
        tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        tls.load_cert_chain(sys.argv[1], sys.argv[2])
        server.socket = tls.wrap_socket(server.socket, server_side=True)
    print(server.server_port, flush=True)
    server.serve_forever()
