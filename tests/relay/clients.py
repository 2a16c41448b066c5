"""curl, requests and httpx. Each makes a play's requests, and says what it saw of each."""

import contextlib
import functools
import hashlib
import ssl
import subprocess
import tempfile
from pathlib import Path
from typing import NamedTuple

import httpx
import requests
import urlward.httpx
import urlward.requests
from fetch.servers import certificate

TIMEOUT = 20


class Seen(NamedTuple):
    status: int
    body: str
    error: str


class Route(NamedTuple):
    """Without a proxy or a policy, the client is unguarded."""

    proxy: str | None = None
    proxy_pid: int | None = None
    policy: urlward.Policy | None = None
    tunnels: bool = False


def digest(body):
    return f"{len(body)} bytes, {hashlib.sha256(body).hexdigest()[:8]}"


def with_curl(base, play, route):
    with tempfile.TemporaryDirectory() as name:
        folder, command = Path(name), ["curl", "-q"]
        for index, each in enumerate(play.script):
            (folder / f"{index}.in").write_bytes(each.upload)
            (folder / f"{index}.out").touch()
            command += ["-sm", str(TIMEOUT), "-w", "%{http_code} %{exitcode}\n", "--noproxy", ""]
            command += ["--cacert", certificate("ca.pem"), "-x", route.proxy or ""]
            command += ["--proxytunnel"] * route.tunnels
            if each.method == "HEAD":
                command += ["--head", "-o", "/dev/null"]
            else:
                command += ["-o", f"{index}.out"]
            if each.upload:
                command += ["--data-binary", f"@{index}.in", "--expect100-timeout", str(TIMEOUT)]
                command += ["-H", "Expect: 100-continue" if each.expects_continue else "Expect:"]
                command += ["-H", "Transfer-Encoding: chunked"] * each.is_chunked_upload
            command += [f"{base}/{index}", "--next", "-s", "-x", "", play.settle_url, "--next"]
        done = subprocess.run(command[:-1], cwd=folder, capture_output=True, text=True, check=False)
        lines = [line.split() for line in done.stdout.splitlines()]
        assert len(lines) == len(play.script), done
        return [
            Seen(int(status), digest((folder / f"{index}.out").read_bytes()), code.lstrip("0"))
            for index, (status, code) in enumerate(lines)
        ]


def name_of(error):
    """The library's class, and whether the cause is a reset."""
    cause = error
    while cause is not None and not isinstance(cause, ConnectionResetError):
        cause = cause.__cause__ or cause.__context__
    # requests uses this subclass for the same failure behind any proxy.
    name = type(error).__name__.replace("ProxyError", "ConnectionError")
    return name + (" after a reset" if cause else "")


def see_each(base, play, fault, send, read):
    for index, each in enumerate(play.script):
        status = 0
        try:
            with send(each.method, f"{base}/{index}", each.upload or None) as response:
                status = response.status_code
                yield Seen(status, digest(read(response)), "")
        except fault as error:
            yield Seen(status, "", name_of(error))
        play.settle()


def with_requests(base, play, route):
    with urlward.requests.Session(route.policy) if route.policy else requests.Session() as session:
        session.trust_env, session.verify = False, certificate("ca.pem")
        session.proxies = {"all": route.proxy} if route.proxy else {}

        def send(method, url, body):
            return session.request(method, url, data=body, stream=True, timeout=TIMEOUT)

        return list(see_each(base, play, requests.RequestException, send, lambda r: r.content))


@functools.cache
def trust():
    return ssl.create_default_context(cafile=certificate("ca.pem"))


def with_httpx(base, play, route):
    make = functools.partial(urlward.httpx.Client, route.policy) if route.policy else httpx.Client
    client = make(verify=trust(), proxy=route.proxy, trust_env=False, timeout=TIMEOUT)
    with contextlib.closing(client):

        def send(method, url, body):
            return client.stream(method, url, content=body)

        return list(see_each(base, play, httpx.HTTPError, send, httpx.Response.read))


CLIENTS = {"curl": with_curl, "requests": with_requests, "httpx": with_httpx}
