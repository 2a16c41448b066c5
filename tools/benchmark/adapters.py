"""The processor time of a kept-alive request, with an adapter and with the bare library."""

import asyncio
import statistics
import time
from collections.abc import Awaitable, Callable

import aiohttp
import httpx
import requests
import urlward.aiohttp
import urlward.httpx
import urlward.requests

ROUNDS = 101
REQUESTS = 50

Request = Callable[[], Awaitable[object]]


async def microseconds(request: Request) -> float:
    start = time.process_time()
    for _ in range(REQUESTS):
        await request()
    return (time.process_time() - start) / REQUESTS * 1e6


async def compare(name: str, bare: Request, guarded: Request) -> None:
    turns = [(await microseconds(bare), await microseconds(guarded)) for _ in range(ROUNDS)]
    usual = statistics.median(first for first, _ in turns)
    ratio = statistics.median(second / first for first, second in turns)
    print(f"  {name:28}{usual:10.0f}{ratio:18.2f}")


async def run(url: str, policy: urlward.Policy) -> None:
    def blocking(client: requests.Session | httpx.Client) -> Request:
        # Reading the environment is much of requests' time, and would hide the adapter's cost.
        if isinstance(client, requests.Session):
            client.trust_env = False

        async def request() -> None:
            client.get(url).raise_for_status()

        return request

    def reading(session: aiohttp.ClientSession) -> Request:
        async def request() -> None:
            async with session.get(url, raise_for_status=True) as response:
                await response.read()

        return request

    print(f"{'':30}{'bare: µs':>10}{'time, bare = 1':>18}")
    await compare(
        "requests", blocking(requests.Session()), blocking(urlward.requests.Session(policy))
    )
    await compare(
        "httpx", blocking(httpx.Client(trust_env=False)), blocking(urlward.httpx.Client(policy))
    )
    async with (
        httpx.AsyncClient(trust_env=False) as bare,
        urlward.httpx.AsyncClient(policy) as guarded,
    ):
        await compare("httpx, async", lambda: bare.get(url), lambda: guarded.get(url))
    async with aiohttp.ClientSession() as usual, urlward.aiohttp.ClientSession(policy) as ours:
        await compare("aiohttp", reading(usual), reading(ours))


def compare_all(url: str, port: int) -> None:
    asyncio.run(run(url, urlward.Policy(allow_nets=["127.0.0.1", "::1"], allow_ports=[port])))
