"""The proxy beside Squid, in front of nginx: proxy.py URLWARD. Run it through tools/bench-proxy.

Contenders take turns, and the median round counts. urlward logs each decision to a file, while
Squid's log and cache are off.
"""

import base64
import contextlib
import functools
import http.client
import re
import resource
import socket
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path

import adapters
import guarded_run
import stalls

NGINX, SQUID, URLWARD, SHARED = 8080, 3128, 3129, 3130
ROUNDS = 5

NGINX_SETTINGS = f"""
daemon off; master_process off; pid nginx.pid; events {{ worker_connections 8192; }}
http {{
  access_log off; sendfile on; keepalive_requests 1000000; client_header_timeout 600;
  client_body_temp_path .; proxy_temp_path .; fastcgi_temp_path .;
  uwsgi_temp_path .; scgi_temp_path .;
  ssl_certificate tls.pem; ssl_certificate_key tls.pem;
  server {{ listen 127.0.0.1:{NGINX}; listen 127.0.0.1:{NGINX + 1} ssl;
           root .; location = /small {{ return 200 "hello"; }} }}
}}"""
SQUID_SETTINGS = f"""
http_port 127.0.0.1:{SQUID}
http_access allow all
cache deny all
cache_mem 0
access_log none
cache_log /dev/null
pid_filename none
pinger_enable off
dns_nameservers 127.0.0.1
visible_hostname localhost
"""


@contextlib.contextmanager
def serving(port: int, command: list[str], log: Path) -> Iterator[int]:
    """Gives the server's process ID."""
    with log.open("wb") as sink, subprocess.Popen(command, stdout=sink, stderr=sink) as process:
        try:
            while process.poll() is None:
                with socket.socket() as probe:
                    if probe.connect_ex(("127.0.0.1", port)) == 0:
                        break
                time.sleep(0.05)
            else:
                sys.exit(log.read_text())
            yield process.pid
        finally:
            process.kill()


def hundred_clients() -> str:
    """Half are known by their network, and half by a password. The last of each kind is ours."""
    hashed = subprocess.check_output(["openssl", "passwd", "-6", "secret"], text=True).strip()
    ways = [*(f'net = "10.{n}.0.0/16"' for n in range(49)), 'net = "127.0.0.0/8"']
    ways += [f'password-hash = "{hashed}"'] * 50
    return "".join(
        f'[[client]]\nname = "c{n}"\n{way}\nonly-host = ["localhost", "127.0.0.1", ".c{n}.test"]\n'
        for n, way in enumerate(ways)
    )


def requests_a_second(folder: Path, host: str, port: int, login: bytes = b"") -> float:
    script = folder / "wrk.lua"
    text = f'wrk.path = "http://{host}:{NGINX}/small"; wrk.headers.Host = "{host}:{NGINX}"'
    if login and port != SQUID:
        text += f'; wrk.headers["Proxy-Authorization"] = "Basic {base64.b64encode(login).decode()}"'
    script.write_text(text)
    command = ["wrk", "-t1", "-c32", "-d3s", "-s", str(script), f"http://127.0.0.1:{port}/"]
    said = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    if "Non-2xx" in said or "Socket errors" in said:
        sys.exit(said)
    return float(re.findall(r"Requests/sec: *(\S+)", said)[0])


def tunnelled_megabytes(port: int | None) -> float:
    proxy = f"127.0.0.1:{port}" if port else ""
    command = ["curl", "-qsSf", "--noproxy", "", "-p", "-x", proxy, "-o", "/dev/null"]
    command += ["-w", "%{speed_download}", f"http://127.0.0.1:{NGINX}/large"]
    return float(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout) / 1e6


def compare(title: str, measure: Callable[[int], float], port: int = URLWARD) -> None:
    turns = [(measure(SQUID), measure(port)) for _ in range(ROUNDS)]
    squid, ours = map(statistics.median, zip(*turns, strict=True))
    print(f"{title:40}{squid:10.0f}{ours:10.0f}{ours / squid:18.2f}")


def resident_megabytes(process: int) -> float:
    return (
        int(re.findall(r"VmRSS:\s*(\d+)", Path(f"/proc/{process}/status").read_text())[0])
        * 1024
        / 1e6
    )


def ask(connection: http.client.HTTPConnection, target: str) -> None:
    connection.request("GET", target)
    if connection.getresponse().read() != b"hello":
        sys.exit(f"a request for {target} failed")


def measure_memory(process: int) -> None:
    print(f"memory at the start: {resident_megabytes(process):.1f} MB")
    tunnels = [http.client.HTTPConnection("127.0.0.1", URLWARD) for _ in range(4000)]
    for each in tunnels:
        each.set_tunnel("127.0.0.1", NGINX)
        ask(each, "/small")
    print(f"with 4,000 open tunnels: {resident_megabytes(process):.1f} MB")
    client = http.client.HTTPConnection("127.0.0.1", URLWARD)
    for count in range(1, 101_001):
        ask(client, f"http://localhost:{NGINX}/small?{count}")
        if count % 10 == 0:
            client.close()
        if count in (1000, 101_000):
            print(f"  and after {count:,} requests: {resident_megabytes(process):.1f} MB")
    for each in tunnels:
        ask(each, "/small")
        each.close()


def main(urlward: str) -> None:
    most = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most, 16384), most))
    with contextlib.ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        (folder / "nginx.conf").write_text(NGINX_SETTINGS)
        (folder / "squid.conf").write_text(SQUID_SETTINGS)
        certify = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=a"
        subprocess.run(
            [*certify.split(), "-keyout", "tls.pem", "-out", "tls.pem"],
            cwd=folder,
            capture_output=True,
            check=True,
        )
        (folder / "clients.toml").write_text(hundred_clients())
        with (folder / "large").open("wb") as large:
            large.truncate(1_000_000_000)
        policy = ["--allow-net", "127.0.0.1,::1", "--allow-port", str(NGINX)]
        servers = {
            NGINX: ["nginx", "-p", str(folder), "-e", "stderr", "-c", "nginx.conf"],
            SQUID: ["squid", "-N", "-n", "urlwardbench", "-f", str(folder / "squid.conf")],
            URLWARD: [urlward, "proxy", "--listen", str(URLWARD), *policy],
            SHARED: [
                urlward,
                "proxy",
                f"--listen={SHARED}",
                f"--config={folder}/clients.toml",
                *policy,
            ],
        }
        ids = {
            port: stack.enter_context(serving(port, command, folder / f"{port}.log"))
            for port, command in servers.items()
        }
        measure_memory(ids[URLWARD])
        print(f"{'':40}{'Squid':>10}{'urlward':>10}{'speed, Squid = 1':>18}")
        compare(
            "requests a second, to an address",
            lambda port: requests_a_second(folder, "127.0.0.1", port),
        )
        compare(
            "requests a second, to a name",
            lambda port: requests_a_second(folder, "localhost", port),
        )
        for title, login in (
            ("  of 100 clients, one known by network", b""),
            ("  and one known by a password", b"c99:secret"),
        ):
            compare(
                title,
                functools.partial(requests_a_second, folder, "localhost", login=login),
                SHARED,
            )
        compare("MB a second through a tunnel", tunnelled_megabytes)
        direct = statistics.median(tunnelled_megabytes(None) for _ in range(ROUNDS))
        print(f"  and without a proxy: {direct:.0f}")
        guarded_run.compare_all([urlward, "run", *policy], NGINX, folder)
        stalls.compare_all(urlward, NGINX)
        adapters.compare_all(f"http://localhost:{NGINX}/small", NGINX)


main(*sys.argv[1:])
