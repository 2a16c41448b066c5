"""A running `urlward proxy`, and plain sockets to speak to it."""

import contextlib
import http.client
import json
import socket
import subprocess

from cli.harness import URLWARD
from fetch.harness import NetworkTest


def records(lines, event="decision"):
    return [each for each in map(json.loads, lines) if each["event"] == event]


class Client:
    def __init__(self, port, source="127.0.0.1"):
        self.socket = socket.create_connection(("127.0.0.1", port), 60, (source, 0))
        self.stream = self.socket.makefile("rb")

    def close(self):
        self.stream.close()
        self.socket.close()

    def send(self, text):
        self.socket.sendall(text.encode("latin-1"))

    def head(self):
        status = int(self.stream.readline().split()[1])
        return status, http.client.parse_headers(self.stream)

    def response(self):
        """The status, the headers and the body. It leaves a next response unread."""
        status, headers = self.head()
        if "Transfer-Encoding" not in headers:
            return status, headers, self.stream.read(int(headers.get("Content-Length", -1)))
        body = b""
        while size := int(self.stream.readline(), 16):
            body += self.stream.read(size + 2)[:-2]
        assert self.stream.readline() == b"\r\n"
        return status, headers, body

    def get(self, url, *fields):
        self.send("\r\n".join([f"GET {url} HTTP/1.1", *fields, "", ""]))
        return self.response()

    def tunnel(self, target, *fields):
        self.send("\r\n".join([f"CONNECT {target} HTTP/1.1", *fields, "", ""]))
        return self.head()

    def has_ended(self):
        with contextlib.suppress(ConnectionResetError):
            return self.stream.read(1) == b""
        return True


class ProxyTest(NetworkTest):
    def start(self, *args, log=None):
        self.log_file = self.folder / "log"
        with self.log_file.open("wb") as file:
            self.process = subprocess.Popen(
                [URLWARD, "proxy", "--listen", "0", *self.policy, *args],
                stdout=log or file,
                stderr=subprocess.PIPE,
                env=self.environment(),
                cwd=self.folder,
                text=True,
            )
        self.clients = []
        self.addCleanup(self.stop, self.process, self.clients)
        said = self.process.stderr.readline()
        self.assertRegex(said, r"^urlward: listening on 127\.0\.0\.1:\d+$")
        self.port = int(said.rpartition(":")[2])

    def stop(self, process, clients):
        for each in clients:
            each.close()
        if not process.stderr.closed:
            self.end(process)

    def end(self, process=None, status=0):
        """Returns the proxy's messages. A sanitizer's report would change the status."""
        process = process or self.process
        process.terminate()
        said = process.communicate(timeout=60)[1]
        self.assertEqual(process.returncode, status, said)
        return said

    def client(self, *source):
        self.clients.append(Client(self.port, *source))
        return self.clients[-1]

    def log(self, event="decision"):
        return records(self.log_file.read_bytes().splitlines(), event)

    def curl(self, *args):
        command = ["curl", "-q", "-sS", "--proxy", f"127.0.0.1:{self.port}", *args]
        return subprocess.run(command, env=self.environment(), capture_output=True, check=False)

    def assert_refused(self, answer, rule):
        status, headers, *_ = answer
        expected = f'urlward; error=http_request_denied; details="{rule}"'
        self.assertEqual((status, headers["Proxy-Status"]), (403, expected))
