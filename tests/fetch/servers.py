"""Real HTTP, TLS and FTP servers and proxies, on loopback only."""

import contextlib
import functools
import http.server
import json
import shutil
import socket
import socketserver
import ssl
import subprocess
import sys
import tempfile
import threading
import time
from dataclasses import dataclass
from email.parser import BytesParser
from pathlib import Path

CERTIFIED = "DNS:a.test,DNS:*.a.test,DNS:b.test,DNS:xn--bcher-kva.test,DNS:urlward.dev,IP:127.0.0.1"


@functools.cache
def certificates():
    """A folder with ca.pem, and two certificates from it and one from nobody, with their keys."""
    folder = tempfile.TemporaryDirectory()

    def make(name, *extra):
        subprocess.run(
            f"openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2 "
            f"-subj /CN={name} -keyout {name}.key -out {name}.pem".split()
            + list(extra),
            cwd=folder.name,
            capture_output=True,
            check=True,
        )

    names = ("-addext", f"subjectAltName={CERTIFIED}", "-addext", "basicConstraints=CA:FALSE")
    make("ca")
    make("good", "-CA", "ca.pem", "-CAkey", "ca.key", *names)
    make("client", "-CA", "ca.pem", "-CAkey", "ca.key", *names[2:])
    make("stranger", *names)
    return folder


def certificate(name):
    return str(Path(certificates().name) / name)


@dataclass
class Request:
    method: str
    target: str
    headers: object
    body: bytes
    has_certificate: bool

    def form(self):
        """Each part's name, file name, declared type and content, as `email` reads them."""
        head = f"Content-Type: {self.headers['Content-Type']}\r\n\r\n".encode()
        return [
            (
                part.get_param("name", header="Content-Disposition"),
                part.get_filename(),
                part["Content-Type"],
                part.get_payload(decode=True),
            )
            for part in BytesParser().parsebytes(head + self.body).get_payload()
        ]


class Handler(http.server.BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def __getattr__(self, name):
        if name.startswith("do_"):
            return self.answer
        raise AttributeError(name)

    def read_body(self):
        if self.headers.get("Transfer-Encoding", "").lower() != "chunked":
            return self.rfile.read(int(self.headers.get("Content-Length", 0)))
        body = self.chunks_as_sent = b""
        while line := self.rfile.readline():
            chunk = self.rfile.read(int(line, 16) + 2)
            self.chunks_as_sent += line + chunk
            body += chunk[:-2]
            if line == b"0\r\n":
                return body
        raise ConnectionAbortedError

    def answer(self):
        body = self.read_body()
        certified = bool(self.server.tls and self.connection.getpeercert())
        target = self.requestline.split(" ")[1]
        self.server.requests.append(Request(self.command, target, self.headers, body, certified))
        self.server.routes.get(target.partition("?")[0], reply(200, b"hello"))(self)

    def log_message(self, *_):
        pass


def reply(status, body=b"", *headers):
    def send(handler):
        lines = [f"HTTP/1.1 {status} X", *headers, f"Content-Length: {len(body)}", "", ""]
        head = "\r\n".join(lines).encode(errors="surrogateescape")
        handler.wfile.write(head + (b"" if handler.command == "HEAD" else body))
        handler.close_connection = "Connection: close" in headers

    return send


def redirect(location, status=302, *headers):
    return reply(status, b"moved", f"Location: {location}", *headers)


def raw(start, repeated=b"", pause=0):
    """Sends `start`, and then `repeated` until the client leaves."""

    def send(handler):
        handler.close_connection = True
        handler.wfile.write(start)
        while repeated:
            handler.wfile.write(repeated)
            time.sleep(pause)

    return send


def in_turn(*routes):
    remaining = iter(routes)
    return lambda handler: next(remaining)(handler)


class Server(socketserver.ThreadingTCPServer):
    """Counts connections before TLS or HTTP has said anything."""

    allow_reuse_address = True
    daemon_threads = True
    request_queue_size = 64

    def __init__(self, address="127.0.0.1", port=0, identity=None):
        self.address_family = socket.AF_INET6 if ":" in address else socket.AF_INET
        super().__init__((address, port), Handler)
        self.port = self.server_address[1]
        self.routes, self.requests, self.first_bytes = {}, [], []
        self.accepted = 0
        self.tls = identity and ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        if identity:
            self.tls.load_cert_chain(certificate(f"{identity}.pem"), certificate(f"{identity}.key"))
            self.tls.verify_mode = ssl.CERT_OPTIONAL
            self.tls.load_verify_locations(certificate("ca.pem"))
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()

    def verify_request(self, *_):
        self.accepted += 1
        return True

    def finish_request(self, request, client_address):
        with contextlib.suppress(OSError):  # clients leave early on purpose
            self.first_bytes.append(request.recv(1, socket.MSG_PEEK))
            with self.tls.wrap_socket(request, server_side=True) if self.tls else request as peer:
                self.RequestHandlerClass(peer, client_address, self)

    def connections(self):
        """Connections are accepted in order, so after one of our own none is still waiting."""
        with socket.create_connection(self.server_address[:2]) as own:
            own.shutdown(socket.SHUT_WR)
            with contextlib.suppress(OSError):
                own.recv(1)
        self.accepted -= 1
        return self.accepted


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


@contextlib.contextmanager
def proxy(kind, folder, environment, login=None):
    """Debian's tinyproxy or microsocks, on 127.0.0.5. Gives its port and its log."""
    port, log = free_port(), folder / f"{kind}.log"
    if kind == "http":
        settings = folder / "tinyproxy.conf"
        basic = f"BasicAuth {login[0]} {login[1]}\n" if login else ""
        settings.write_text(f"Listen 127.0.0.5\nPort {port}\nLogLevel Connect\n{basic}")
        command = ["tinyproxy", "-d", "-c", settings]
    else:
        command = ["microsocks", "-i", "127.0.0.5", "-p", str(port)]
        command += ["-u", login[0], "-P", login[1]] if login else []
    assert shutil.which(command[0]), f"{command[0]} is not installed; tools/test installs it"
    with (
        log.open("wb") as sink,
        subprocess.Popen(command, stdout=sink, stderr=sink, env=environment) as running,
    ):
        try:
            while running.poll() is None:
                with socket.socket() as probe:
                    if probe.connect_ex(("127.0.0.5", port)) == 0:
                        break
                time.sleep(0.02)
            yield port, log
        finally:
            running.kill()


@functools.cache
def python_with_pyftpdlib():
    """Debian's package serves the system's Python, which may not be the one that runs the tests."""
    for python in (sys.executable, "/usr/bin/python3"):
        probe = [python, "-c", "import OpenSSL, pyftpdlib"]
        if subprocess.run(probe, capture_output=True, check=False).returncode == 0:
            return python
    raise AssertionError("pyftpdlib or pyOpenSSL is not installed; tools/test installs them")


class FtpServer:
    """Serves a folder. `replies` replaces commands, and other settings are pyftpdlib's."""

    def __init__(self, root, identity=None, replies=None, **settings):
        self.log = Path(tempfile.mkstemp(dir=root.parent)[1])
        settings.update(root=str(root), log=str(self.log), replies=replies or {})
        if identity:
            settings["certfile"] = certificate(f"{identity}.pem")
            settings["keyfile"] = certificate(f"{identity}.key")
        script = Path(__file__).with_name("ftp_server.py")
        command = [python_with_pyftpdlib(), "-B", "-Wignore", script, json.dumps(settings)]
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE)
        self.port = int(self.process.stdout.readline())

    def __enter__(self):
        return self

    def __exit__(self, *_):
        with self.process:
            self.process.kill()

    def commands(self):
        return self.log.read_text().splitlines()
