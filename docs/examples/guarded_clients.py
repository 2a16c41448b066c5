"""The same download with each of four libraries, and a plain connection."""

import urlward.aiohttp
import urlward.httpx
import urlward.requests


def with_requests(url: str, policy: urlward.Policy) -> bytes:
    with urlward.requests.Session(policy) as session:
        return session.get(url, timeout=10).content


def with_httpx(url: str, policy: urlward.Policy) -> bytes:
    with urlward.httpx.Client(policy, follow_redirects=True) as client:
        return client.get(url).content


async def with_aiohttp(url: str, policy: urlward.Policy) -> bytes:
    async with urlward.aiohttp.ClientSession(policy) as session, session.get(url) as response:
        return await response.read()


def with_urllib(url: str, policy: urlward.Policy) -> bytes:
    with urlward.urllib.build_opener(policy).open(url, timeout=10) as response:
        return bytes(response.read())


def greeting(host: str, port: int, policy: urlward.Policy) -> bytes:
    with urlward.create_connection((host, port), timeout=10, policy=policy) as connection:
        return connection.recv(1000)
