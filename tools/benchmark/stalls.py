"""The 99th percentile of a healthy request, alone and while 1,000 others wait.

The others wait for a name server or for a server that never answers. Both are sockets of this
process that nothing reads. tools/bench-proxy makes the first the system's name server.
"""

import asyncio
import contextlib
import gc
import socket
import statistics
import subprocess
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AbstractAsyncContextManager

import httpx
import urlward.aiohttp
import urlward.httpx

WAITING, REQUESTS, ROUNDS = 1000, 1000, 3
SILENT, PROXY = 8082, 3131  # The servers of proxy.py have the ports below these.
NETWORKS = ["127.0.0.1", "::1"]

Get = Callable[[str], Awaitable[object]]
Client = Callable[[], AbstractAsyncContextManager[Get]]


@contextlib.asynccontextmanager
async def through_proxy() -> AsyncIterator[Get]:
    """A client this plain adds little time of its own."""
    idle: list[tuple[asyncio.StreamReader, asyncio.StreamWriter]] = []

    async def get(url: str) -> None:
        reader, writer = idle.pop() if idle else await asyncio.open_connection("127.0.0.1", PROXY)
        try:
            writer.write(f"GET {url} HTTP/1.1\r\n\r\n".encode())
            if not (await reader.readuntil(b"\r\n\r\n")).startswith(b"HTTP/1.1 200"):
                raise ConnectionError(f"a request for {url} failed")
            await reader.readuntil(b"hello")
        except BaseException:
            writer.close()
            raise
        idle.append((reader, writer))

    yield get
    for _, writer in idle:
        writer.close()


# Under the libraries' usual limit of 100 connections, the others would wait for the pool instead.
@contextlib.asynccontextmanager
async def with_aiohttp(policy: urlward.Policy) -> AsyncIterator[Get]:
    connector = urlward.aiohttp.TCPConnector(policy, limit=0)
    async with urlward.aiohttp.ClientSession(policy, connector=connector) as session:

        async def get(url: str) -> None:
            async with session.get(url, raise_for_status=True) as response:
                await response.read()

        yield get


@contextlib.asynccontextmanager
async def with_httpx(policy: urlward.Policy | None) -> AsyncIterator[Get]:
    limits = httpx.Limits(max_connections=None, max_keepalive_connections=None)
    async with (
        urlward.httpx.AsyncClient(policy, limits=limits, timeout=None)
        if policy
        else httpx.AsyncClient(limits=limits, timeout=None, trust_env=False)
    ) as client:

        async def get(url: str) -> None:
            (await client.get(url)).raise_for_status()

        yield get


async def slowest_in_100(get: Get, url: str) -> float:
    gc.collect()
    times = []
    for _ in range(REQUESTS):
        start = time.perf_counter()
        await get(url)
        times.append(time.perf_counter() - start)
    return statistics.quantiles(times, n=100)[-1] * 1e6


async def one_round(make: Client, healthy: str, stalled: str) -> tuple[float, float]:
    with socket.create_server(("127.0.0.1", SILENT), backlog=2 * WAITING):
        async with make() as get:
            alone = await slowest_in_100(get, healthy)
            others = [asyncio.ensure_future(get(stalled.format(i))) for i in range(WAITING)]
            # They have all begun to wait once this process has nothing more to do.
            busy = 1.0
            while busy > 0.02:
                start = time.process_time()
                await asyncio.sleep(0.3)
                busy = time.process_time() - start
            beside = await slowest_in_100(get, healthy)
            if any(each.done() for each in others):
                raise RuntimeError("a request that was to wait has ended")
            for each in others:
                each.cancel()
            await asyncio.wait(others)
    return alone, beside


def compare_all(command: str, port: int) -> None:
    policy = urlward.Policy(allow_nets=NETWORKS, allow_ports=[port, SILENT])
    proxy = [command, "proxy", "--listen", str(PROXY), "--connect-timeout", "600"]
    proxy += ["--allow-net", ",".join(NETWORKS), "--allow-port", f"{port},{SILENT}"]
    clients: dict[str, Client] = {
        "proxy": through_proxy,
        "aiohttp": lambda: with_aiohttp(policy),
        "httpx": lambda: with_httpx(policy),
    }
    stalls = {
        "dead names": "http://a.dead{}.test/",
        "a silent server": f"http://127.0.0.1:{SILENT}/",
    }
    print(f"{'99th percentile':40}{'alone: µs':>10}{'beside':>10}{'time, alone = 1':>18}")

    def compare(title: str, make: Client, stalled: str) -> None:
        healthy = f"http://localhost:{port}/small"
        turns = [asyncio.run(one_round(make, healthy, stalled)) for _ in range(ROUNDS)]
        alone, beside = map(statistics.median, zip(*turns, strict=True))
        print(f"  {title:38}{alone:10.0f}{beside:10.0f}{beside / alone:18.2f}", flush=True)

    with (
        socket.socket(type=socket.SOCK_DGRAM) as name_server,
        subprocess.Popen(proxy, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE) as process,
    ):
        try:
            name_server.bind(("127.0.0.1", 53))
            said = process.stderr.readline().decode() if process.stderr else ""
            if "listening" not in said:
                raise RuntimeError(f"the proxy did not start: {said}")
            for name, make in clients.items():
                for kind, stalled in stalls.items():
                    compare(f"{name}, {kind}", make, stalled)
            compare(
                "bare httpx, a silent server", lambda: with_httpx(None), stalls["a silent server"]
            )
        finally:
            process.kill()
